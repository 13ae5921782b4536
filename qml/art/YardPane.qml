import QtQuick
import QtQuick.Layouts
import Chicane.App

Rectangle {
    id: pane

    required property Workspace workspace
    readonly property Yards yards: workspace.art.yards
    readonly property bool canCompare: workspace.art.chosen.kind === ChosenType.Roads && !yards.showsProject

    color: Theme.panel
    clip: true

    RowLayout {
        x: 3
        width: pane.width - 7
        height: 28
        spacing: 2

        Segments {
            objectName: "yardSource"
            choices: [qsTr("Test yard"), qsTr("Project")]
            chosen: pane.yards.showsProject ? 1 : 0
            onPicked: index => pane.yards.showsProject = index === 1
        }
        Item {
            Layout.fillWidth: true
        }
        ChoiceBox {
            objectName: "rival"
            Layout.fillWidth: true
            Layout.maximumWidth: 170
            Layout.preferredWidth: 170
            visible: pane.canCompare
            choices: pane.yards.rivals
            chosen: pane.yards.rival
            displayText: chosen > 0 ? choices[chosen] : qsTr("Compare with…")
            Accessible.name: qsTr("Compare with")
            onActivated: choice => pane.yards.rival = choice
        }
        ActionButton {
            visible: pane.canCompare
            actions: pane.workspace.actions
            actionId: "art.keep"
            iconSize: 15
        }
        FlatButton {
            iconName: "fit_screen"
            iconSize: 15
            tip: qsTr("Fit the plan")
            onClicked: pane.yards.fit()
        }
    }
    SideBySide {
        anchors.fill: parent
        anchors.topMargin: 28
        art: pane.workspace.art

        own: YardPlanView {
            objectName: "yardPlan"
            anchors.fill: parent
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Plan")
        }
        rival: YardPlanView {
            objectName: "rivalPlan"
            anchors.fill: parent
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Plan of the type compared with")
            side: 1
        }
    }
}
