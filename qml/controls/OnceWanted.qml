import QtQuick

// Makes its one item when that is first wanted, and keeps it. Qt 6.4's Loader takes no bound component.
Repeater {
    required property bool wanted
    property Item item

    model: 0
    onItemAdded: (index, made) => item = made
    onWantedChanged: if (wanted) model = 1
    Component.onCompleted: if (wanted) model = 1
}
