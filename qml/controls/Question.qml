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
    width: Math.max(460, buttonRow.implicitWidth + 2 * padding)
    padding: 20
    modal: true
    focus: true
    closePolicy: Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    background: Sheet {}
    contentItem: ColumnLayout {
        spacing: 12
        focus: true
        Keys.onReturnPressed: question.acceptedByKey()
        Keys.onEnterPressed: question.acceptedByKey()
        Accessible.role: Accessible.Dialog
        Accessible.name: question.title
        Accessible.description: question.message

        Title {
            Layout.fillWidth: true
            text: question.title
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
