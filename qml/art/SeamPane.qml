pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property SeamList seams

    title: qsTr("Seam report")
    buttons: Caption {
        objectName: "seams.summary"
        rightPadding: 6
        text: pane.seams.summary
        color: pane.seams.faults > 0 ? Theme.warning : Theme.dimText
    }

    RowList {
        anchors.fill: parent
        model: pane.seams
        name: pane.title

        delegate: ListRow {
            id: row

            required property string title
            required property string advice
            required property string amount
            required property bool fault

            objectName: "seam." + index
            leftPadding: 10
            rightPadding: 12
            topPadding: 4
            bottomPadding: 4
            text: title
            onClicked: pane.seams.zoomTo(index)

            contentItem: GridLayout {
                columns: 3
                columnSpacing: 8
                rowSpacing: 1

                Icon {
                    size: 14
                    text: row.fault ? "warning" : "check"
                    color: row.fault ? Theme.warning : Theme.disabledText
                }
                Caption {
                    Layout.fillWidth: true
                    dim: !row.fault
                    text: row.title
                    wrapMode: Text.Wrap
                }
                Caption {
                    text: row.amount
                    color: row.fault ? Theme.warning : Theme.dimText
                }
                Caption {
                    Layout.row: 1
                    Layout.column: 1
                    Layout.fillWidth: true
                    visible: row.advice !== ""
                    dim: true
                    wrapMode: Text.Wrap
                    text: row.advice
                }
            }
        }
    }
}
