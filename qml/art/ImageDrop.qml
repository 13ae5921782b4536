import QtQuick
import Chicane.App

DropArea {
    id: area

    required property string prompt

    signal filesDropped(files: var)

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        drop.accept(Qt.CopyAction);
        filesDropped(drop.urls);
    }

    Rectangle {
        anchors.fill: parent
        visible: area.containsDrag
        color: Theme.scrim
        border.color: Theme.accent
        border.width: 2
        radius: 4

        Caption {
            anchors.centerIn: parent
            text: area.prompt
            color: Theme.accent
        }
    }
}
