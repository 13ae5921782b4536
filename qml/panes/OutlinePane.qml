pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace

    title: qsTr("Outline")
    buttons: Repeater {
        model: ["stage.new", "stage.duplicate", "stage.reverse", "stage.delete"]

        ActionButton {
            required property string modelData

            actions: pane.workspace.actions
            actionId: modelData
            iconSize: 14
        }
    }

    RowList {
        objectName: "outline"
        anchors.fill: parent
        model: pane.workspace.outline
        name: pane.title
        onMenuWanted: (row, inWindow) => pane.workspace.shell.contextMenu.openOnOutline(row, inWindow)

        delegate: ListRow {
            id: row

            required property string name
            required property string iconName
            required property bool heading
            required property bool selected

            objectName: "outline." + name
            height: Math.max(22, label.implicitHeight + 4)
            leftPadding: heading ? 10 : 18
            text: name
            lit: selected
            hoverEnabled: !heading
            onClicked: pane.workspace.outline.activate(index)

            contentItem: Row {
                spacing: 6

                Icon {
                    visible: !row.heading
                    height: row.height
                    size: 14
                    text: row.iconName
                    color: row.selected ? Theme.accent : Theme.dimText
                }
                Caption {
                    id: label

                    width: row.width - (row.heading ? 20 : 50)
                    height: row.height
                    text: row.name
                    dim: row.heading
                    wrapMode: row.heading ? Text.Wrap : Text.NoWrap
                    elide: row.heading ? Text.ElideNone : Text.ElideRight
                }
            }
        }
    }
}
