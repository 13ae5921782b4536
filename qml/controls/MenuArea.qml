import QtQuick

// Lies over a list or a grid, and asks for a row's menu at a right click or the Menu key. Forward the view's keys to it.
MouseArea {
    id: area

    required property var view

    signal wanted(row: int, inWindow: point)

    anchors.fill: parent
    z: 1
    acceptedButtons: Qt.RightButton
    onClicked: mouse => {
        const row = view.indexAt(mouse.x + view.contentX, mouse.y + view.contentY);
        if (row >= 0)
            wanted(row, mapToItem(null, mouse.x, mouse.y));
    }
    Keys.onPressed: event => {
        const asks = event.key === Qt.Key_Menu || (event.key === Qt.Key_F10 && event.modifiers === Qt.ShiftModifier);
        event.accepted = asks && view.currentItem !== null;
        if (event.accepted)
            wanted(view.currentIndex, view.currentItem.mapToItem(null, 24, view.currentItem.height));
    }
}
