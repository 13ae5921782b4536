import QtQuick
import Chicane.App

Rectangle {
    id: line

    required property BackgroundJob job

    implicitHeight: 4
    radius: 2
    color: Theme.hover
    Accessible.role: Accessible.ProgressBar
    Accessible.name: job.title

    Rectangle {
        width: Math.max(0.02, line.job.done) * parent.width
        height: parent.height
        radius: parent.radius
        color: Theme.primary
    }
}
