import QtQuick
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property Exports exports
    required property ActionRegistry actions

    width: 680
    title: qsTr("Exports and your game")
    message: qsTr("The project remembers each file that you export, and writes them all again when you ask.")
    body: [
        PathList {
            objectName: "exports.list"
            Layout.fillWidth: true
            paths: dialog.exports.paths
            titles: dialog.exports.titles
            emptyText: qsTr("Nothing has been exported yet.")
            onRemoved: index => dialog.exports.forget(index)
        },
        CheckButton {
            objectName: "exports.onSave"
            text: qsTr("Export whenever the project is saved")
            ticked: dialog.exports.onSave
            onClicked: dialog.exports.onSave = !ticked
        },
        Heading {
            Layout.topMargin: 14
            text: qsTr("The command that starts your game")
        },
        EntryField {
            id: command

            objectName: "exports.command"
            Layout.fillWidth: true
            Layout.preferredHeight: 26
            value: dialog.exports.gameCommand
            placeholderText: qsTr("./game --track {export}")
            Accessible.name: qsTr("The command that starts your game")
            onTyped: text => dialog.exports.gameCommand = text
        },
        Caption {
            Layout.fillWidth: true
            text: qsTr("It runs in the project's folder, after the exports. {export} and {project} stand for those files, and {stage} for the stage's name. Put double quotes round words with spaces.")
            dim: true
            wrapMode: Text.Wrap
        }
    ]
    buttons: [
        FlatButton {
            objectName: "exports.add"
            text: qsTr("Export as…")
            filled: true
            primary: !again.enabled
            onClicked: formats.open()

            ActionMenu {
                id: formats

                y: -height - 2
                actions: dialog.actions
                actionIds: dialog.actions.idsUnder("file.export.")
            }
        },
        FlatButton {
            id: again

            objectName: "exports.repeat"
            text: qsTr("Export again")
            enabled: dialog.exports.paths.length > 0
            filled: true
            primary: enabled
            onClicked: {
                dialog.close();
                dialog.exports.repeat();
            }
        },
        FlatButton {
            objectName: "exports.run"
            text: qsTr("Run the game")
            enabled: command.text.trim() !== ""
            filled: true
            onClicked: {
                command.finish();
                dialog.close();
                dialog.exports.runGame();
            }
        },
        FlatButton {
            objectName: "exports.close"
            text: qsTr("Close")
            filled: true
            onClicked: dialog.close()
        }
    ]
}
