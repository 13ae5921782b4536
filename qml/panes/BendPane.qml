pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property BendModel bends: workspace.bends
    readonly property real numberWidth: 50
    readonly property real radiusWidth: 56
    readonly property real cellWidth: (width - numberWidth - radiusWidth - 10) / 4

    title: qsTr("Bends")
    buttons: [
        Caption {
            rightPadding: 4
            dim: true
            text: qsTr("What follows")
        },
        FlatButton {
            objectName: "bends.stays"
            text: qsTr("Stays")
            tip: qsTr("Later nodes keep their places, and the bend's other numbers give way")
            implicitHeight: 22
            lit: !pane.bends.carries
            onClicked: pane.bends.carries = false
        },
        FlatButton {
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
            model: [qsTr("Straight m"), qsTr("Start m"), qsTr("End m"), qsTr("Turn °"), qsTr("Radius")]

            Caption {
                required property int index
                required property string modelData

                width: index < 4 ? pane.cellWidth : pane.radiusWidth
                rightPadding: 6
                horizontalAlignment: Text.AlignRight
                dim: true
                text: modelData
            }
        }
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.topMargin: header.height
        model: pane.bends
        cacheBuffer: 0 // Qt 6.4 trips over rows that go while it is making them in the background.
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        currentIndex: -1
        ScrollBar.vertical: ThinScrollBar {}

        Connections {
            function onFocusRowChanged(): void {
                list.positionViewAtIndex(pane.bends.focusRow, ListView.Contain);
            }

            target: pane.bends
        }

        delegate: BendRow {
            width: list.width
            bends: pane.bends
            numberWidth: pane.numberWidth
            cellWidth: pane.cellWidth
            radiusWidth: pane.radiusWidth
        }
    }
    Caption {
        anchors.centerIn: parent
        visible: list.count === 0
        dim: true
        text: qsTr("No bends yet. Draw a corner, or add one with +.")
    }
}
