pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace

    title: qsTr("Plan")
    buttons: [
        Repeater {
            model: ["view.turnLeft", "view.turnRight", "view.isometric", "snap.grid", "snap.angle", "view.fit"]

            ActionButton {
                required property string modelData

                visible: enabled
                actions: pane.workspace.actions
                actionId: modelData
                iconSize: 15
            }
        },
        FlatButton {
            objectName: "kinds"
            iconName: "layers"
            iconSize: 15
            tip: kinds.visible ? "" : qsTr("Show and lock by kind")
            onClicked: kinds.open()

            KindMenu {
                id: kinds

                y: parent.height
                actions: pane.workspace.actions
            }
        }
    ]

    PlanView {
        objectName: "plan"
        anchors.fill: parent
        workspace: pane.workspace
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: pane.title
    }
}
