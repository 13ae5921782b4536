import QtQuick
import QtQuick.Layouts
import Chicane.App

// A type in the list. It is dragged up or down to reorder it.
Item {
    id: row

    required property TypeList types
    required property int index
    required property string name
    required property string summary
    required property string thumbnail
    required property bool chosen
    required property string library
    required property bool faulty
    readonly property int landing: index + Math.round(card.y / height)

    function rename(): void {
        entry.forceActiveFocus();
    }

    objectName: "type." + name
    height: 50
    z: mouse.drag.active ? 2 : 1
    Accessible.role: Accessible.ListItem
    Accessible.name: name
    Accessible.selected: chosen

    Rectangle {
        id: card

        width: row.width
        height: row.height - 2
        radius: 5
        color: row.chosen ? Theme.accentWash : mouse.containsMouse ? Theme.raised : "transparent"
        border.width: mouse.drag.active ? 1 : 0
        border.color: Theme.accent

        MouseArea {
            id: mouse

            anchors.fill: parent
            hoverEnabled: true
            preventStealing: true
            drag.target: card
            drag.axis: Drag.YAxis
            onPressed: {
                row.ListView.view.forceActiveFocus();
                row.types.choose(row.index);
            }
            onReleased: {
                const to = row.landing;
                card.y = 0;
                row.types.move(row.index, to);
            }
            onCanceled: card.y = 0
            onDoubleClicked: row.rename()
        }
        RowLayout {
            anchors.fill: parent
            anchors.margins: 4
            anchors.rightMargin: 8
            spacing: 9

            Rectangle {
                implicitWidth: 40
                implicitHeight: 40
                radius: 3
                color: Theme.hover

                Image {
                    anchors.fill: parent
                    sourceSize.width: 40
                    sourceSize.height: 40
                    fillMode: Image.PreserveAspectFit
                    source: row.thumbnail
                }
            }
            ColumnLayout {
                spacing: 1

                Caption {
                    Layout.fillWidth: true
                    visible: !entry.visible
                    text: row.name
                }
                EntryField {
                    id: entry

                    objectName: "typeName"
                    Layout.fillWidth: true
                    visible: activeFocus
                    value: row.name
                    Accessible.name: qsTr("Name")
                    onTyped: text => row.types.rename(text)
                }
                Caption {
                    Layout.fillWidth: true
                    dim: true
                    text: row.library === "" ? row.summary : qsTr("%1 · %2").arg(row.summary).arg(row.library)
                }
            }
            Icon {
                visible: row.faulty || row.library !== ""
                size: 15
                text: row.faulty ? "broken_image" : "link"
                color: row.faulty ? Theme.warning : Theme.dimText
            }
        }
    }
}
