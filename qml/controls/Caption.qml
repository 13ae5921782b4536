import QtQuick
import Chicane.App

// All text in the window is one of these, so that users' names are never read as markup.
Text {
    property bool dim: false

    color: !enabled ? Theme.disabledText : dim ? Theme.dimText : Theme.text
    font: Theme.font
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
