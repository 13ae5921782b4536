import QtQuick
import QtQuick.Layouts
import Chicane.App

// A titled part of the window, with room for buttons beside the title.
Rectangle {
    id: pane

    property string title
    property alias buttons: buttonRow.data
    default property alias content: body.data

    color: Theme.panel
    Accessible.role: Accessible.Pane
    Accessible.name: title

    RowLayout {
        id: header

        x: 10
        width: pane.width - 14
        height: 28

        Heading {
            Layout.fillWidth: true
            text: pane.title
        }
        RowLayout {
            id: buttonRow

            Layout.fillWidth: false
            spacing: 2
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: header.height
    }
}
