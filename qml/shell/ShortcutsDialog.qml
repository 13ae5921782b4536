pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property ShortcutList shortcuts
    property bool confirming: false
    property Item asker

    function listen(button: Item, row: int, place: int): void {
        asker = button;
        shortcuts.listen(row, place);
        listener.forceActiveFocus();
    }

    objectName: "keys"
    width: 760
    title: qsTr("Keyboard shortcuts")
    message: qsTr("Click a key to change it. The wheel zooms, the right or middle button pans, and a right click opens a menu. The keys that drive are under Play.")
    onAboutToShow: {
        confirming = false;
        query.clear();
        query.forceActiveFocus();
        shortcuts.search("");
    }
    onClosed: shortcuts.cancel()
    body: [
        SearchField {
            id: query

            objectName: "keys.query"
            Layout.fillWidth: true
            placeholderText: qsTr("Find a command or a key")
            onTextEdited: {
                dialog.shortcuts.search(text);
                list.positionViewAtBeginning();
            }
            Keys.onDownPressed: list.forceActiveFocus()
        },
        RowList {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(520, dialog.parent.height - 290)
            name: dialog.title
            model: dialog.shortcuts

            delegate: ShortcutRow {
                shortcuts: dialog.shortcuts
                onKeyWanted: (button, place) => dialog.listen(button, index, place)
            }
        },
        RowLayout {
            id: listener

            Layout.minimumHeight: 32
            spacing: 8
            onActiveFocusChanged: if (!activeFocus && dialog.shortcuts.listening) dialog.shortcuts.cancel()
            Keys.onShortcutOverride: event => event.accepted = dialog.shortcuts.listening || dialog.shortcuts.clashing
            Keys.onPressed: event => {
                event.accepted = dialog.shortcuts.listening || event.key === Qt.Key_Escape;
                if (!event.accepted)
                    return;
                if (dialog.shortcuts.clashing)
                    dialog.shortcuts.cancel();
                dialog.shortcuts.offer(event.key, event.modifiers);
                if (!dialog.shortcuts.listening)
                    (dialog.shortcuts.clashing ? keep : dialog.asker?.visible ? dialog.asker : list).forceActiveFocus();
            }

            Caption {
                objectName: "keys.notice"
                Layout.fillWidth: true
                wrapMode: Text.Wrap
                text: dialog.shortcuts.notice
                color: dialog.shortcuts.clashing ? Theme.warning : Theme.accent
                Accessible.role: Accessible.AlertMessage
                Accessible.name: text
            }
            FlatButton {
                objectName: "keys.force"
                visible: dialog.shortcuts.clashing
                text: qsTr("Take it over")
                filled: true
                onClicked: {
                    list.forceActiveFocus();
                    dialog.shortcuts.force();
                }
            }
            FlatButton {
                id: keep

                objectName: "keys.keep"
                visible: dialog.shortcuts.clashing
                text: qsTr("Leave it")
                filled: true
                onClicked: {
                    list.forceActiveFocus();
                    dialog.shortcuts.cancel();
                }
            }
        }
    ]
    buttons: [
        FlatButton {
            objectName: "keys.restoreAll"
            text: dialog.confirming ? qsTr("Click again to lose all your changes") : qsTr("Restore the defaults")
            filled: true
            lit: dialog.confirming
            onClicked: {
                if (dialog.confirming)
                    dialog.shortcuts.restoreAll();
                dialog.confirming = !dialog.confirming;
            }
        },
        FlatButton {
            objectName: "keys.close"
            text: qsTr("Close")
            primary: true
            onClicked: dialog.close()
        }
    ]
}
