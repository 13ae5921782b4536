pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property RunList runs: workspace.playtest.runs

    title: qsTr("Runs")
    buttons: ActionButton {
        actions: pane.workspace.actions
        actionId: "playtest.openReplay"
        iconSize: 15
    }

    Caption {
        x: 10
        width: parent.width - 20
        visible: list.count === 0
        dim: true
        wrapMode: Text.Wrap
        text: qsTr("Every run is recorded here, to watch, to race as a ghost or to save.")
    }
    RowList {
        id: list

        anchors.fill: parent
        name: pane.title
        onMenuWanted: (row, inWindow) => rowMenu.offer(itemAtIndex(row), inWindow)
        model: pane.runs

        ButtonMenu {
            id: rowMenu
        }

        delegate: RowLayout {
            id: row

            required property int index
            required property string name
            required property string outcome
            required property color colour
            required property bool shown
            required property bool outdated
            required property bool raceable

            x: 4
            width: list.width - 12
            height: 36
            spacing: 0

            FlatButton {
                iconName: row.shown ? "visibility" : "visibility_off"
                iconSize: 15
                tip: qsTr("Show in the telemetry and on the plan")
                onClicked: pane.runs.toggle(row.index)
            }
            Column {
                Layout.fillWidth: true
                Layout.leftMargin: 4

                Caption {
                    width: parent.width
                    text: row.outdated ? qsTr("%1 · older stage").arg(row.name) : row.name
                    color: Qt.darker(row.colour, Theme.inkDarkening)
                }
                Caption {
                    width: parent.width
                    dim: true
                    text: row.outcome
                }
            }
            FlatButton {
                objectName: "run" + row.index + ".watch"
                iconName: "play_circle_outline"
                iconSize: 15
                tip: qsTr("Watch the replay")
                onClicked: pane.runs.watch(row.index)
            }
            FlatButton {
                objectName: "run" + row.index + ".race"
                enabled: row.raceable
                iconName: "sports_score"
                iconSize: 15
                tip: qsTr("Race it as a ghost")
                onClicked: pane.runs.race(row.index)
            }
            FlatButton {
                objectName: "run" + row.index + ".save"
                iconName: "save"
                iconSize: 15
                tip: qsTr("Save the replay…")
                onClicked: pane.runs.save(row.index)
            }
            FlatButton {
                iconName: "close"
                iconSize: 15
                tip: qsTr("Forget this run")
                onClicked: pane.runs.remove(row.index)
            }
        }
    }
}
