pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

RowLayout {
    id: design

    required property Workspace workspace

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

        Split {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 620
            orientation: Qt.Vertical

            Split {
                id: views

                SplitView.fillHeight: true
                SplitView.minimumHeight: 240

                PlanPane {
                    SplitView.preferredWidth: views.width * 0.48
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
                SplitView.preferredHeight: design.height * 0.37
                SplitView.minimumHeight: 150
                visible: !design.workspace.largePreview

                ProfilePane {
                    SplitView.fillWidth: true
                    SplitView.minimumWidth: 200
                    workspace: design.workspace
                }
                BendsAndProblems {
                    SplitView.preferredWidth: 430
                    SplitView.minimumWidth: 410
                    workspace: design.workspace
                }
            }
        }
        GeneratorPane {
            SplitView.preferredWidth: 270
            SplitView.minimumWidth: 240
            visible: generator.active
            generator: design.workspace.generator
        }
        Split {
            SplitView.preferredWidth: 270
            SplitView.minimumWidth: 240
            visible: !design.workspace.generator.active
            orientation: Qt.Vertical

            OutlinePane {
                SplitView.preferredHeight: design.height * 0.21
                SplitView.minimumHeight: 72
                workspace: design.workspace
            }
            InspectorPane {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 100
                workspace: design.workspace
            }
            LibraryPane {
                SplitView.preferredHeight: design.height * 0.34
                SplitView.minimumHeight: 100
                workspace: design.workspace
            }
        }
    }
}
