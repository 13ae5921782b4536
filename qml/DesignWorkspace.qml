pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

RowLayout {
    id: design

    required property Workspace workspace
    readonly property WindowLayout layout: workspace.shell.layout

    spacing: 4

    Rectangle {
        Layout.fillHeight: true
        implicitWidth: 40
        color: Theme.panel

        Column {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 5
            spacing: 3

            Repeater {
                model: design.workspace.actions.idsUnder("tool.")

                ActionButton {
                    required property string modelData

                    actions: design.workspace.actions
                    actionId: modelData
                    iconSize: 21
                }
            }
        }
    }
    Split {
        Layout.fillWidth: true
        Layout.fillHeight: true
        layout: design.layout
        name: "design"
        usualSizes: [0, 270, 270]

        Split {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 620
            orientation: Qt.Vertical
            layout: design.layout
            name: "design.main"
            usualSizes: [0, 0.37]

            Split {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 240
                layout: design.layout
                name: "design.views"
                usualSizes: [0.48, 0]

                PlanPane {
                    SplitView.minimumWidth: 240
                    visible: !design.workspace.largePreview
                    workspace: design.workspace
                }
                PreviewPane {
                    SplitView.fillWidth: true
                    SplitView.minimumWidth: 280
                    workspace: design.workspace
                }
            }
            Split {
                SplitView.minimumHeight: 150
                visible: !design.workspace.largePreview
                layout: design.layout
                name: "design.plots"
                usualSizes: [0, 430]

                ProfilePane {
                    SplitView.fillWidth: true
                    SplitView.minimumWidth: 200
                    workspace: design.workspace
                }
                BendsAndProblems {
                    SplitView.minimumWidth: 410
                    workspace: design.workspace
                }
            }
        }
        GeneratorPane {
            SplitView.minimumWidth: 240
            visible: generator.active
            generator: design.workspace.generator
        }
        Split {
            SplitView.minimumWidth: 240
            visible: !design.workspace.generator.active
            orientation: Qt.Vertical
            layout: design.layout
            name: "design.side"
            usualSizes: [0.21, 0, 0.34]

            OutlinePane {
                SplitView.minimumHeight: 72
                workspace: design.workspace
            }
            InspectorPane {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 100
                workspace: design.workspace
            }
            LibraryPane {
                SplitView.minimumHeight: 100
                workspace: design.workspace
            }
        }
    }
}
