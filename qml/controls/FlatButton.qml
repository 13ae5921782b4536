import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

AbstractButton {
    id: button

    property string iconName
    property int iconSize: 18
    property string tip
    property bool lit: false
    property bool filled: false
    property bool primary: false
    property bool tabStop: true
    readonly property color ink: !enabled ? Theme.disabledText : primary ? Theme.primaryText : lit ? Theme.accent : Theme.text

    implicitHeight: iconSize + 10
    implicitWidth: text === "" ? implicitHeight : row.implicitWidth + 2 * padding
    padding: 10
    verticalPadding: 0
    focusPolicy: tabStop || activeFocus ? Qt.TabFocus : Qt.NoFocus
    hoverEnabled: true
    onDownChanged: if (down) hint.dismissed = hovered
    onHoveredChanged: if (!hovered) hint.dismissed = false
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    // Space is also a shortcut.
    Keys.onShortcutOverride: event => event.accepted = visualFocus && event.key === Qt.Key_Space
    Accessible.name: text === "" ? tip : text
    Accessible.description: text === "" ? "" : tip
    Accessible.checked: lit

    contentItem: Item {
        Row {
            id: row

            anchors.centerIn: parent
            spacing: 6

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: button.iconName !== ""
                text: button.iconName
                size: button.iconSize
                color: button.ink
            }
            Caption {
                anchors.verticalCenter: parent.verticalCenter
                visible: button.text !== ""
                text: button.text
                color: button.ink
            }
        }
    }
    background: Rectangle {
        radius: 4
        opacity: button.down ? 0.75 : 1
        color: {
            if (button.primary && button.enabled)
                return button.hovered ? Qt.lighter(Theme.primary, 1.12) : Theme.primary;
            if (button.lit)
                return Theme.accentWash;
            if (button.hovered && button.enabled)
                return Theme.hover;
            return button.filled ? Theme.raised : "transparent";
        }
    }

    Tip {
        id: hint

        // After a click it would cover what the click brought up.
        property bool dismissed: false

        wanted: (button.hovered || (button.visualFocus && button.text === "")) && button.tip !== "" && !dismissed
        text: button.tip
    }
}
