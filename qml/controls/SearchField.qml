import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

TextField {
    id: field

    implicitHeight: 32
    padding: 0
    leftPadding: 34
    rightPadding: 8
    verticalAlignment: TextInput.AlignVCenter
    maximumLength: 100
    color: Theme.text
    font: Theme.font
    selectionColor: Theme.primary
    selectedTextColor: Theme.primaryText
    placeholderTextColor: Theme.dimText
    selectByMouse: true
    Accessible.name: placeholderText
    Accessible.searchEdit: true

    background: Rectangle {
        radius: 5
        color: Theme.window
        border.color: field.activeFocus ? Theme.accent : Theme.line

        Icon {
            x: 9
            anchors.verticalCenter: parent.verticalCenter
            text: "search"
            color: Theme.dimText
        }
    }
}
