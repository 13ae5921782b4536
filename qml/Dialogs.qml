pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

// The window's own questions and messages.
Item {
    id: dialogs

    required property Workspace workspace

    function reply(answer: int): void {
        unsaved.close();
        workspace.files.answer(answer);
    }

    anchors.fill: parent

    Connections {
        function onUnsavedWorkInTheWay(): void {
            unsaved.open();
        }

        function onFailed(title: string, message: string): void {
            failure.title = title;
            failure.message = message;
            failure.open();
        }

        target: dialogs.workspace.files
    }
    Connections {
        function onKeysRequested(): void {
            keys.open();
        }

        target: dialogs.workspace
    }
    Connections {
        function onRequested(): void {
            exportsDialog.open();
        }

        target: dialogs.workspace.files.exports
    }
    Connections {
        function onRequested(): void {
            gameFilesDialog.open();
        }

        target: dialogs.workspace.files.gameFolders
    }

    DropArea {
        id: dropArea

        anchors.fill: parent
        keys: ["text/uri-list"]
        onDropped: drop => {
            dialogs.workspace.files.openDropped(drop.urls);
            drop.accept(Qt.CopyAction);
        }

        Rectangle {
            anchors.fill: parent
            visible: dropArea.containsDrag
            color: Theme.scrim
            border.color: Theme.accent
            border.width: 2

            Caption {
                anchors.centerIn: parent
                text: qsTr("Drop a file to open it, or a Roads.ini or a game folder to use its road types")
            }
        }
    }
    ImportDialog {
        routes: dialogs.workspace.files.routeImport
    }
    ExportsDialog {
        id: exportsDialog

        exports: dialogs.workspace.files.exports
        actions: dialogs.workspace.actions
    }
    GameFilesDialog {
        id: gameFilesDialog

        game: dialogs.workspace.files.gameFolders
    }
    RecoveryDialog {
        offer: dialogs.workspace.files.recoveryOffer
    }
    JobDialog {
        job: dialogs.workspace.files.job
    }
    PromptDialog {
        prompt: dialogs.workspace.files.prompt
    }
    Question {
        id: unsaved

        objectName: "unsaved"
        title: qsTr("Save the changes to %1?").arg(dialogs.workspace.files.name)
        message: dialogs.workspace.files.atStake
        onAcceptedByKey: dialogs.reply(ProjectFiles.Save)
        buttons: [
            FlatButton {
                objectName: "unsaved.discard"
                text: qsTr("Don't save")
                filled: true
                onClicked: dialogs.reply(ProjectFiles.Discard)
            },
            FlatButton {
                objectName: "unsaved.cancel"
                text: qsTr("Cancel")
                filled: true
                onClicked: dialogs.reply(ProjectFiles.Cancel)
            },
            FlatButton {
                objectName: "unsaved.save"
                padding: 20
                text: qsTr("Save")
                primary: true
                onClicked: dialogs.reply(ProjectFiles.Save)
            }
        ]
    }
    Question {
        id: failure

        objectName: "failure"
        z: 1
        onAcceptedByKey: close()
        buttons: FlatButton {
            objectName: "failure.close"
            text: qsTr("Close")
            primary: true
            onClicked: failure.close()
        }
    }
    ShortcutsDialog {
        id: keys

        shortcuts: dialogs.workspace.shell.shortcuts
    }
}
