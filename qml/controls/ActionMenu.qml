pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// Lists actions by id. "-" is a separator, and ">" stands for the next of the menus declared inside this one.
Menu {
    id: menu

    required property ActionRegistry actions
    property var actionIds: []

    readonly property Component entry: MenuEntry {}
    readonly property Component separator: MenuSeparator {
        padding: 4
        contentItem: Rectangle {
            implicitHeight: 1
            color: Theme.disabledText
        }
    }

    implicitWidth: 290
    padding: 4
    delegate: MenuEntry {}
    background: Rectangle {
        color: Theme.raised
        border.color: Theme.hover
        radius: 5
    }

    Component.onCompleted: actionIds.forEach((id, place) => {
        if (id === "-")
            insertItem(place, separator.createObject(contentItem));
        else if (id !== ">")
            insertItem(place, entry.createObject(contentItem, { command: actions.find(id), objectName: "menu." + id }));
    })
}
