pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property Playtest playtest
    readonly property ControlMap controls: playtest.controls

    width: 560
    title: qsTr("Keys and gamepad")
    message: controls.gamepad === "" ? qsTr("Click a control to change it. A gamepad can be plugged in at any time.") : qsTr("Click a control to change it. The gamepad is %1.").arg(controls.gamepad)
    onClosed: controls.stopListening()
    onAcceptedByKey: close()
    body: Repeater {
        model: dialog.visible ? dialog.controls : null

        RowLayout {
            id: row

            required property int index
            required property string title
            required property string keys
            required property string pad
            required property bool awaitsKey
            required property bool awaitsPad

            Caption {
                Layout.fillWidth: true
                text: row.title
            }
            FlatButton {
                objectName: "control" + row.index + ".key"
                Layout.preferredWidth: 150
                implicitHeight: 22
                filled: true
                lit: row.awaitsKey
                text: lit ? qsTr("Press a key") : row.keys
                Accessible.name: qsTr("%1, key: %2").arg(row.title).arg(text)
                onClicked: dialog.controls.listen(row.index, false)
            }
            FlatButton {
                objectName: "control" + row.index + ".pad"
                Layout.preferredWidth: 150
                implicitHeight: 22
                filled: true
                lit: row.awaitsPad
                text: lit ? qsTr("Press or push") : row.pad
                Accessible.name: qsTr("%1, gamepad: %2").arg(row.title).arg(text)
                onClicked: dialog.controls.listen(row.index, true)
            }
        }
    }
    buttons: [
        FlatButton {
            objectName: "controls.defaults"
            text: qsTr("Restore the defaults")
            filled: true
            onClicked: dialog.controls.restoreDefaults()
        },
        FlatButton {
            objectName: "controls.done"
            text: qsTr("Done")
            primary: true
            onClicked: dialog.close()
        }
    ]

    Connections {
        function onControlsRequested(): void {
            dialog.open();
        }

        target: dialog.playtest
    }
}
