pragma ComponentBehavior: Bound
import QtQuick

// A row of buttons of which one is lit.
Row {
    id: segments

    required property var choices
    required property int chosen
    property int buttonPadding: 10

    signal picked(index: int)

    spacing: 2

    Repeater {
        model: segments.choices.length

        FlatButton {
            required property int index

            objectName: segments.objectName + "." + index
            implicitHeight: 22
            padding: segments.buttonPadding
            text: segments.choices[index] ?? ""
            lit: index === segments.chosen
            onClicked: segments.picked(index)
        }
    }
}
