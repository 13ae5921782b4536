pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// What comes up over the workspaces: the welcome page, the command palette, context menus and the focus ring.
Item {
    id: overlays

    required property Workspace workspace
    readonly property Shell shell: workspace.shell
    readonly property Item focused: Window.activeFocusItem

    anchors.fill: parent

    // Qt 6.4's Loader takes no bound component.
    Repeater {
        model: overlays.shell.welcome.showing ? 1 : 0

        WelcomePage {
            anchors.fill: overlays
            workspace: overlays.workspace
        }
    }
    CommandPalette {
        id: finder

        commands: overlays.shell.commands
    }
    Component {
        id: contextMenu

        ActionMenu {
            actions: overlays.workspace.actions
            // The click that dismisses it must not reach the plan.
            modal: true
            dim: false
            onClosed: destroy()
        }
    }
    KeyboardFocus {
        id: keyboard

        window: overlays.Window.window
    }
    Rectangle {
        objectName: "focusRing"
        parent: keyboard.inUse && (overlays.focused?.activeFocusOnTab || overlays.focused instanceof AbstractButton) ? overlays.focused : null
        width: parent?.width ?? 0
        height: parent?.height ?? 0
        z: 100
        radius: 4
        color: "transparent"
        border.width: 2
        border.color: Theme.camera
    }
    Connections {
        function onCommandsRequested(): void {
            finder.open();
        }

        target: overlays.shell
    }
    Connections {
        function onOpened(actionIds: var, at: point): void {
            (contextMenu.createObject(overlays, { actionIds: Array.from(actionIds) }) as ActionMenu).popupAt(at);
        }

        target: overlays.shell.contextMenu
    }
}
