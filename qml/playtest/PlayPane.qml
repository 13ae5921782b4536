pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

// The large preview, over its transport.
Rectangle {
    id: pane

    required property Workspace workspace
    readonly property Session session: workspace.playtest.session

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PlayView {
            objectName: "play"
            Layout.fillWidth: true
            Layout.fillHeight: true
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Preview")

            DriveDisplay {
                anchors.fill: parent
                visible: driving.active && !pane.session.showsPin
                driving: pane.session
                notice: driving.finished ? qsTr("Finished in %1").arg(driving.clock) : ""
            }
            Text {
                objectName: "countdown"
                anchors.centerIn: parent
                visible: pane.session.countdown > 0
                text: pane.session.countdown
                color: Theme.primary
                style: Text.Outline
                styleColor: Theme.primaryText
                font.family: Theme.font.family
                font.pixelSize: parent.height / 3
                font.weight: Font.Black
            }
            Caption {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 12
                width: Math.min(implicitWidth, parent.width - 24)
                visible: !pane.session.active
                padding: 12
                wrapMode: Text.Wrap
                text: pane.workspace.status.stageEmpty ? qsTr("This stage has no road yet. Draw one in the Design workspace.") : pane.workspace.playtest.controls.summary

                Rectangle {
                    anchors.fill: parent
                    z: -1
                    radius: 6
                    color: Theme.scrim
                }
            }
        }
        RowLayout {
            Layout.margins: 4
            Layout.fillHeight: false
            visible: !pane.workspace.playtest.fullScreen || !pane.session.running
            spacing: 2

            Repeater {
                model: ["play", "restart", "stop", "rewind", "step", "slow", "autopilot", "pin"]

                ActionButton {
                    required property string modelData

                    actions: pane.workspace.actions
                    actionId: "playtest." + modelData
                    iconName: modelData === "play" && command.checked ? "pause" : command.icon
                }
            }
            Caption {
                objectName: "playtest.state"
                Layout.fillWidth: !pane.session.watching
                Layout.leftMargin: 8
                Layout.rightMargin: 8
                Layout.maximumWidth: pane.session.watching ? pane.width - 400 : pane.width
                text: pane.session.state
                color: pane.session.outdated ? Theme.warning : Theme.dimText
            }
            ValueSlider {
                objectName: "scrubber"
                Layout.fillWidth: true
                Layout.rightMargin: 8
                visible: pane.session.watching
                value: pane.session.played
                Accessible.name: qsTr("Place in the replay")
                onMoved: pane.session.scrub(value)
            }
            Repeater {
                model: ["controls", "fullScreen"]

                ActionButton {
                    required property string modelData

                    actions: pane.workspace.actions
                    actionId: "playtest." + modelData
                }
            }
        }
    }
}
