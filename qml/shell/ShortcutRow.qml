pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

// An action and its keys. Tab reaches the buttons of the current row only.
ListRow {
    id: row

    required property ShortcutList shortcuts
    required property string actionId
    required property string name
    required property string group
    required property var keys
    required property bool customised
    required property int awaited

    signal keyWanted(button: Item, place: int)

    objectName: "keys." + actionId
    height: 28
    leftPadding: 8
    rightPadding: 12
    text: name
    restingColour: index % 2 === 0 ? Theme.stripe : "transparent"
    onDoubleClicked: keyWanted(row, 0)
    Keys.onReturnPressed: keyWanted(row, 0)
    Accessible.description: keys.join(", ")

    contentItem: RowLayout {
        spacing: 4

        Caption {
            rightPadding: 4
            text: row.name
            color: row.customised ? Theme.accent : Theme.text
        }
        Caption {
            Layout.fillWidth: true
            dim: true
            text: row.group
        }
        Repeater {
            model: row.keys.length

            Row {
                id: chip

                required property int index
                readonly property string key: row.keys[index] ?? ""

                FlatButton {
                    objectName: row.objectName + "." + chip.index
                    implicitHeight: 22
                    tabStop: row.ListView.isCurrentItem
                    filled: true
                    lit: row.awaited === chip.index
                    text: lit ? qsTr("Press a key") : chip.key
                    Accessible.name: qsTr("Change %1 for “%2”").arg(chip.key).arg(row.name)
                    onClicked: row.keyWanted(this, chip.index)
                }
                FlatButton {
                    objectName: row.objectName + ".remove" + chip.index
                    tabStop: row.ListView.isCurrentItem
                    iconName: "close"
                    iconSize: 12
                    tip: qsTr("Remove %1").arg(chip.key)
                    onClicked: row.shortcuts.removeKey(row.index, chip.index)
                }
            }
        }
        FlatButton {
            objectName: row.objectName + ".add"
            implicitHeight: 22
            tabStop: row.ListView.isCurrentItem
            lit: row.awaited === row.keys.length
            text: lit ? qsTr("Press a key") : ""
            iconName: lit ? "" : "add"
            iconSize: 14
            tip: qsTr("Add a key")
            onClicked: row.keyWanted(this, row.keys.length)
        }
        FlatButton {
            objectName: row.objectName + ".restore"
            tabStop: row.ListView.isCurrentItem
            enabled: row.customised
            opacity: enabled ? 1 : 0
            iconName: "settings_backup_restore"
            iconSize: 14
            tip: qsTr("Restore the default")
            onClicked: row.shortcuts.restore(row.index)
        }
    }
}
