pragma ComponentBehavior: Bound
import QtQuick

// A menu of names that may change.
PlainMenu {
    id: menu

    required property var names

    signal picked(index: int)

    // The choice may change the names, and so delete the entry that it came from.
    Timer {
        id: later

        property int choice

        interval: 0
        onTriggered: menu.picked(choice)
    }
    Instantiator {
        model: menu.names
        onObjectAdded: (index, entry) => menu.insertItem(index, entry)
        onObjectRemoved: (index, entry) => menu.removeItem(entry)

        MenuEntry {
            id: entry

            required property int index
            required property string modelData

            objectName: "menu." + modelData
            text: modelData
            onTriggered: {
                later.choice = entry.index;
                later.start();
            }
        }
    }
}
