pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

// It is no dialog, so the menus and keys go on working.
Rectangle {
    id: page

    required property Workspace workspace
    readonly property Welcome welcome: workspace.shell.welcome

    component Start: WelcomeCard {
        required property Welcome welcome
        required property string actionId
        property string thenId

        objectName: "welcome." + (thenId || actionId)
        Layout.fillWidth: true
        Layout.fillHeight: true
        onClicked: welcome.begin(actionId, thenId)
    }

    objectName: "welcome"
    color: Theme.shade
    Component.onCompleted: forceActiveFocus()
    Accessible.role: Accessible.Pane
    Accessible.name: greeting.text

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onClicked: page.welcome.showing = false
        onWheel: wheel => wheel.accepted = true
    }
    Sheet {
        anchors.centerIn: parent
        width: Math.min(1060, page.width - 32)
        height: Math.min(columns.implicitHeight + 48, page.height - 24)

        Flickable {
            anchors.fill: parent
            contentHeight: columns.implicitHeight + 48
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}

            MouseArea {
                anchors.fill: parent
            }
            GridLayout {
                id: columns

                x: 24
                y: 24
                width: parent.width - 48
                columns: 2
                columnSpacing: 24
                rowSpacing: 18

                RowLayout {
                    Layout.columnSpan: 2
                    spacing: 14

                    Image {
                        source: "qrc:/assets/icons/chicane.svg"
                        sourceSize.width: 46
                    }
                    ColumnLayout {
                        spacing: 2

                        Title {
                            id: greeting

                            Layout.fillWidth: true
                            font.pixelSize: 22
                            text: qsTr("Welcome to Chicane")
                        }
                        Caption {
                            Layout.fillWidth: true
                            dim: true
                            wrapMode: Text.Wrap
                            text: qsTr("Draw a road on the plan, watch the driver's view follow, and drive it.")
                        }
                    }
                }
                GridLayout {
                    Layout.fillWidth: true
                    columns: 3
                    columnSpacing: 10
                    rowSpacing: 8

                    Heading {
                        Layout.columnSpan: 3
                        text: qsTr("Samples")
                    }
                    Start {
                        welcome: page.welcome
                        actionId: "file.sample.coast"
                        picture: "coast"
                        text: qsTr("Coast")
                        description: qsTr("A dressed lap by the sea")
                    }
                    Start {
                        welcome: page.welcome
                        actionId: "file.sample.night"
                        picture: "night-highway"
                        text: qsTr("Night highway")
                        description: qsTr("Lights and traffic after dark")
                    }
                    Start {
                        welcome: page.welcome
                        actionId: "file.sample.town"
                        picture: "town"
                        text: qsTr("Town")
                        description: qsTr("A network with crossings")
                    }
                    Heading {
                        Layout.columnSpan: 3
                        Layout.topMargin: 10
                        text: qsTr("New project")
                    }
                    Start {
                        welcome: page.welcome
                        actionId: "file.new"
                        iconName: "edit_road"
                        text: qsTr("Empty plan")
                        description: qsTr("Click to draw the first road")
                    }
                    Start {
                        welcome: page.welcome
                        actionId: "file.new"
                        thenId: "generate.circuit"
                        picture: "circuit"
                        text: qsTr("Generate a circuit")
                        description: qsTr("A closed lap from a few sliders")
                    }
                    Start {
                        welcome: page.welcome
                        actionId: "file.new"
                        thenId: "generate.highway"
                        picture: "highway"
                        text: qsTr("Generate a highway")
                        description: qsTr("A long run from a few sliders")
                    }
                }
                RecentFiles {
                    Layout.fillWidth: false
                    Layout.preferredWidth: 260
                    workspace: page.workspace
                }
                RowLayout {
                    Layout.columnSpan: 2
                    spacing: 8

                    CheckButton {
                        objectName: "welcome.atStart"
                        text: qsTr("Show this page at the start")
                        ticked: page.welcome.atStart
                        onClicked: page.welcome.atStart = !ticked
                    }
                    Item {
                        Layout.fillWidth: true
                    }
                    FlatButton {
                        objectName: "welcome.close"
                        text: qsTr("Go to the editor")
                        primary: true
                        onClicked: page.welcome.showing = false
                    }
                }
            }
        }
    }
}
