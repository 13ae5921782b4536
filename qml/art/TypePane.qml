import QtQuick
import QtQuick.Layouts
import Chicane.App

// The chosen type's fields, and where it lives.
Rectangle {
    id: pane

    required property Workspace workspace
    readonly property LibraryLinks libraries: workspace.art.libraries
    readonly property bool linked: libraries.home !== ""

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        visible: pane.workspace.art.chosen.exists
        spacing: 0

        InspectorPane {
            Layout.fillWidth: true
            Layout.fillHeight: true
            workspace: pane.workspace
        }
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 1
            color: Theme.line
        }
        Caption {
            objectName: "libraryNote"
            Layout.fillWidth: true
            Layout.margins: 10
            Layout.bottomMargin: 0
            wrapMode: Text.Wrap
            color: pane.libraries.edited ? Theme.accent : Theme.dimText
            text: {
                if (!pane.linked)
                    return qsTr("It belongs to this project. Stored in a library, other projects can link it.");
                if (pane.libraries.edited)
                    return qsTr("Changed here. Store it in %1 or detach it, to keep the changes.").arg(pane.libraries.home);
                return qsTr("It lives in the library %1.").arg(pane.libraries.home);
            }
        }
        RowLayout {
            Layout.margins: 10
            spacing: 6

            FlatButton {
                objectName: "library.storeIn"
                visible: !pane.linked
                text: qsTr("Store in a library")
                iconName: "collections_bookmark"
                iconSize: 15
                filled: true
                onClicked: homes.open()

                NameMenu {
                    id: homes

                    y: -height - 2
                    names: [...pane.libraries.names, qsTr("New library…")]
                    onPicked: index => pane.libraries.storeIn(index)
                }
            }
            FlatButton {
                objectName: "library.store"
                visible: pane.libraries.edited
                text: qsTr("Store")
                iconSize: 15
                primary: true
                onClicked: pane.libraries.storeAtHome()
            }
            FlatButton {
                objectName: "library.revert"
                visible: pane.libraries.edited
                text: qsTr("Revert")
                iconSize: 15
                filled: true
                onClicked: pane.libraries.revert()
            }
            FlatButton {
                objectName: "library.detach"
                visible: pane.linked
                text: qsTr("Detach")
                iconSize: 15
                tip: qsTr("Make it the project's own")
                filled: true
                onClicked: pane.libraries.makeOwn()
            }
        }
    }
}
