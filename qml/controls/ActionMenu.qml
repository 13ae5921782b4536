pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// Lists actions by id. "-" is a separator, and ">" stands for the next of the menus declared inside this one.
PlainMenu {
    id: menu

    required property ActionRegistry actions
    property var actionIds: []

    readonly property Component entry: MenuEntry {}
    readonly property Component separator: MenuSeparator {
        padding: 4
        contentItem: Rectangle {
            implicitHeight: 1
            color: Theme.line
        }
    }

    Component.onCompleted: actionIds.forEach((id, place) => {
        if (id === "-")
            insertItem(place, separator.createObject(contentItem));
        else if (id !== ">")
            insertItem(place, entry.createObject(contentItem, { command: actions.find(id), objectName: "menu." + id }));
    })
}
