import QtQuick
import QtQuick.Layouts
import Chicane.App

Rectangle {
    id: bar

    required property StatusLine status
    readonly property bool alarmed: status.warning && status.message !== ""

    implicitHeight: 26
    color: alarmed ? Theme.warningWash : Theme.window

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 10
        spacing: 8

        Icon {
            visible: bar.status.message !== ""
            size: 15
            text: bar.alarmed ? "error_outline" : "check"
            color: bar.alarmed ? Theme.warning : Theme.accent
        }
        Caption {
            objectName: "status"
            Layout.fillWidth: true
            dim: bar.status.message === ""
            text: dim ? bar.status.hint : bar.status.message
        }
        Caption {
            dim: true
            rightPadding: 12
            text: bar.status.cursor
        }
        Caption {
            visible: !bar.status.stageEmpty
            text: bar.status.stage
        }
        Caption {
            objectName: "drivingTime"
            visible: !bar.status.stageEmpty && bar.status.drivingTime !== ""
            text: qsTr("· %1").arg(bar.status.drivingTime)
        }
    }
}
