pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

ApplicationWindow {
    id: window

    required property Workspace workspace

    width: Math.min(1680, Screen.desktopAvailableWidth)
    height: Math.min(1000, Screen.desktopAvailableHeight - 28)
    minimumWidth: 920
    minimumHeight: 500
    visible: true
    title: qsTr("%1%2 – Chicane").arg(workspace.files.name).arg(workspace.files.modified ? "*" : "")
    color: Theme.window
    font: Theme.font
    palette.window: Theme.raised
    palette.mid: Theme.hover
    onClosing: close => {
        content.forceActiveFocus();
        close.accepted = workspace.files.requestClose();
    }

    header: TopBar {
        workspace: window.workspace
    }
    footer: StatusBar {
        status: window.workspace.status
    }

    DesignWorkspace {
        id: content

        anchors.fill: parent
        workspace: window.workspace
    }
    Dialogs {
        workspace: window.workspace
    }
    Repeater {
        model: window.workspace.actions.idsWithKeys

        Item {
            id: binding

            required property string modelData
            readonly property CommandAction command: window.workspace.actions.find(modelData)

            Shortcut {
                sequences: binding.command.sequences
                onActivated: binding.command.trigger()
            }
        }
    }

    Connections {
        function onAboutToRun(): void {
            content.forceActiveFocus();
        }

        target: window.workspace.actions
    }
    Connections {
        function onCloseRequested(): void {
            window.close();
        }

        target: window.workspace
    }
    Connections {
        function onCloseAgreed(): void {
            window.close();
        }

        target: window.workspace.files
    }
}
