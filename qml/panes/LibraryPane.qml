pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property LibraryModel library: workspace.library
    readonly property string addingId: ["project.addObjectType", "scenery.addSpanKind", "project.addRoadType"][library.shelf]

    // The shelves' names come before the pane's own.
    title: width > shelves.width + 110 ? qsTr("Library") : ""
    Accessible.name: qsTr("Library")
    buttons: [
        Segments {
            id: shelves

            objectName: "shelf"
            buttonPadding: 5
            choices: [qsTr("Objects"), qsTr("Spans"), qsTr("Roads")]
            chosen: pane.library.shelf
            onPicked: index => pane.library.shelf = index
        },
        ActionButton {
            actions: pane.workspace.actions
            actionId: pane.addingId
            iconSize: 14
        }
    ]

    GridView {
        id: grid

        anchors.fill: parent
        anchors.leftMargin: 6
        cellWidth: Math.floor((width - 8) / Math.max(1, Math.floor((width - 8) / 76)))
        cellHeight: 78
        model: pane.library
        cacheBuffer: 0 // Qt 6.4 trips over rows that go while it is making them in the background.
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        activeFocusOnTab: true
        ScrollBar.vertical: ThinScrollBar {}
        Keys.forwardTo: [menuArea]
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Library")

        Connections {
            function onRowChosen(row: int): void {
                grid.positionViewAtIndex(row, GridView.Contain);
            }

            target: pane.library
        }
        MenuArea {
            id: menuArea

            view: grid
            onWanted: (row, inWindow) => {
                pane.library.choose(row);
                tileMenu.popupAt(inWindow);
            }
        }
        PlainMenu {
            id: tileMenu

            MenuEntry {
                objectName: "menu.scenery.wholeStage"
                visible: pane.library.shelf === LibraryModel.Spans
                height: visible ? implicitHeight : 0
                command: pane.workspace.actions.find("scenery.wholeStage")
            }
            MenuEntry {
                command: pane.workspace.actions.find(["tool.place", "tool.span", "tool.draw"][pane.library.shelf])
            }
            MenuEntry {
                command: pane.workspace.actions.find(pane.addingId)
            }
        }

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
            Accessible.selected: chosen
            Keys.onReturnPressed: clicked()
            onPressed: grid.currentIndex = index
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
                y: 45
                width: parent.width
                height: parent.height - y
                leftPadding: 2
                rightPadding: 2
                text: tile.name
                color: tile.chosen ? Theme.text : Theme.dimText
                font.family: Theme.font.family
                font.pixelSize: 10
                textFormat: Text.PlainText
                wrapMode: Text.Wrap
                maximumLineCount: 2
                elide: Text.ElideRight
                verticalAlignment: Text.AlignVCenter
                horizontalAlignment: Text.AlignHCenter
            }
            Tip {
                wanted: tile.hovered
                text: tile.name
            }
        }
    }
}
