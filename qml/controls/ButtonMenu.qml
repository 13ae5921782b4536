import QtQuick

// Offers in words what the buttons of a row do.
NameMenu {
    id: menu

    property var buttons: []

    function buttonsIn(item: Item): var {
        if (!item.visible || !item.enabled)
            return [];
        return item instanceof FlatButton ? [item] : [].concat(...Array.from(item.children, buttonsIn));
    }

    function offer(row: Item, inWindow: point): void {
        buttons = buttonsIn(row);
        names = buttons.map(button => button.text || button.tip);
        if (buttons.length > 0)
            popupAt(inWindow);
    }

    names: []
    onPicked: index => buttons[index]?.clicked()
}
