pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

ListRow {
    id: row

    required property BendModel bends
    required property real numberWidth
    required property real cellWidth
    required property real radiusWidth
    required property var columns
    required property var cells
    required property string radius
    required property bool turnsRight
    required property bool selected
    required property bool atPlayhead

    objectName: "bend." + index
    height: Theme.rowHeight
    text: qsTr("Bend %1").arg(index + 1)
    lit: selected
    restingColour: index % 2 === 0 ? Theme.stripe : "transparent"
    hoverEnabled: false
    onClicked: bends.select(index)

    Rectangle {
        visible: row.atPlayhead
        width: 3
        height: row.height
        color: Theme.camera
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

            NumberField {
                required property int index

                objectName: row.objectName + "." + index
                y: 1
                width: row.cellWidth
                flat: true
                value: row.cells[index]
                onActiveFocusChanged: if (activeFocus) row.bends.select(row.index)
                onTyped: text => row.bends.type(row.index, index, text)
                onScrubbed: pixels => row.bends.scrub(row.index, index, pixels)
                onScrubEnded: kept => row.bends.endScrub(kept)
                Accessible.name: qsTr("%1, %2").arg(row.text).arg(row.columns[index])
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
