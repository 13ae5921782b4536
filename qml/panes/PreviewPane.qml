pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace

    title: qsTr("Preview")
    buttons: [
        Caption {
            rightPadding: 6
            visible: !pane.workspace.status.stageEmpty
            text: pane.workspace.status.playhead
            color: Theme.camera
        },
        Repeater {
            model: ["stage.rewind", "stage.back", "stage.forward", "view.trueProjection", "view.wireframe", "view.largePreview"]

            ActionButton {
                required property string modelData

                actions: pane.workspace.actions
                actionId: modelData
                iconSize: 15
            }
        },
        FlatButton {
            objectName: "frames"
            iconName: "devices"
            iconSize: 15
            tip: frames.visible ? "" : qsTr("Device frames and retro resolution")
            onClicked: frames.open()

            FrameMenu {
                id: frames

                y: parent.height
                actions: pane.workspace.actions
            }
        }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Rectangle {
            id: screen

            readonly property real aspect: pane.workspace.frameAspect

            Layout.fillWidth: true
            Layout.fillHeight: true
            color: Theme.window

            PreviewView {
                objectName: "preview"
                x: Math.round((parent.width - width) / 2)
                y: Math.round((parent.height - height) / 2)
                width: screen.aspect > 0 ? Math.floor(Math.min(parent.width, parent.height * screen.aspect)) : parent.width
                height: screen.aspect > 0 ? Math.round(width / screen.aspect) : parent.height
                workspace: pane.workspace
                activeFocusOnTab: true
                Accessible.role: Accessible.Canvas
                Accessible.name: pane.title

                DriveDisplay {
                    anchors.fill: parent
                    driving: pane.workspace.driving
                }
                Caption {
                    anchors.centerIn: parent
                    visible: pane.workspace.status.stageEmpty
                    width: Math.min(implicitWidth, parent.width - 16)
                    wrapMode: Text.Wrap
                    padding: 10
                    text: qsTr("This stage has no road yet. Draw one on the plan.")

                    Rectangle {
                        anchors.fill: parent
                        z: -1
                        radius: 5
                        color: Theme.scrim
                    }
                }
            }
        }
        Column {
            id: controls

            enabled: !pane.workspace.generator.active
            opacity: enabled ? 1 : 0.4
            Layout.fillWidth: true
            Layout.margins: 4
            Layout.leftMargin: 10
            Layout.rightMargin: 10

            Repeater {
                model: pane.workspace.cameraControls

                FieldRow {
                    width: controls.width
                    labelWidth: Math.max(96, width * 0.24)
                    fields: pane.workspace.cameraControls
                }
            }
        }
    }
}
