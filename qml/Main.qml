pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

ApplicationWindow {
    id: window

    required property Workspace workspace
    readonly property ArtStudio art: workspace.art
    readonly property Playtest playtest: workspace.playtest
    readonly property Shell shell: workspace.shell
    readonly property bool fullScreen: playtest.fullScreen
    property bool wasMaximised: false

    width: Math.min(1680, Screen.desktopAvailableWidth)
    height: Math.min(1000, Screen.desktopAvailableHeight - 28)
    minimumWidth: 920 + history.width
    minimumHeight: 500
    title: qsTr("%1%2 – Chicane").arg(workspace.files.name).arg(workspace.files.modified ? "*" : "")
    color: Theme.window
    font: Theme.font
    palette.window: Theme.raised
    palette.mid: Theme.line
    palette.dark: Theme.dimText
    onFullScreenChanged: {
        if (fullScreen) {
            wasMaximised = visibility === Window.Maximized;
            showFullScreen();
        } else if (wasMaximised) {
            showMaximized();
        } else {
            showNormal();
        }
    }
    onClosing: close => {
        content.forceActiveFocus();
        close.accepted = workspace.files.requestClose();
        shell.layout.keep(window);
    }

    header: TopBar {
        visible: !window.fullScreen
        workspace: window.workspace
    }
    footer: StatusBar {
        visible: !window.fullScreen
        status: window.workspace.status
    }

    Item {
        id: content

        anchors.fill: parent
        anchors.rightMargin: history.width
        enabled: !window.shell.welcome.showing
        z: window.art.active && enabled ? 1 : 0 // Its places to drop images come before the window's for projects.

        DesignWorkspace {
            anchors.fill: parent
            visible: !window.art.active && !window.playtest.active
            workspace: window.workspace
        }
        OnceWanted {
            wanted: window.art.active

            ArtWorkspace {
                anchors.fill: content
                visible: window.art.active
                workspace: window.workspace
            }
        }
        OnceWanted {
            wanted: window.playtest.active

            PlaytestWorkspace {
                anchors.fill: content
                visible: window.playtest.active
                workspace: window.workspace
            }
        }
    }
    Item {
        id: history

        anchors.right: parent.right
        width: visible ? 204 : 0
        height: parent.height
        visible: window.shell.layout.showsHistory && !window.fullScreen
        enabled: content.enabled

        Repeater {
            model: history.visible ? 1 : 0

            HistoryPane {
                anchors.fill: history
                anchors.leftMargin: 4
                workspace: window.workspace
            }
        }
    }
    ShellOverlays {
        workspace: window.workspace
    }
    Dialogs {
        workspace: window.workspace
    }
    ActionKeys {
        workspace: window.workspace
    }

    Connections {
        function onAboutToRun(): void {
            if (window.activeFocusItem instanceof TextInput || window.activeFocusItem instanceof ScrubArea)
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
