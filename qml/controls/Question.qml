import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Chicane.App

// A modal box with a title, a body and a row of buttons.
Popup {
    id: question

    property string title
    property string message
    property alias buttons: buttonRow.data
    property alias body: bodyColumn.data

    signal acceptedByKey

    anchors.centerIn: T.Overlay.overlay
    width: 460
    padding: 20
    modal: true
    focus: true
    closePolicy: Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Rectangle {
        color: Theme.panel
        border.color: Theme.hover
        radius: 8
    }
    contentItem: ColumnLayout {
        spacing: 12
        focus: true
        Keys.onReturnPressed: question.acceptedByKey()
        Keys.onEnterPressed: question.acceptedByKey()

        Text {
            Layout.fillWidth: true
            text: question.title
            color: Theme.text
            font.family: Theme.font.family
            font.pixelSize: 15
            font.weight: Font.DemiBold
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
        }
        Caption {
            Layout.fillWidth: true
            visible: text !== ""
            text: question.message
            dim: true
            wrapMode: Text.Wrap
        }
        ColumnLayout {
            id: bodyColumn

            visible: children.length > 0
        }
        RowLayout {
            id: buttonRow

            Layout.alignment: Qt.AlignRight
            Layout.topMargin: 6
            spacing: 8
        }
    }
}
