pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

MenuRow {
    id: bar

    required property Workspace workspace
    readonly property ActionRegistry actions: workspace.actions

    FileMenu {
        workspace: bar.workspace
    }
    ActionMenu {
        title: qsTr("Edit")
        actions: bar.actions
        actionIds: ["edit.undo", "edit.redo", "window.history", "-", ...bar.actions.idsUnder("clipboard."), "edit.delete", "-", "edit.selectAll", "edit.cancel", "-", ...bar.actions.idsUnder("transform.")]
    }
    ActionMenu {
        title: qsTr("Roads")
        actions: bar.actions
        actionIds: bar.actions.idsUnder("roads.")
    }
    ActionMenu {
        title: qsTr("Tools")
        actions: bar.actions
        actionIds: [...bar.actions.idsUnder("tool."), "-", ...bar.actions.idsUnder("snap.")]
    }
    ActionMenu {
        title: qsTr("Stage")
        actions: bar.actions
        actionIds: ["stage.drive", "-", "stage.rewind", "stage.back", "stage.forward", "-", "stage.addBend", "stage.startHere", "stage.mend", "stage.deleteFork", "-", "stage.new", "stage.duplicate", "stage.reverse", "stage.delete", "-", ...bar.actions.idsUnder("generate.")]
    }
    ActionMenu {
        title: qsTr("Scenery")
        actions: bar.actions
        actionIds: bar.actions.idsUnder("scenery.")
    }
    ActionMenu {
        title: qsTr("Play")
        actions: bar.actions
        actionIds: bar.actions.idsUnder("playtest.")
    }
    ActionMenu {
        title: qsTr("Project")
        actions: bar.actions
        actionIds: bar.actions.idsUnder("project.")
    }
    ActionMenu {
        title: qsTr("View")
        actions: bar.actions
        actionIds: [...bar.actions.idsUnder("view."), "-", ">", ">", ">"]

        FrameMenu {
            actions: bar.actions
        }
        KindMenu {
            actions: bar.actions
        }
        LanguageMenu {
            actions: bar.actions
        }
    }
    ActionMenu {
        title: qsTr("Window")
        actions: bar.actions
        actionIds: [...bar.actions.idsUnder("workspace."), "-", "window.commands", "window.history", "window.resetLayout", "-", ...bar.actions.idsUnder("theme.")]
    }
    ActionMenu {
        title: qsTr("Help")
        actions: bar.actions
        actionIds: bar.actions.idsUnder("help.")
    }
}
