pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    required property real tabsWidth
    readonly property BendModel bends: workspace.bends
    readonly property var columns: [qsTr("Straight m"), qsTr("Start m"), qsTr("End m"), qsTr("Turn °"), qsTr("Radius")]
    readonly property real numberWidth: 50
    readonly property real radiusWidth: 56
    readonly property real cellWidth: (width - numberWidth - radiusWidth - 10) / 4

    title: qsTr("Bends")
    buttons: [
        Caption {
            rightPadding: 4
            visible: pane.width > pane.tabsWidth + implicitWidth + stays.width + moves.width + 50
            dim: true
            text: qsTr("What follows")
        },
        FlatButton {
            id: stays

            objectName: "bends.stays"
            text: qsTr("Stays")
            tip: qsTr("Later nodes keep their places, and the bend's other numbers give way")
            implicitHeight: 22
            lit: !pane.bends.carries
            onClicked: pane.bends.carries = false
        },
        FlatButton {
            id: moves

            objectName: "bends.moves"
            text: qsTr("Moves")
            tip: qsTr("The rest of the stage is carried along with the bend's end")
            implicitHeight: 22
            lit: pane.bends.carries
            onClicked: pane.bends.carries = true
        },
        ActionButton {
            actions: pane.workspace.actions
            actionId: "stage.addBend"
            iconSize: 15
        }
    ]

    Row {
        id: header

        x: pane.numberWidth
        height: 20

        Repeater {
            model: pane.columns

            Caption {
                required property int index
                required property string modelData

                width: index < 4 ? pane.cellWidth : pane.radiusWidth
                height: header.height
                rightPadding: 6
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 9
                horizontalAlignment: Text.AlignRight
                dim: true
                text: modelData
            }
        }
    }
    RowList {
        id: list

        anchors.fill: parent
        anchors.topMargin: header.height
        model: pane.bends
        name: qsTr("Bends")
        onMenuWanted: (row, inWindow) => pane.workspace.shell.contextMenu.openOnBend(row, inWindow)

        Connections {
            function onFocusRowChanged(): void {
                list.positionViewAtIndex(pane.bends.focusRow, ListView.Contain);
            }

            target: pane.bends
        }

        delegate: BendRow {
            bends: pane.bends
            columns: pane.columns
            numberWidth: pane.numberWidth
            cellWidth: pane.cellWidth
            radiusWidth: pane.radiusWidth
        }
    }
    Caption {
        anchors.centerIn: parent
        width: Math.min(implicitWidth, parent.width - 20)
        wrapMode: Text.Wrap
        visible: list.count === 0
        dim: true
        text: qsTr("No bends yet. Draw a corner, or add one with +.")
    }
}
