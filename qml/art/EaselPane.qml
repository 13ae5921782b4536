pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Rectangle {
    id: pane

    required property Workspace workspace
    readonly property ArtStudio art: workspace.art
    readonly property bool showsRoads: art.chosen.kind === ChosenType.Roads
    readonly property bool narrow: Window.width < 1240

    color: Theme.panel
    clip: true

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.fillHeight: false
            Layout.minimumWidth: 0
            Layout.preferredHeight: 28
            Layout.leftMargin: 3
            Layout.rightMargin: 4
            spacing: 2

            Item {
                Layout.fillWidth: true
                implicitHeight: 22
                clip: true

                Segments {
                    objectName: "picture"
                    choices: pane.art.chosen.pictures
                    chosen: pane.art.chosen.picture
                    onPicked: index => pane.art.chosen.picture = index
                }
            }
            FlatButton {
                objectName: "art.paint"
                visible: pane.showsRoads
                implicitHeight: 22
                iconName: "format_paint"
                iconSize: 15
                text: pane.narrow ? "" : qsTr("Paint")
                tip: qsTr("Make a whole atlas from a few settings")
                lit: pane.art.painting.active
                onClicked: lit ? pane.art.painting.stop() : pane.workspace.actions.find("art.paint").trigger()
            }
            FlatButton {
                objectName: "imageMenu"
                implicitHeight: 22
                iconName: "image"
                iconSize: 15
                text: pane.narrow ? "" : qsTr("File")
                Accessible.name: qsTr("File")
                onClicked: imageMenu.open()

                ActionMenu {
                    id: imageMenu

                    y: parent.height
                    actions: pane.workspace.actions
                    actionIds: ["art.useImage", "art.copyImage", "-", "art.template.png", "art.template.svg"]
                }
            }
        }
        EaselView {
            id: easel

            objectName: "easel"
            Layout.fillWidth: true
            Layout.fillHeight: true
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Picture")

            Badge {
                objectName: "easel.problem"
                anchors.centerIn: parent
                width: Math.min(implicitWidth, easel.width - 40)
                visible: easel.problem !== ""
                text: easel.problem
                color: Theme.warning
                wrapMode: Text.Wrap
            }
            Badge {
                anchors.centerIn: parent
                visible: pane.art.chosen.pictures.length === 0 && !pane.art.painting.active
                text: pane.art.chosen.exists ? qsTr("A prefab is made of other object types") : qsTr("Drop an image here")
            }
            ImageDrop {
                anchors.fill: parent
                prompt: qsTr("Use this image")
                onFilesDropped: files => pane.art.types.useImage(files[0])
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.minimumWidth: 0
            Layout.preferredHeight: 30
            Layout.leftMargin: 3
            Layout.rightMargin: 4
            spacing: pane.narrow ? 2 : 6

            Segments {
                objectName: "channels"
                choices: [qsTr("RGBA"), qsTr("Alpha"), qsTr("RGB")]
                chosen: easel.channels
                onPicked: index => easel.channels = index
            }
            Caption {
                Layout.preferredWidth: 42
                visible: !pane.narrow
                dim: true
                text: qsTr("Mip %1").arg(mip.value)
            }
            ValueSlider {
                id: mip

                objectName: "mip"
                Layout.preferredWidth: pane.narrow ? 36 : 70
                to: easel.lastLevel
                stepSize: 1
                snapMode: ValueSlider.SnapAlways
                Accessible.name: qsTr("Mip level")
                onValueChanged: easel.level = value
            }
            Caption {
                Layout.fillWidth: true
                visible: !pane.narrow
                dim: true
                horizontalAlignment: Text.AlignRight
                elide: Text.ElideLeft
                text: easel.caption
            }
            FlatButton {
                objectName: "guides"
                iconName: "highlight_alt"
                iconSize: 15
                tip: qsTr("Show outlines and handles")
                lit: easel.guides
                onClicked: easel.guides = !easel.guides
            }
            FlatButton {
                visible: !pane.narrow
                iconName: "fit_screen"
                iconSize: 15
                tip: qsTr("Fit the picture")
                onClicked: easel.fit()
            }
        }
    }
}
