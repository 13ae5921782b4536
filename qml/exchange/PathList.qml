pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Files or folders, each with a button that takes it off the list.
ListView {
    id: list

    required property var paths
    property var titles: []
    property string emptyText

    signal removed(index: int)

    implicitHeight: Math.max(1, Math.min(count, 6)) * 30
    model: paths
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    delegate: RowLayout {
        id: row

        required property int index
        required property string modelData

        width: list.width - 10
        height: 30
        spacing: 10

        Caption {
            Layout.preferredWidth: 220
            visible: list.titles.length > 0
            text: list.titles[row.index] ?? ""
        }
        Caption {
            Layout.fillWidth: true
            text: row.modelData
            dim: list.titles.length > 0
            elide: Text.ElideLeft
        }
        FlatButton {
            objectName: list.objectName + ".remove" + row.index
            iconName: "close"
            iconSize: 16
            tip: qsTr("Take off the list")
            onClicked: list.removed(row.index)
        }
    }

    Caption {
        anchors.fill: parent
        visible: list.count === 0
        text: list.emptyText
    }
}
