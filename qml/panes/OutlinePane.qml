pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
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

    ListView {
        anchors.fill: parent
        model: pane.workspace.outline
        cacheBuffer: 0 // Qt 6.4 trips over rows that go while it is making them in the background.
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        delegate: AbstractButton {
            id: row

            required property int index
            required property string name
            required property string iconName
            required property bool heading
            required property bool selected

            objectName: "outline." + name
            width: ListView.view.width
            height: 22
            leftPadding: heading ? 10 : 18
            focusPolicy: Qt.ClickFocus
            hoverEnabled: !heading
            onClicked: pane.workspace.outline.activate(index)

            background: Rectangle {
                color: row.selected ? Theme.accentWash : row.hovered ? Theme.raised : "transparent"
            }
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
                    width: row.width - 50
                    height: row.height
                    text: row.name
                    dim: row.heading
                }
            }
        }
    }
}
