import QtQuick
import Chicane.App

// The text is a name in the Material icon font.
Text {
    property int size: 18

    width: size
    height: size
    color: enabled ? Theme.text : Theme.disabledText
    font.family: "Material Icons"
    font.pixelSize: size
    textFormat: Text.PlainText
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}
