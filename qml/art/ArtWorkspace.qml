import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Split {
    id: studio

    required property Workspace workspace
    readonly property ArtStudio art: workspace.art

    Split {
        SplitView.preferredWidth: Math.min(232, studio.width * 0.2)
        SplitView.minimumWidth: 226
        orientation: Qt.Vertical

        TypeListPane {
            id: types

            SplitView.fillHeight: true
            SplitView.minimumHeight: 160
            workspace: studio.workspace
        }
        LinkedFilesPane {
            SplitView.preferredHeight: Math.min(wantedHeight, studio.height / 2)
            SplitView.minimumHeight: 60
            workspace: studio.workspace
        }
    }
    Split {
        SplitView.preferredWidth: (studio.width - 520) * 0.52
        SplitView.minimumWidth: 216
        orientation: Qt.Vertical

        EaselPane {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 200
            workspace: studio.workspace
        }
        SeamPane {
            SplitView.preferredHeight: studio.height * 0.24
            SplitView.minimumHeight: 60
            visible: studio.art.chosen.kind === ChosenType.Roads
            seams: studio.art.seams
        }
    }
    Split {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 216
        orientation: Qt.Vertical

        YardPane {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 140
            workspace: studio.workspace
        }
        LapPane {
            SplitView.preferredHeight: studio.height * 0.46
            SplitView.minimumHeight: 140
            workspace: studio.workspace
        }
    }
    Item {
        SplitView.preferredWidth: Math.min(280, studio.width * 0.22)
        SplitView.minimumWidth: 240

        TypePane {
            anchors.fill: parent
            visible: !studio.art.painting.active
            workspace: studio.workspace
        }
        PainterPane {
            anchors.fill: parent
            visible: studio.art.painting.active
            art: studio.art
        }
    }
    // These keys mean something else in Design.
    Shortcut {
        sequence: "Del"
        enabled: studio.visible
        onActivated: studio.workspace.actions.find("art.delete").trigger()
    }
    Shortcut {
        sequence: "Ctrl+D"
        enabled: studio.visible
        onActivated: studio.workspace.actions.find("art.duplicate").trigger()
    }
    Shortcut {
        sequence: "Space"
        enabled: studio.visible
        onActivated: studio.workspace.actions.find("art.play").trigger()
    }
    Shortcut {
        sequence: "F2"
        enabled: studio.visible
        onActivated: types.rename()
    }
}
