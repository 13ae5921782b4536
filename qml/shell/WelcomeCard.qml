import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// Something to start from, under its picture or an icon.
AbstractButton {
    id: card

    required property string description
    property string picture
    property string iconName

    implicitWidth: 100
    implicitHeight: frame.height + words.implicitHeight + 26
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    Accessible.name: text
    Accessible.description: description

    background: Rectangle {
        radius: 6
        color: card.hovered ? Theme.hover : Theme.raised
    }

    Rectangle {
        id: frame

        x: 6
        y: 6
        width: card.width - 12
        height: Math.round(width * 9 / 16)
        color: Theme.window

        Icon {
            anchors.centerIn: parent
            size: 40
            text: card.iconName
            color: Theme.dimText
        }
        Image {
            objectName: card.objectName + ".picture"
            anchors.fill: parent
            sourceSize.width: 224
            sourceSize.height: 126
            source: card.picture === "" ? "" : "image://stages/" + card.picture
        }
    }
    Column {
        id: words

        x: 10
        y: frame.height + 14
        width: card.width - 20
        spacing: 2

        Title {
            width: parent.width
            font.pixelSize: 13
            text: card.text
        }
        Caption {
            width: parent.width
            dim: true
            wrapMode: Text.Wrap
            text: card.description
        }
    }
}
