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
    readonly property color ink: !enabled ? Theme.disabledText : primary ? Theme.window : lit ? Theme.accent : Theme.text

    implicitHeight: iconSize + 10
    implicitWidth: text === "" ? implicitHeight : row.implicitWidth + 20
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Accessible.name: text === "" ? tip : text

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
        border.width: button.visualFocus ? 1 : 0
        border.color: Theme.text
        opacity: button.down ? 0.75 : 1
        color: {
            if (button.primary && button.enabled)
                return button.hovered ? Qt.lighter(Theme.accent, 1.12) : Theme.accent;
            if (button.lit)
                return Theme.accentWash;
            if (button.hovered && button.enabled)
                return Theme.hover;
            return button.filled ? Theme.raised : "transparent";
        }
    }

    Tip {
        visible: button.hovered && button.tip !== "" && !button.down
        text: button.tip
    }
}
