import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Slider {
    id: slider

    implicitHeight: 22
    implicitWidth: 60
    padding: 0
    focusPolicy: Qt.TabFocus
    hoverEnabled: true

    background: Rectangle {
        y: (slider.height - height) / 2
        height: 3
        radius: 1.5
        color: Theme.line

        Rectangle {
            width: slider.visualPosition * parent.width
            height: parent.height
            radius: parent.radius
            color: Theme.primary
        }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: 12
        height: 12
        radius: 6
        color: slider.pressed || slider.hovered ? Theme.accent : Theme.text
    }
}
