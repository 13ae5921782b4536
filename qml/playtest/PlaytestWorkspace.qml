import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Item {
    id: desk

    required property Workspace workspace
    readonly property bool alone: workspace.playtest.fullScreen || workspace.largePreview
    readonly property WindowLayout layout: workspace.shell.layout

    Split {
        anchors.fill: parent
        layout: desk.layout
        name: "playtest"
        usualSizes: [0, 0.27]

        Split {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 560
            orientation: Qt.Vertical
            layout: desk.layout
            name: "playtest.main"
            usualSizes: [0, 0.3]

            PlayPane {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 200
                workspace: desk.workspace
            }
            Split {
                SplitView.minimumHeight: 150
                visible: !desk.alone
                layout: desk.layout
                name: "playtest.runs"
                usualSizes: [0, 335]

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
                        Accessible.role: Accessible.Canvas
                        Accessible.name: qsTr("Telemetry")
                    }
                }
                RunsPane {
                    SplitView.minimumWidth: 260
                    workspace: desk.workspace
                }
            }
        }
        Split {
            SplitView.minimumWidth: 340
            visible: !desk.alone
            orientation: Qt.Vertical
            layout: desk.layout
            name: "playtest.side"
            usualSizes: [0.42, 0]

            PlanPane {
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
