import QtQuick
import QtQuick.Layouts
import Chicane.App

Panel {
    id: pane

    required property Workspace workspace

    title: qsTr("Profile")
    buttons: Caption {
        rightPadding: 6
        text: profile.readings
        color: Theme.camera
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.bottomMargin: 4
        spacing: 0

        ProfileView {
            id: profile

            objectName: "profile"
            Layout.fillWidth: true
            Layout.fillHeight: true
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: pane.title
        }
        SpanLaneView {
            objectName: "lanes"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(Math.min(fullHeight, pane.height * 0.42))
            workspace: pane.workspace
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Spans")
            profile: profile
        }
    }
}
