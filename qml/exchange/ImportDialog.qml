pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

Question {
    id: dialog

    required property RouteImport routes

    function finishTyping(): void {
        tolerance.finish();
        factor.finish();
        gap.finish();
    }

    width: Math.min(1080, parent.width - 40)
    visible: routes.showing
    title: qsTr("Import %1").arg(routes.fileName)
    onOpened: importButton.forceActiveFocus()
    onClosed: if (routes.showing) routes.dismiss()
    body: RowLayout {
        spacing: 16

        FitView {
            objectName: "import.view"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(600, dialog.parent.height - 110)
            source: dialog.routes

            Row {
                x: 12
                y: 10
                spacing: 14

                Caption {
                    text: qsTr("Source")
                    color: Theme.camera
                }
                Caption {
                    text: qsTr("Fitted road")
                    color: Theme.accent
                }
                Caption {
                    text: qsTr("Nodes")
                }
            }
            ProgressLine {
                anchors.bottom: parent.bottom
                width: parent.width
                visible: job.running
                job: dialog.routes.job
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 260
            spacing: 8

            GridLayout {
                columns: 2

                NumberLabel {
                    Layout.preferredWidth: 130
                    text: qsTr("Tolerance")
                    field: tolerance
                }
                NumberField {
                    id: tolerance

                    objectName: "import.tolerance"
                    Layout.fillWidth: true
                    value: dialog.routes.tolerance
                    unit: qsTr("m")
                    placeholderText: qsTr("Automatic")
                    Accessible.name: qsTr("Tolerance")
                    onTyped: text => dialog.routes.typeTolerance(text)
                    onScrubbed: pixels => dialog.routes.scrub(RouteImport.Tolerance, pixels)
                    onScrubEnded: kept => dialog.routes.endScrub(kept)
                }
                NumberLabel {
                    text: qsTr("Scale")
                    field: factor
                }
                NumberField {
                    id: factor

                    objectName: "import.scale"
                    Layout.fillWidth: true
                    value: dialog.routes.scale
                    unit: "×"
                    Accessible.name: qsTr("Scale")
                    onTyped: text => dialog.routes.typeScale(text)
                    onScrubbed: pixels => dialog.routes.scrub(RouteImport.Scale, pixels)
                    onScrubEnded: kept => dialog.routes.endScrub(kept)
                }
                NumberLabel {
                    visible: dialog.routes.hasEnds
                    text: qsTr("Close gaps up to")
                    field: gap
                }
                NumberField {
                    id: gap

                    objectName: "import.closeWithin"
                    Layout.fillWidth: true
                    visible: dialog.routes.hasEnds
                    value: dialog.routes.closeWithin
                    unit: qsTr("m")
                    Accessible.name: qsTr("Close gaps up to")
                    onTyped: text => dialog.routes.typeCloseWithin(text)
                    onScrubbed: pixels => dialog.routes.scrub(RouteImport.CloseWithin, pixels)
                    onScrubEnded: kept => dialog.routes.endScrub(kept)
                }
            }
            CheckButton {
                objectName: "import.join"
                visible: dialog.routes.hasParts
                text: qsTr("Join the parts into one stage")
                ticked: dialog.routes.joinParts
                onClicked: {
                    dialog.finishTyping();
                    dialog.routes.joinParts = !ticked;
                }
            }
            FlatButton {
                objectName: "import.close"
                visible: dialog.routes.gapToClose > 0
                text: qsTr("Close the gap of %1 m").arg(dialog.routes.gapToClose)
                iconName: "all_inclusive"
                onClicked: dialog.routes.typeCloseWithin(String(dialog.routes.gapToClose))
            }
            Caption {
                objectName: "import.problem"
                Layout.fillWidth: true
                visible: text !== ""
                text: dialog.routes.problem
                color: Theme.warning
                wrapMode: Text.Wrap
            }
            Heading {
                Layout.topMargin: 10
                text: qsTr("Result")
            }
            LineList {
                objectName: "import.findings"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 40
                opacity: dialog.routes.ready ? 1 : 0.4
                lines: dialog.routes.findings
            }
        }
    }
    buttons: [
        FlatButton {
            objectName: "import.cancel"
            text: qsTr("Cancel")
            filled: true
            onClicked: dialog.routes.dismiss()
        },
        FlatButton {
            id: importButton

            objectName: "import.accept"
            text: qsTr("Import")
            enabled: dialog.routes.ready || dialog.routes.job.running
            primary: true
            onClicked: {
                const problem = dialog.routes.problem;
                dialog.finishTyping();
                if (dialog.routes.problem === "" || dialog.routes.problem === problem)
                    dialog.routes.accept();
            }
        }
    ]
}
