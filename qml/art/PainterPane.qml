pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property ArtStudio art
    readonly property var sides: [256, 512, 1024, 2048]
    property int side: 2

    title: qsTr("Atlas painter")
    buttons: FlatButton {
        objectName: "painter.close"
        iconName: "close"
        iconSize: 15
        tip: qsTr("Close without saving")
        onClicked: pane.art.painting.stop()
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 10
        anchors.topMargin: 0
        spacing: 6

        ListView {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: pane.art.painting.fields
            cacheBuffer: 0
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}

            delegate: FieldRow {
                width: list.width
                fields: pane.art.painting.fields
            }
        }
        ChoiceBox {
            objectName: "painter.side"
            Layout.fillWidth: true
            choices: pane.sides.map(side => qsTr("%1 × %1 pixels").arg(side))
            chosen: pane.side
            Accessible.name: qsTr("Size")
            onActivated: choice => pane.side = choice
        }
        FlatButton {
            objectName: "painter.saveNew"
            Layout.fillWidth: true
            text: qsTr("Save for a new type…")
            primary: true
            onClicked: pane.art.painting.save(pane.sides[pane.side], true)
        }
        FlatButton {
            objectName: "painter.saveChosen"
            Layout.fillWidth: true
            visible: pane.art.chosen.exists
            text: qsTr("Save for the chosen type…")
            filled: true
            onClicked: pane.art.painting.save(pane.sides[pane.side], false)
        }
    }
}
