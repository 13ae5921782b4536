import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property Yards yards: workspace.art.yards

    title: qsTr("Drive")
    buttons: [
        Caption {
            rightPadding: 4
            text: qsTr("%1 km/h").arg(pane.yards.speed)
            color: Theme.camera
        },
        ValueSlider {
            Layout.preferredWidth: 80
            Layout.rightMargin: 6
            from: 10
            to: 250
            stepSize: 5
            value: pane.yards.speed
            Accessible.name: qsTr("Speed")
            onMoved: pane.yards.speed = value
        },
        FlatButton {
            objectName: "yardProjection"
            iconName: "3d_rotation"
            iconSize: 15
            tip: qsTr("True projection")
            lit: pane.yards.trueProjection
            onClicked: pane.yards.trueProjection = !lit
        }
    ]

    SideBySide {
        anchors.fill: parent
        anchors.bottomMargin: controls.height
        art: pane.workspace.art

        own: YardDriveView {
            objectName: "yardDrive"
            anchors.fill: parent
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: pane.title
        }
        rival: YardDriveView {
            objectName: "rivalDrive"
            anchors.fill: parent
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Drive on the type compared with")
            side: 1
        }
    }
    RowLayout {
        id: controls

        anchors.bottom: parent.bottom
        x: 3
        width: pane.width - 15
        height: 30

        ActionButton {
            actions: pane.workspace.actions
            actionId: "art.play"
            iconName: pane.yards.playing ? "pause" : "play_arrow"
            iconSize: 16
        }
        ValueSlider {
            Layout.fillWidth: true
            value: pane.yards.lap
            Accessible.name: qsTr("Place on the lap")
            onPressedChanged: if (pressed) pane.yards.playing = false
            onMoved: pane.yards.lap = value
        }
    }
}
