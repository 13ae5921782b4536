pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Item {
    id: bar

    required property Workspace workspace
    readonly property bool narrow: width < 1120

    implicitHeight: 38

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 6
        spacing: 2

        Image {
            Layout.rightMargin: 6
            source: "qrc:/assets/icons/chicane.svg"
            sourceSize.width: 24
        }
        AppMenus {
            workspace: bar.workspace
        }
        Rectangle {
            Layout.margins: 8
            implicitWidth: 1
            implicitHeight: 18
            color: Theme.line
        }
        Repeater {
            model: ["file.new", "file.open", "file.save", "edit.undo", "edit.redo", bar.workspace.art.active ? "art.delete" : "edit.delete"]

            ActionButton {
                required property string modelData

                visible: !bar.narrow || !modelData.startsWith("file.")
                actions: bar.workspace.actions
                actionId: modelData
            }
        }
        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            dim: !bar.workspace.files.modified
            text: bar.workspace.files.modified ? qsTr("%1 · unsaved").arg(bar.workspace.files.name) : bar.workspace.files.name
        }
        FlatButton {
            objectName: "missingFiles"
            Layout.rightMargin: 6
            visible: bar.workspace.art.files.problems > 0
            text: bar.workspace.art.files.problems
            iconName: "broken_image"
            lit: true
            tip: qsTr("Some files cannot be read. Relink them in the Art workspace")
            onClicked: bar.workspace.actions.find("workspace.art").trigger()
        }
        Rectangle {
            Layout.rightMargin: 8
            implicitWidth: tabs.implicitWidth + 4
            implicitHeight: 30
            radius: 6
            color: Theme.panel

            Row {
                id: tabs

                anchors.centerIn: parent
                spacing: 2

                Repeater {
                    model: bar.workspace.actions.idsUnder("workspace.")

                    ActionButton {
                        required property string modelData

                        actions: bar.workspace.actions
                        actionId: modelData
                        text: bar.narrow ? "" : command.text
                        iconSize: 16
                    }
                }
            }
        }
        ActionButton {
            Layout.preferredWidth: 140
            actions: bar.workspace.actions
            actionId: bar.workspace.playtest.active ? "playtest.play" : "stage.drive"
            text: !bar.workspace.playtest.active ? command.text : command.checked ? qsTr("Pause") : qsTr("Play")
            iconName: bar.workspace.playtest.active && command.checked ? "pause" : command.icon
            primary: !command.checked
        }
    }
}
