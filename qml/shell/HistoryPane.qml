pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property HistoryList steps: HistoryList {
        workspace: pane.workspace
        onCurrentChanged: list.currentIndex = current
    }

    objectName: "history"
    title: qsTr("History")
    buttons: FlatButton {
        objectName: "history.close"
        iconName: "close"
        iconSize: 14
        tip: qsTr("Close the history")
        onClicked: pane.workspace.actions.find("window.history").trigger()
    }

    RowList {
        id: list

        anchors.fill: parent
        name: pane.title
        model: pane.steps
        Component.onCompleted: currentIndex = pane.steps.current

        delegate: ListRow {
            id: row

            required property string label

            objectName: "history." + index
            padding: 4
            leftPadding: 10
            rightPadding: 10
            text: label
            lit: index === pane.steps.current
            onClicked: pane.steps.goTo(index)

            contentItem: Text {
                text: row.label
                color: row.index > pane.steps.current ? Theme.dimText : Theme.text
                font.family: Theme.font.family
                font.pixelSize: Theme.font.pixelSize
                font.italic: row.index > pane.steps.current
                textFormat: Text.PlainText
                wrapMode: Text.Wrap
            }
        }
    }
}
