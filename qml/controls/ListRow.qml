import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// A row of a RowList, which a click or Enter chooses.
AbstractButton {
    id: row

    required property int index
    property bool lit: false
    property color restingColour: "transparent"

    width: ListView.view?.width ?? 0
    focusPolicy: Qt.ClickFocus
    hoverEnabled: true
    onPressed: ListView.view.currentIndex = index
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.selected: lit

    background: Rectangle {
        color: row.lit ? Theme.accentWash : row.hovered ? Theme.raised : row.restingColour
    }
}
