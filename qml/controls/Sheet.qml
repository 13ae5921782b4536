import QtQuick
import Chicane.App

// What a dialog stands on.
Rectangle {
    color: Theme.panel
    border.color: Theme.line
    radius: 8
}
