pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// Shows `chosen`, whatever was picked: it is for the model to accept a choice or not.
ComboBox {
    id: box

    required property int chosen
    required property var choices
    property string prompt: qsTr("Mixed")

    model: choices
    displayText: choices[chosen] ?? prompt
    implicitHeight: 22
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    popup.margins: 4
    // While the list is open, its keys come before the window's shortcuts.
    Keys.onShortcutOverride: event => event.accepted = box.down || (box.visualFocus && event.key === Qt.Key_Space)

    FontMetrics {
        id: metrics

        font: Theme.font
    }
    Connections {
        function onAboutToShow(): void {
            box.currentIndex = box.chosen;
            box.popup.width = Math.min(480, Math.max(box.width, ...box.choices.map(choice => metrics.advanceWidth(choice) + 20)));
            box.forceActiveFocus(Qt.PopupFocusReason);
        }

        target: box.popup
    }
    Tip {
        wanted: box.hovered && !box.down && (shown.truncated || shown.fontInfo.pixelSize < Theme.font.pixelSize)
        text: box.displayText
    }

    contentItem: Caption {
        id: shown

        leftPadding: 6
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        text: box.displayText
    }
    indicator: Icon {
        x: box.width - width - 2
        y: (box.height - height) / 2
        text: "arrow_drop_down"
        color: Theme.dimText
    }
    background: Rectangle {
        radius: 3
        color: box.hovered ? Theme.hover : Theme.raised
    }
    // These can outlive the box by a moment.
    delegate: ItemDelegate {
        id: option

        required property int index
        required property string modelData

        width: ListView.view.width
        height: Theme.rowHeight
        padding: 6
        hoverEnabled: true
        Accessible.name: modelData
        contentItem: Caption {
            text: option.modelData
            color: option.index === box?.chosen ? Theme.accent : Theme.text
        }
        background: Rectangle {
            color: option.hovered || box?.highlightedIndex === option.index ? Theme.hover : Theme.raised
        }
    }
}
