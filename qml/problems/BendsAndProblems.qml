import QtQuick
import Chicane.App

// Two panes in one place, with tabs where their titles would be.
Item {
    id: tabs

    required property Workspace workspace
    property bool showsProblems: false
    readonly property int count: problemsPane.problems.errors + problemsPane.problems.warnings

    BendPane {
        anchors.fill: parent
        visible: !tabs.showsProblems
        title: ""
        tabsWidth: tabRow.width
        workspace: tabs.workspace
    }
    ProblemsPane {
        id: problemsPane

        anchors.fill: parent
        visible: tabs.showsProblems
        title: ""
        workspace: tabs.workspace
    }
    Row {
        id: tabRow

        x: 4
        y: 3
        spacing: 2

        FlatButton {
            objectName: "tab.bends"
            implicitHeight: 22
            text: qsTr("Bends")
            lit: !tabs.showsProblems
            onClicked: tabs.showsProblems = false
        }
        FlatButton {
            objectName: "tab.problems"
            implicitHeight: 22
            text: tabs.count === 0 ? qsTr("Problems") : qsTr("Problems %1").arg(tabs.count > 999 ? "999+" : tabs.count)
            tip: qsTr("Errors: %L1. Warnings: %L2.").arg(problemsPane.problems.errors).arg(problemsPane.problems.warnings)
            lit: tabs.showsProblems
            onClicked: tabs.showsProblems = true

            Rectangle {
                x: parent.width - 8
                y: 2
                width: 6
                height: 6
                radius: 3
                visible: problemsPane.problems.errors > 0
                color: Theme.warning
            }
        }
    }
}
