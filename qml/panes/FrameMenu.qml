import QtQuick

ActionMenu {
    title: qsTr("Preview frame")
    actionIds: [...actions.idsUnder("frame."), "-", "retro.toggle"]
}
