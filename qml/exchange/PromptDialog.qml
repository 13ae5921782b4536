import QtQuick
import QtQuick.Layouts
import Chicane.App

// Enter never agrees to anything here: it may be left over from the key that led to the question.
Question {
    id: dialog

    required property Prompt prompt

    width: 620
    z: 1
    visible: prompt.showing
    title: prompt.title
    message: prompt.message
    onAcceptedByKey: if (prompt.onlyTells) prompt.dismiss()
    onClosed: if (prompt.showing) prompt.dismiss()
    body: LineList {
        objectName: "prompt.lines"
        Layout.fillWidth: true
        Layout.maximumHeight: 280
        lines: dialog.prompt.lines
    }
    buttons: [
        FlatButton {
            objectName: "prompt.other"
            visible: dialog.prompt.otherOffer !== ""
            text: dialog.prompt.otherOffer
            filled: true
            onClicked: dialog.prompt.acceptOther()
        },
        FlatButton {
            objectName: "prompt.accept"
            visible: dialog.prompt.offer !== ""
            text: dialog.prompt.offer
            filled: true
            onClicked: dialog.prompt.accept()
        },
        FlatButton {
            objectName: "prompt.dismiss"
            text: dialog.prompt.onlyTells ? qsTr("Close") : qsTr("Cancel")
            filled: true
            primary: dialog.prompt.onlyTells
            onClicked: dialog.prompt.dismiss()
        }
    ]
}
