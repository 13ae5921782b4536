pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

// The clock, speed and progress over the preview while driving.
Item {
    id: display

    required property Dashboard driving
    property string notice: driving.finished ? qsTr("Finished in %1. Escape returns to editing.").arg(driving.clock)
                                             : driving.waiting ? qsTr("Hold ↑ to drive, and steer with ← →") : ""

    // Too narrow for the clock and the speed side by side.
    readonly property bool stacked: width < 270

    component Figure: Text {
        color: Theme.text
        font.family: Theme.font.family
        font.pixelSize: 22
        font.weight: Font.Bold
        textFormat: Text.PlainText
        horizontalAlignment: Text.AlignHCenter
        padding: 6

        Rectangle {
            anchors.fill: parent
            z: -1
            radius: 6
            color: Theme.scrim
        }
    }

    visible: driving.active

    Rectangle {
        width: parent.width * display.driving.progress
        height: 3
        color: Theme.primary
    }
    Repeater {
        model: display.driving.checkpoints

        Rectangle {
            required property real modelData

            x: display.width * modelData - 1
            width: 2
            height: 7
            color: Theme.text
        }
    }
    Figure {
        x: 10
        y: display.stacked ? 100 : 56
        visible: text !== ""
        font.pixelSize: 13
        horizontalAlignment: Text.AlignLeft
        text: display.driving.splits
        color: Theme.accent
    }
    Figure {
        x: 10
        y: 12
        width: Math.max(108, implicitWidth)
        text: display.driving.clock
    }
    Figure {
        x: display.stacked ? 10 : parent.width - width - 10
        y: display.stacked ? 56 : 12
        width: 126
        text: qsTr("%1 km/h").arg(display.driving.speed)
        color: display.driving.offRoad ? Theme.warning : Theme.text
    }
    Figure {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 92
        visible: display.driving.fork !== 0
        font.pixelSize: 15
        text: display.driving.fork < 0 ? qsTr("◀ Going left at the fork · steer to choose") : qsTr("Steer to choose · going right at the fork ▶")
    }
    Figure {
        anchors.centerIn: parent
        width: Math.min(340, display.width - 16)
        wrapMode: Text.Wrap
        visible: text !== ""
        padding: 12
        font.pixelSize: 15
        text: display.notice
    }
}
