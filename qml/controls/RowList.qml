import QtQuick
import QtQuick.Controls.Basic

// A list that is one stop for Tab. The arrow keys move along it, and its rows may have menus.
ListView {
    id: list

    required property string name

    signal menuWanted(row: int, inWindow: point)

    cacheBuffer: 0 // Qt 6.4 trips over rows that go while it is making them in the background.
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    activeFocusOnTab: true
    ScrollBar.vertical: ThinScrollBar {}
    Accessible.role: Accessible.List
    Accessible.name: name
    Keys.forwardTo: [menuArea]

    MenuArea {
        id: menuArea

        view: list
        onWanted: (row, inWindow) => list.menuWanted(row, inWindow)
    }
}
