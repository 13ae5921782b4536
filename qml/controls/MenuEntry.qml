import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

MenuItem {
    id: entry

    property CommandAction command
    property int elide: Text.ElideRight

    text: command ? command.text : ""
    enabled: !command || command.enabled
    implicitHeight: 26
    implicitWidth: label.implicitWidth + keys.implicitWidth + 80
    onTriggered: command?.trigger()
    Accessible.name: text
    Accessible.checked: command?.checked ?? false

    arrow: null
    contentItem: RowLayout {
        spacing: 8

        Icon {
            Layout.preferredWidth: 16
            size: 16
            text: entry.command ? entry.command.icon : ""
            color: !enabled ? Theme.disabledText : entry.command?.checked ? Theme.accent : Theme.dimText
        }
        Caption {
            id: label

            Layout.fillWidth: true
            text: entry.text
            elide: entry.elide
        }
        Icon {
            visible: entry.subMenu !== null || (entry.command?.checked ?? false)
            size: 14
            text: entry.subMenu ? "chevron_right" : "check"
        }
        Caption {
            id: keys

            dim: true
            text: entry.command ? entry.command.keyText : ""
        }
    }
    background: Rectangle {
        radius: 3
        color: entry.highlighted && entry.enabled ? Theme.hover : "transparent"
    }
}
