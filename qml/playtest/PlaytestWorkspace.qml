import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Item {
    id: desk

    required property Workspace workspace
    readonly property bool alone: workspace.playtest.fullScreen || workspace.largePreview

    Split {
        anchors.fill: parent

        Split {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 560
            orientation: Qt.Vertical

            PlayPane {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 200
                workspace: desk.workspace
            }
            Split {
                SplitView.preferredHeight: desk.height * 0.3
                SplitView.minimumHeight: 150
                visible: !desk.alone

                Panel {
                    SplitView.fillWidth: true
                    SplitView.minimumWidth: 240
                    title: qsTr("Telemetry")
                    buttons: ActionButton {
                        actions: desk.workspace.actions
                        actionId: "playtest.exportTelemetry"
                        iconSize: 15
                    }

                    TelemetryView {
                        objectName: "telemetry"
                        anchors.fill: parent
                        workspace: desk.workspace
                    }
                }
                RunsPane {
                    SplitView.preferredWidth: 335
                    SplitView.minimumWidth: 260
                    workspace: desk.workspace
                }
            }
        }
        Split {
            SplitView.preferredWidth: Math.max(340, desk.width * 0.27)
            SplitView.minimumWidth: 320
            visible: !desk.alone
            orientation: Qt.Vertical

            PlanPane {
                SplitView.preferredHeight: desk.height * 0.42
                SplitView.minimumHeight: 140
                workspace: desk.workspace
            }
            Item {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 140

                Segments {
                    id: tabs

                    readonly property int findings: checks.problems.errors + checks.problems.warnings

                    objectName: "playtest.tabs"
                    x: 2
                    choices: [qsTr("Pins"), findings > 0 ? qsTr("Problems %L1").arg(findings) : qsTr("Problems"), qsTr("Inspector")]
                    chosen: 0
                    onPicked: index => chosen = index
                }
                Item {
                    anchors.fill: parent
                    anchors.topMargin: tabs.height + 4

                    PinsPane {
                        anchors.fill: parent
                        visible: tabs.chosen === 0
                        workspace: desk.workspace
                    }
                    ProblemsPane {
                        id: checks

                        anchors.fill: parent
                        visible: tabs.chosen === 1
                        workspace: desk.workspace
                    }
                    InspectorPane {
                        anchors.fill: parent
                        visible: tabs.chosen === 2
                        workspace: desk.workspace
                    }
                }
            }
        }
    }
    PinDialog {
        pins: desk.workspace.playtest.pins
        resumed: desk.workspace.playtest.session.running
    }
    ControlsDialog {
        playtest: desk.workspace.playtest
    }
}
