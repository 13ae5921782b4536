import QtQuick
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property BackgroundJob job

    z: 1
    visible: job.running
    title: job.title
    onClosed: job.abandon()
    body: ProgressLine {
        objectName: "job.progress"
        Layout.fillWidth: true
        job: dialog.job
    }
    buttons: FlatButton {
        objectName: "job.cancel"
        text: qsTr("Cancel")
        filled: true
        onClicked: dialog.job.abandon()
    }
}
