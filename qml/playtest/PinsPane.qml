pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace
    readonly property PinList pins: workspace.playtest.pins

    title: qsTr("Bug pins")
    buttons: Repeater {
        model: ["playtest.exportReport", "playtest.exportPins"]

        ActionButton {
            required property string modelData

            actions: pane.workspace.actions
            actionId: modelData
            iconSize: 15
        }
    }

    Caption {
        id: remark

        x: 10
        width: parent.width - 20
        height: text === "" ? 0 : implicitHeight + 6
        wrapMode: Text.Wrap
        maximumLineCount: 4
        text: pane.pins.remark !== "" || list.count > 0 ? pane.pins.remark : qsTr("Pin a bug while you drive. The pin keeps the place, the picture and the replay.")
        color: pane.pins.remark === "" ? Theme.dimText : Theme.accent
    }
    RowList {
        id: list

        anchors.fill: parent
        anchors.topMargin: remark.height
        name: pane.title
        onMenuWanted: (row, inWindow) => rowMenu.offer(itemAtIndex(row), inWindow)
        spacing: 8
        model: pane.pins

        ButtonMenu {
            id: rowMenu
        }

        delegate: ColumnLayout {
            id: row

            required property int index
            required property string name
            required property string where
            required property string note
            required property int severity
            required property bool fixed
            required property bool onRoad

            width: list.width - 8
            spacing: 2

            RowLayout {
                Layout.leftMargin: 10
                spacing: 2

                Caption {
                    Layout.fillWidth: true
                    text: row.where
                    color: row.fixed ? Theme.dimText : Theme.warning
                }
                FlatButton {
                    objectName: "pin" + row.index + ".open"
                    implicitHeight: 22
                    text: qsTr("Show")
                    tip: qsTr("See what the tester saw, on the stage as it was")
                    filled: true
                    onClicked: pane.pins.open(row.name)
                }
                FlatButton {
                    objectName: "pin" + row.index + ".retest"
                    implicitHeight: 22
                    enabled: row.onRoad
                    text: qsTr("Retest")
                    tip: qsTr("Drive today's stage from just before it")
                    filled: true
                    onClicked: pane.pins.retest(row.name)
                }
                FlatButton {
                    objectName: "pin" + row.index + ".fixed"
                    implicitHeight: 22
                    text: qsTr("Fixed")
                    iconName: row.fixed ? "check_box" : "check_box_outline_blank"
                    iconSize: 15
                    onClicked: pane.pins.setFixed(row.name, !row.fixed)
                }
            }
            RowLayout {
                Layout.leftMargin: 10
                spacing: 2

                EntryField {
                    objectName: "pin" + row.index + ".note"
                    Layout.fillWidth: true
                    value: row.note
                    placeholderText: qsTr("Note")
                    Accessible.name: placeholderText
                    onTyped: text => pane.pins.setNote(row.name, text)
                }
                ChoiceBox {
                    Layout.preferredWidth: 96
                    choices: pane.pins.severities
                    chosen: row.severity
                    Accessible.name: qsTr("Severity")
                    onActivated: index => pane.pins.setSeverity(row.name, index)
                }
                FlatButton {
                    objectName: "pin" + row.index + ".delete"
                    iconName: "delete"
                    iconSize: 14
                    tip: qsTr("Delete the pin…")
                    onClicked: pane.pins.remove(row.name)
                }
            }
        }
    }
}
