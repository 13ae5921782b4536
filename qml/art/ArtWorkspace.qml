import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Split {
    id: studio

    required property Workspace workspace
    readonly property ArtStudio art: workspace.art

    layout: workspace.shell.layout
    name: "art"
    usualSizes: [232, 0.33, 0, 280]

    Split {
        SplitView.minimumWidth: 226
        orientation: Qt.Vertical
        layout: studio.layout
        name: "art.types"
        usualSizes: [0, Math.max(60, Math.min(linked.wantedHeight, studio.height / 2))]

        TypeListPane {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 160
            workspace: studio.workspace
        }
        LinkedFilesPane {
            id: linked

            SplitView.minimumHeight: 60
            workspace: studio.workspace
        }
    }
    Split {
        SplitView.minimumWidth: 216
        orientation: Qt.Vertical
        layout: studio.layout
        name: "art.easel"
        usualSizes: [0, 0.24]

        EaselPane {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 200
            workspace: studio.workspace
        }
        SeamPane {
            SplitView.minimumHeight: 60
            visible: studio.art.chosen.kind === ChosenType.Roads
            seams: studio.art.seams
        }
    }
    Split {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 216
        orientation: Qt.Vertical
        layout: studio.layout
        name: "art.yard"
        usualSizes: [0, 0.46]

        YardPane {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 140
            workspace: studio.workspace
        }
        LapPane {
            SplitView.minimumHeight: 140
            workspace: studio.workspace
        }
    }
    Item {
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
}
