import QtQuick
import Chicane.App

// Text that can be read over any picture.
Caption {
    padding: 4
    leftPadding: 8
    rightPadding: 8

    Rectangle {
        anchors.fill: parent
        z: -1
        radius: 4
        color: Theme.scrim
    }
}
