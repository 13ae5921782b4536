pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

MenuBar {
    id: bar

    required property Workspace workspace
    readonly property ActionRegistry actions: workspace.actions

    background: null
    delegate: MenuBarItem {
        id: title

        property bool wasOpen: false

        // Qt 6.4 takes a menu that was closed with Escape to be open still, and spends the next click on closing it.
        onPressed: wasOpen = menu.visible
        onClicked: if (!wasOpen) check.start()
        hoverEnabled: true
        implicitHeight: 28
        leftPadding: 9
        rightPadding: 9
        contentItem: Caption {
            text: title.text
        }
        background: Rectangle {
            radius: 4
            color: title.hovered || title.menu.visible ? Theme.hover : "transparent"
        }

        Timer {
            id: check

            interval: 0
            onTriggered: if (!title.menu.visible) title.triggered()
        }
    }

    FileMenu {
        workspace: bar.workspace
    }
    ActionMenu {
        title: qsTr("Edit")
        actions: bar.actions
        actionIds: ["edit.undo", "edit.redo", "-", ...bar.actions.idsUnder("clipboard."), "edit.delete", "-", "edit.selectAll", "edit.cancel", "-", ...bar.actions.idsUnder("transform.")]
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
        title: qsTr("Help")
        actions: bar.actions
        actionIds: ["help.keys"]
    }
}
