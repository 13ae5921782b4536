pragma ComponentBehavior: Bound
import QtQuick
import Chicane.App

// Makes the actions' keys work.
Repeater {
    id: keys

    required property Workspace workspace

    model: workspace.actions.idsWithKeys

    Item {
        id: binding

        required property string modelData
        readonly property CommandAction command: keys.workspace.actions.find(modelData)

        Shortcut {
            sequences: binding.command.sequences
            enabled: keys.workspace.shell.keyWorksIn(binding.modelData, keys.workspace.shell.openWorkspace)
            onActivated: binding.command.trigger()
            onActivatedAmbiguously: keys.workspace.shell.shortcuts.reportClash(binding.modelData)
        }
    }
}
