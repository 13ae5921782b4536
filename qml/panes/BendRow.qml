pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

AbstractButton {
    id: row

    required property BendModel bends
    required property real numberWidth
    required property real cellWidth
    required property real radiusWidth
    required property int index
    required property var cells
    required property string radius
    required property bool turnsRight
    required property bool selected
    required property bool atPlayhead

    objectName: "bend." + index
    height: Theme.rowHeight
    focusPolicy: Qt.ClickFocus
    onClicked: bends.select(index)

    background: Rectangle {
        color: row.selected ? Theme.accentWash : row.index % 2 === 0 ? Qt.lighter(Theme.panel, 1.14) : "transparent"

        Rectangle {
            visible: row.atPlayhead
            width: 3
            height: parent.height
            color: Theme.camera
        }
    }
    contentItem: Row {
        Caption {
            width: row.numberWidth - 22
            height: row.height
            horizontalAlignment: Text.AlignRight
            dim: true
            text: row.index + 1
        }
        Icon {
            width: 22
            height: row.height
            size: 15
            text: row.turnsRight ? "turn_right" : "turn_left"
            color: row.selected ? Theme.accent : Theme.dimText
        }
        Repeater {
            model: 4

            EntryField {
                required property int index

                objectName: row.objectName + "." + index
                y: 1
                width: row.cellWidth
                flat: true
                horizontalAlignment: TextInput.AlignRight
                value: row.cells[index]
                onActiveFocusChanged: if (activeFocus) row.bends.select(row.index)
                onTyped: text => row.bends.type(row.index, index, text)
            }
        }
        Caption {
            width: row.radiusWidth
            height: row.height
            rightPadding: 6
            horizontalAlignment: Text.AlignRight
            dim: true
            text: row.radius
        }
    }
}
