import QtQuick
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property GameFolders game

    width: 620
    title: qsTr("Game files")
    message: qsTr("SAGE maps take their road types and textures from these folders, and from the BIG archives in them. The top one wins, so add the game first and then the mod.")
    onAcceptedByKey: close()
    body: [
        PathList {
            objectName: "game.folders"
            Layout.fillWidth: true
            paths: dialog.game.folders
            emptyText: qsTr("No folder yet.")
            onRemoved: index => dialog.game.remove(index)
        },
        FlatButton {
            objectName: "game.add"
            text: qsTr("Add a game or mod folder…")
            iconName: "create_new_folder"
            filled: true
            onClicked: dialog.game.chooseFolder()
        },
        Heading {
            Layout.topMargin: 14
            text: qsTr("Give this project road types and textures from")
        },
        RowLayout {
            spacing: 8

            FlatButton {
                objectName: "game.apply"
                text: qsTr("These folders")
                enabled: dialog.game.folders.length > 0
                filled: true
                onClicked: dialog.game.applyFolders()
            }
            FlatButton {
                objectName: "game.roads"
                text: qsTr("A Roads.ini…")
                filled: true
                onClicked: dialog.game.chooseRoads()
            }
            FlatButton {
                objectName: "game.textures"
                text: qsTr("A folder of textures…")
                filled: true
                onClicked: dialog.game.chooseTextures()
            }
        }
    ]
    buttons: FlatButton {
        objectName: "game.close"
        text: qsTr("Close")
        primary: true
        onClicked: dialog.close()
    }
}
