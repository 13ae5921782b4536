pragma ComponentBehavior: Bound
import QtQuick
import QtQml.Models
import Chicane.App

ActionMenu {
    id: file

    required property Workspace workspace

    title: qsTr("File")
    actions: workspace.actions
    actionIds: ["file.new", "file.open", ">", "file.recover", "file.sample.coast", "file.sample.night", "file.sample.town", "-", "file.save", "file.saveAs", "-", ">", "file.exportAgain", "file.runGame", "file.exports", "file.gameFiles", "-", "file.quit"]

    ActionMenu {
        id: recent

        title: qsTr("Open recent")
        actions: file.actions
        enabled: count > 0

        Instantiator {
            model: file.workspace.files.recent
            onObjectAdded: (index, entry) => recent.insertItem(index, entry)
            onObjectRemoved: (index, entry) => recent.removeItem(entry)

            MenuEntry {
                required property string modelData

                text: modelData
                elide: Text.ElideMiddle
                onTriggered: file.workspace.files.openRecent(modelData)
            }
        }
    }
    ActionMenu {
        title: qsTr("Export")
        actions: file.actions
        actionIds: file.actions.idsUnder("file.export.")
    }
}
