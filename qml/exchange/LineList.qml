pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Lines of text, wrapped and never cut short.
ScrollView {
    id: list

    required property var lines
    readonly property string text: lines.join("\n")

    implicitHeight: column.implicitHeight
    contentWidth: availableWidth
    contentHeight: column.implicitHeight
    rightPadding: 10
    clip: true
    ScrollBar.vertical: ThinScrollBar {
        parent: list
        x: list.width - width
        height: list.height
    }

    Column {
        id: column

        width: list.availableWidth
        spacing: 6

        Repeater {
            model: list.lines

            Caption {
                required property string modelData

                width: column.width
                text: modelData
                elide: Text.ElideNone
                wrapMode: Text.Wrap
            }
        }
    }
}
