import QtQuick

ActionMenu {
    title: qsTr("Show and lock")
    actionIds: [...actions.idsUnder("show."), "-", ...actions.idsUnder("lock.")]
}
