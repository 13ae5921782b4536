pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// A tool tip under its parent. Popups are slow to make and most tips are never seen, so each waits for its first use.
Item {
    id: tip

    required property bool wanted
    required property string text
    property ToolTip popup

    anchors.fill: parent
    onWantedChanged: if (wanted && !popup) popup = bubble.createObject(tip)

    Component {
        id: bubble

        ToolTip {
            objectName: "tip"
            delay: 500
            visible: tip.wanted
            text: tip.text
            padding: 6
            implicitWidth: Math.min(420, implicitContentWidth + 2 * padding)
            y: tip.height + 4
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
    }
}
