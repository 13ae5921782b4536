pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Chicane.App

Popup {
    id: finder

    required property CommandSearch commands

    function search(): void {
        commands.search(query.text);
        list.currentIndex = 0;
        list.positionViewAtBeginning();
    }

    function step(rows: int): void {
        list.currentIndex = Math.max(0, Math.min(list.count - 1, list.currentIndex + rows));
    }

    function run(row: int): void {
        if (!commands.canRun(row))
            return;
        close();
        commands.run(row);
    }

    objectName: "palette"
    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: 56
    width: 620
    padding: 8
    modal: true
    focus: true
    onAboutToShow: {
        query.clear();
        query.forceActiveFocus();
        search();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.shade
        opacity: 0.5
    }
    background: Sheet {}
    contentItem: ColumnLayout {
        spacing: 6

        SearchField {
            id: query

            objectName: "palette.query"
            Layout.fillWidth: true
            placeholderText: qsTr("Type a command, or something in the library")
            Accessible.description: (list.currentItem as ListRow)?.text ?? ""
            onTextEdited: finder.search()
            onAccepted: finder.run(list.currentIndex)
            Keys.onPressed: event => {
                const rows = { [Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -10, [Qt.Key_PageDown]: 10 }[event.key];
                event.accepted = rows !== undefined;
                if (event.accepted)
                    finder.step(rows);
            }
        }
        Caption {
            objectName: "palette.none"
            Layout.margins: 10
            visible: list.count === 0
            dim: true
            text: qsTr("Nothing matches.")
        }
        RowList {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: 30 * Math.min(count, 12)
            name: qsTr("Commands")
            activeFocusOnTab: false
            model: finder.commands

            delegate: ListRow {
                id: row

                required property string actionId
                required property string name
                required property string group
                required property string iconName
                required property var keys
                required property bool available
                required property bool ticked

                objectName: "palette." + actionId
                height: 30
                leftPadding: 9
                rightPadding: 12
                focusPolicy: Qt.NoFocus
                text: name
                lit: ListView.isCurrentItem
                onClicked: finder.run(index)

                contentItem: RowLayout {
                    enabled: row.available
                    spacing: 8

                    Icon {
                        Layout.preferredWidth: 18
                        size: 16
                        text: row.iconName
                    }
                    Caption {
                        text: row.name
                    }
                    Icon {
                        visible: row.ticked
                        size: 14
                        text: "check"
                        color: Theme.accent
                    }
                    Caption {
                        Layout.fillWidth: true
                        dim: true
                        text: row.group
                    }
                    Caption {
                        dim: true
                        text: row.keys.join("   ")
                    }
                }
            }
        }
    }
}
