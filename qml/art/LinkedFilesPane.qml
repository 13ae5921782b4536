pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property LinkedFiles files: workspace.art.files
    readonly property real wantedHeight: 34 + (list.count > 0 ? 40 * list.count : none.implicitHeight + 8)

    title: qsTr("Linked files")
    buttons: Repeater {
        model: ["project.linkLibrary", "project.collectAssets"]

        ActionButton {
            required property string modelData

            actions: pane.workspace.actions
            actionId: modelData
            iconSize: 15
        }
    }

    Caption {
        id: none

        x: 10
        width: pane.width - 20
        visible: list.count === 0
        dim: true
        wrapMode: Text.Wrap
        text: qsTr("No libraries are linked, and no images are missing.")
    }
    RowList {
        id: list

        anchors.fill: parent
        model: pane.files
        name: pane.title
        onMenuWanted: (row, inWindow) => rowMenu.offer(itemAtIndex(row), inWindow)

        ButtonMenu {
            id: rowMenu
        }

        delegate: RowLayout {
            id: row

            required property int index
            required property string name
            required property string path
            required property string problem
            required property bool isLibrary

            width: list.width - 4
            height: 40
            spacing: 2

            Icon {
                Layout.leftMargin: 10
                Layout.rightMargin: 6
                size: 16
                text: row.isLibrary ? "collections_bookmark" : "broken_image"
                color: row.problem === "" ? Theme.dimText : Theme.warning
            }
            ColumnLayout {
                spacing: 0

                Caption {
                    objectName: "linked." + row.name
                    Layout.fillWidth: true
                    text: row.name

                    Tip {
                        wanted: hover.hovered
                        text: row.problem === "" ? row.path : qsTr("%1: %2").arg(row.path).arg(row.problem)
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    text: row.problem === "" ? qsTr("Library") : row.problem
                    color: row.problem === "" ? Theme.dimText : Theme.warning
                }
                HoverHandler {
                    id: hover
                }
            }
            FlatButton {
                objectName: "relink." + row.name
                visible: row.problem !== ""
                implicitHeight: 22
                text: qsTr("Relink…")
                filled: true
                onClicked: pane.files.relink(row.index)
            }
            FlatButton {
                objectName: "unlink." + row.name
                visible: row.isLibrary
                iconName: "link_off"
                iconSize: 15
                tip: qsTr("Unlink it, and keep its types as the project's own")
                onClicked: pane.files.unlink(row.index)
            }
        }
    }
}
