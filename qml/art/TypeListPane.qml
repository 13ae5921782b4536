pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Rectangle {
    id: pane

    required property Workspace workspace
    readonly property ArtStudio art: workspace.art

    function rename(): void {
        list.positionViewAtIndex(art.types.chosenRow, ListView.Contain);
        (list.itemAtIndex(art.types.chosenRow) as TypeRow)?.rename();
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 3
        spacing: 4

        Segments {
            objectName: "typeKind"
            Layout.alignment: Qt.AlignHCenter
            buttonPadding: 6
            choices: [qsTr("Roads"), qsTr("Objects"), qsTr("Environments")]
            chosen: pane.art.chosen.kind
            onPicked: index => pane.art.chosen.kind = index
        }
        RowList {
            id: list

            readonly property int chosenRow: pane.art.types.chosenRow

            objectName: "types"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: pane.art.types
            name: qsTr("Types")
            currentIndex: chosenRow
            keyNavigationEnabled: false
            onChosenRowChanged: positionViewAtIndex(chosenRow, ListView.Contain)
            onMenuWanted: (row, inWindow) => {
                pane.art.types.choose(row);
                rowMenu.popupAt(inWindow);
            }
            Keys.onUpPressed: pane.art.types.choose(chosenRow - 1)
            Keys.onDownPressed: pane.art.types.choose(chosenRow + 1)

            delegate: TypeRow {
                width: list.width
                types: pane.art.types
            }

            Caption {
                width: list.width
                padding: 12
                visible: list.count === 0
                dim: true
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("The project has none yet. Add one, or drop images here.")
            }
        }
        RowLayout {
            spacing: 2

            FlatButton {
                objectName: "addType"
                text: qsTr("Add")
                iconName: "add"
                iconSize: 16
                filled: true
                onClicked: addMenu.open()

                ActionMenu {
                    id: addMenu

                    y: -height - 2
                    actions: pane.workspace.actions
                    actionIds: ["art.addImage", "art.paint", "project.linkLibrary", "-", ">"]

                    NameMenu {
                        title: qsTr("Bundled")
                        names: pane.art.types.bundledNames
                        onPicked: index => pane.art.types.addBundled(index)
                    }
                }
            }
            Item {
                Layout.fillWidth: true
            }
            Repeater {
                model: ["art.duplicate", "art.selectUsers", "art.delete"]

                ActionButton {
                    required property string modelData

                    actions: pane.workspace.actions
                    actionId: modelData
                    iconSize: 16
                }
            }
        }
    }
    ImageDrop {
        anchors.fill: parent
        prompt: qsTr("Add to the list")
        onFilesDropped: files => pane.art.types.addImages(files)
    }
    ActionMenu {
        id: rowMenu

        actions: pane.workspace.actions
        actionIds: ["art.rename", "art.duplicate", "art.selectUsers", "-", "art.delete"]
    }
    // A menu takes the focus with it as it closes.
    Timer {
        id: onceClosed

        interval: 0
        onTriggered: pane.rename()
    }
    Question {
        id: question

        property var choices: []
        property int replacement: 0

        function agree(): void {
            close();
            pane.art.types.deleteChosen(replacement);
        }

        objectName: "deleteType"
        title: qsTr("Delete %1?").arg(pane.art.chosen.name)
        onAcceptedByKey: agree()

        body: ChoiceBox {
            objectName: "deleteType.replacement"
            Layout.fillWidth: true
            choices: question.choices
            chosen: question.replacement
            Accessible.name: qsTr("Replacement")
            onActivated: choice => question.replacement = choice
        }
        buttons: [
            FlatButton {
                text: qsTr("Cancel")
                filled: true
                onClicked: question.close()
            },
            FlatButton {
                objectName: "deleteType.delete"
                text: qsTr("Replace and delete")
                primary: true
                onClicked: question.agree()
            }
        ]
    }
    Connections {
        function onRenameWanted(): void {
            onceClosed.start();
        }

        function onReplacementWanted(message: string, choices: var): void {
            question.message = message;
            question.choices = choices;
            question.replacement = 0;
            question.open();
        }

        target: pane.art.types
    }
}
