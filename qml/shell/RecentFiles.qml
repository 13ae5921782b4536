pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

ColumnLayout {
    id: recent

    required property Workspace workspace

    spacing: 8

    Heading {
        id: heading

        text: qsTr("Recent files")
    }
    RowList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        name: heading.text
        model: recent.workspace.shell.welcome.recent

        delegate: ListRow {
            id: row

            required property var modelData

            objectName: "welcome.recent." + index
            padding: 5
            text: modelData.name
            onClicked: recent.workspace.files.openRecent(modelData.path)

            contentItem: Column {
                Caption {
                    width: parent.width
                    text: row.text
                    elide: Text.ElideMiddle
                }
                Caption {
                    width: parent.width
                    dim: true
                    text: row.modelData.folder
                    elide: Text.ElideLeft
                }
            }
        }

        Caption {
            width: list.width
            visible: list.count === 0
            dim: true
            wrapMode: Text.Wrap
            text: qsTr("None yet. Open a project, a SAGE map or a real road, or drop one on this window.")
        }
    }
    ActionButton {
        objectName: "welcome.open"
        Layout.fillWidth: true
        actions: recent.workspace.actions
        actionId: "file.open"
        text: command.text
        filled: true
    }
}
