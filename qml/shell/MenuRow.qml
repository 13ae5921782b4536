pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// A menu bar. Qt 6.4's own takes a menu that was closed with Escape to be open still, and so loses the next click.
Item {
    id: bar

    default property list<PlainMenu> menus
    property int padding: 9

    function openAt(index: int, byKeyboard: bool): void {
        const menu = menus[(index + menus.length) % menus.length];
        for (let i = 0; i < menus.length; ++i) {
            if (menus[i] !== menu && menus[i].visible)
                menus[i].dismiss();
        }
        menu.open();
        for (let i = 0; byKeyboard && menu.currentIndex < 0 && i < menu.count; ++i) {
            if (menu.itemAt(i) instanceof MenuItem && menu.itemAt(i).enabled)
                menu.currentIndex = i;
        }
    }

    implicitWidth: titles.implicitWidth
    implicitHeight: 28
    Accessible.role: Accessible.MenuBar
    Accessible.name: qsTr("Menus")

    children: Row {
        id: titles

        Repeater {
            model: bar.menus.length

            MenuBarItem {
                id: title

                required property int index

                menu: bar.menus[index]
                text: menu.title
                focusPolicy: Qt.NoFocus
                hoverEnabled: true
                implicitHeight: bar.implicitHeight
                leftPadding: bar.padding
                rightPadding: bar.padding
                onPressed: menu.visible ? menu.dismiss() : bar.openAt(index, false)
                onHoveredChanged: if (hovered && Array.from(bar.menus).some(other => other.visible)) bar.openAt(index, false)
                Accessible.name: text
                Accessible.onPressAction: bar.openAt(index, true)

                contentItem: Caption {
                    text: title.text
                }
                background: Rectangle {
                    radius: 4
                    color: title.hovered || title.menu.visible ? Theme.hover : "transparent"
                }

                Connections {
                    function onSteppedAside(step: int): void {
                        bar.openAt(title.index + step, true);
                    }

                    target: bar.menus[title.index]
                }
            }
        }
    }
}
