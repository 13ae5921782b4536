import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

ToolTip {
    id: tip

    delay: 500
    padding: 6
    implicitWidth: Math.min(420, implicitContentWidth + 2 * padding)
    y: parent ? parent.height + 4 : 0
    // A tip must not swallow the Escape that was meant for a gesture.
    closePolicy: Popup.NoAutoClose
    contentItem: Caption {
        text: tip.text
        wrapMode: Text.Wrap
    }
    background: Rectangle {
        color: Theme.window
        border.color: Theme.line
        radius: 4
    }
}
