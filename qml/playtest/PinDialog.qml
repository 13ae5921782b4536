import QtQuick
import QtQuick.Layouts
import Chicane.App

// Asks about a pin that has just been stored.
Question {
    id: dialog

    required property PinList pins
    // A tester with a gamepad can drive on, and leave the note for later.
    required property bool resumed
    property string name

    title: qsTr("Pinned. What is wrong here?")
    onOpened: note.forceActiveFocus()
    onResumedChanged: if (resumed) close()
    onAcceptedByKey: close()
    onAboutToHide: note.finish()
    body: [
        EntryField {
            id: note

            objectName: "pin.note"
            Layout.fillWidth: true
            value: ""
            placeholderText: qsTr("Note")
            Accessible.name: placeholderText
            onTyped: text => {
                value = text;
                dialog.pins.setNote(dialog.name, text);
            }
        },
        Segments {
            id: severity

            objectName: "pin.severity"
            choices: dialog.pins.severities
            chosen: 1
            onPicked: index => {
                chosen = index;
                dialog.pins.setSeverity(dialog.name, index);
            }
        }
    ]
    buttons: FlatButton {
        objectName: "pin.done"
        text: qsTr("Done")
        primary: true
        onClicked: dialog.close()
    }

    Connections {
        function onPinned(name: string): void {
            note.finish();
            dialog.name = name;
            note.value = "";
            severity.chosen = 1;
            dialog.open();
        }

        target: dialog.pins
    }
}
