pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace

    title: qsTr("Plan")
    buttons: Repeater {
        model: ["snap.grid", "snap.angle", "view.grid", "view.zoomOut", "view.zoomIn", "view.fit"]

        ActionButton {
            required property string modelData

            actions: pane.workspace.actions
            actionId: modelData
            iconSize: 15
        }
    }

    PlanView {
        objectName: "plan"
        anchors.fill: parent
        workspace: pane.workspace
    }
}
