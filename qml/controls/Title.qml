import QtQuick
import Chicane.App

Text {
    color: Theme.text
    font.family: Theme.font.family
    font.pixelSize: 15
    font.weight: Font.DemiBold
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
