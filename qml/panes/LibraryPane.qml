pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property LibraryModel library: workspace.library

    title: qsTr("Library")
    buttons: [
        Repeater {
            model: [qsTr("Objects"), qsTr("Spans"), qsTr("Roads")]

            FlatButton {
                required property int index
                required property string modelData

                objectName: "shelf." + index
                text: modelData
                implicitHeight: 22
                implicitWidth: 52
                lit: pane.library.shelf === index
                onClicked: pane.library.shelf = index
            }
        },
        ActionButton {
            actions: pane.workspace.actions
            actionId: ["project.addObjectType", "scenery.addSpanKind", "project.addRoadType"][pane.library.shelf]
            iconSize: 14
        }
    ]

    GridView {
        id: grid

        anchors.fill: parent
        anchors.leftMargin: 6
        cellWidth: Math.floor((width - 8) / Math.max(1, Math.floor((width - 8) / 62)))
        cellHeight: 68
        model: pane.library
        cacheBuffer: 0 // Qt 6.4 trips over rows that go while it is making them in the background.
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        delegate: AbstractButton {
            id: tile

            required property int index
            required property string name
            required property string thumbnail
            required property string iconName
            required property bool chosen

            objectName: "library." + name
            width: grid.cellWidth - 3
            height: grid.cellHeight - 3
            focusPolicy: Qt.ClickFocus
            hoverEnabled: true
            Accessible.name: name
            onClicked: pane.library.choose(index)
            onDoubleClicked: if (pane.library.shelf === LibraryModel.Spans) pane.workspace.actions.find("scenery.wholeStage").trigger()

            background: Rectangle {
                radius: 4
                color: tile.chosen ? Theme.accentWash : tile.hovered ? Theme.hover : Theme.raised
                border.width: tile.chosen ? 1 : 0
                border.color: Theme.accent
            }

            Image {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 5
                width: 48
                height: 40
                sourceSize.width: width
                sourceSize.height: height
                fillMode: Image.PreserveAspectFit
                source: tile.thumbnail
            }
            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 11
                size: 28
                text: tile.iconName
                color: Theme.dimText
            }
            Text {
                anchors.bottom: parent.bottom
                width: parent.width
                padding: 3
                text: tile.name
                color: tile.chosen ? Theme.text : Theme.dimText
                font.family: Theme.font.family
                font.pixelSize: 10
                textFormat: Text.PlainText
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
            }
            Tip {
                visible: tile.hovered
                text: tile.name
            }
        }
    }
}
