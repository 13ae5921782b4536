pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace

    title: qsTr("Inspector")

    Flickable {
        anchors.fill: parent
        contentHeight: rows.height + 8
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        Column {
            id: rows

            x: 10
            width: pane.width - 22

            Repeater {
                // Each workspace has an inspector, and only one need follow the selection.
                model: pane.visible ? pane.workspace.inspector : null

                FieldRow {
                    width: rows.width
                    labelWidth: Math.round(width * 0.39)
                    fields: pane.workspace.inspector
                }
            }
        }
    }
}
