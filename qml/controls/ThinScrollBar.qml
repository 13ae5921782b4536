import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

ScrollBar {
    id: bar

    visible: size < 1
    padding: 2
    minimumSize: 0.08
    background: null
    Accessible.name: qsTr("Scroll bar")
    contentItem: Rectangle {
        implicitWidth: 4
        radius: 2
        color: bar.pressed || bar.hovered ? Theme.dimText : Theme.disabledText
    }
}
