pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// A menu as wide as its widest entry.
Menu {
    id: menu

    // Left or Right was pressed, and had no submenu to open.
    signal steppedAside(step: int)

    function popupAt(inWindow: point): void {
        const place = parent.mapFromItem(null, inWindow.x, inWindow.y);
        popup(place.x, place.y);
    }

    padding: 4
    // Not a binding, as the list answers by moving the focus, which sets the menu's index.
    onCurrentIndexChanged: list.currentIndex = currentIndex
    onAboutToShow: {
        let widest = 170;
        for (let i = 0; i < count; ++i)
            widest = Math.max(widest, itemAt(i).implicitWidth);
        implicitWidth = Math.ceil(Math.min(widest, 560)) + 2 * padding;
    }
    delegate: MenuEntry {}
    contentItem: ListView {
        id: list

        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: -1
        interactive: contentHeight > height
        keyNavigationEnabled: false
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}
        Keys.onLeftPressed: event => {
            event.accepted = false; // A submenu closes.
            menu.steppedAside(-1);
        }
        Keys.onRightPressed: event => {
            event.accepted = !(menu.itemAt(menu.currentIndex) as MenuItem)?.subMenu;
            if (event.accepted)
                menu.steppedAside(1);
        }
    }
    background: Rectangle {
        color: Theme.raised
        border.color: Theme.line
        radius: 5
    }
}
