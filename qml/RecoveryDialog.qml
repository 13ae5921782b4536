pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property RecoveryOffer offer

    objectName: "recovery"
    width: 620
    visible: offer.showing
    title: qsTr("Recover unsaved work")
    message: list.count > 0 ? qsTr("Chicane ended before this was saved. It is kept until you recover or delete it, and the File menu shows it again.") : qsTr("No unsaved work has been left behind.")
    onClosed: if (offer.showing) offer.close()
    body: ListView {
        id: list

        Layout.fillWidth: true
        implicitHeight: Math.min(count, 6) * 46
        model: dialog.offer
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}
        delegate: RowLayout {
            id: row

            required property int index
            required property string name
            required property string detail

            width: list.width
            height: 46
            spacing: 8

            Column {
                Layout.fillWidth: true

                Caption {
                    objectName: "recovery.name" + row.index
                    width: parent.width
                    text: row.name
                }
                Caption {
                    width: parent.width
                    text: row.detail
                    dim: true
                    elide: Text.ElideMiddle
                }
            }
            FlatButton {
                objectName: "recovery.delete" + row.index
                text: qsTr("Delete…")
                filled: true
                onClicked: dialog.offer.remove(row.index)
            }
            FlatButton {
                objectName: "recovery.recover" + row.index
                text: qsTr("Recover")
                primary: true
                onClicked: dialog.offer.recover(row.index)
            }
        }
    }
    buttons: FlatButton {
        objectName: "recovery.close"
        text: list.count > 0 ? qsTr("Later") : qsTr("Close")
        filled: true
        onClicked: dialog.offer.close()
    }
}
