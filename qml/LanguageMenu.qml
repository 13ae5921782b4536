import QtQuick

ActionMenu {
    title: qsTr("Language")
    actionIds: actions.idsUnder("language.")
}
