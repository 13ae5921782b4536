pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Item {
    id: bar

    required property Workspace workspace
    // What the menus leave depends on the language. The buttons give way in turn.
    readonly property real room: width - menus.implicitWidth

    implicitHeight: 38

    Connections {
        function onMenuBarRequested(): void {
            menus.openAt(0, true);
        }

        target: bar.workspace.shell
    }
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
            id: menus

            padding: bar.width < 1120 ? 5 : 8
            workspace: bar.workspace
        }
        Rectangle {
            Layout.margins: 8
            implicitWidth: 1
            implicitHeight: 18
            color: Theme.line
        }
        Repeater {
            model: ["file.new", "file.open", "file.save", "edit.undo", "edit.redo", bar.workspace.art.active ? "art.delete" : "edit.delete", "window.commands"]

            ActionButton {
                required property string modelData

                visible: bar.room > (modelData.startsWith("file.") ? 800 : 340)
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
            Accessible.name: tip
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
                        text: bar.room < 700 ? "" : command.text
                        iconSize: 16
                    }
                }
            }
        }
        ActionButton {
            Layout.minimumWidth: text === "" ? 0 : 140
            actions: bar.workspace.actions
            actionId: bar.workspace.playtest.active ? "playtest.play" : "stage.drive"
            text: bar.room < 520 ? "" : !bar.workspace.playtest.active ? command.text : command.checked ? qsTr("Pause") : qsTr("Play")
            iconName: bar.workspace.playtest.active && command.checked ? "pause" : command.icon
            primary: !command.checked
        }
    }
}
