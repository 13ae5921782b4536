pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property ProblemModel problems: ProblemModel {
        workspace: pane.workspace
    }

    title: qsTr("Problems")
    buttons: [
        Caption {
            rightPadding: 4
            visible: pane.problems.checking && list.count > 0
            dim: true
            text: qsTr("Checking…")
        },
        FlatButton {
            objectName: "problems.waived"
            visible: pane.problems.waived > 0
            text: qsTr("Waived %L1").arg(pane.problems.waived)
            tip: qsTr("Show the problems that were accepted, to take that back")
            implicitHeight: 22
            lit: pane.problems.showsWaived
            onClicked: pane.problems.showsWaived = !pane.problems.showsWaived
        },
        FlatButton {
            objectName: "problems.thresholds"
            iconName: "tune"
            iconSize: 15
            tip: qsTr("Show the rules and their thresholds in the inspector")
            onClicked: pane.problems.showThresholds()
        }
    ]

    RowList {
        id: list

        objectName: "problems"
        anchors.fill: parent
        model: pane.problems
        name: qsTr("Problems")
        onMenuWanted: (row, inWindow) => rowMenu.offer(itemAtIndex(row), inWindow)

        ButtonMenu {
            id: rowMenu
        }

        delegate: ProblemRow {
            problems: pane.problems
        }
    }
    Caption {
        objectName: "problems.none"
        anchors.centerIn: parent
        visible: list.count === 0
        dim: true
        text: pane.problems.checking ? qsTr("Checking…") : qsTr("No problems found.")
    }
}
