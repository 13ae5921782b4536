import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Chicane.App

// A rule's heading, or one of its findings.
AbstractButton {
    id: row

    required property ProblemModel problems
    required property int index
    required property bool isHeading
    required property string message
    required property string detail
    required property bool isError
    required property bool isWaived
    required property bool unfolded
    required property string fixName
    required property bool opened
    readonly property color ink: isWaived ? Theme.dimText : isError ? Theme.warning : Theme.accent

    objectName: "problem." + index
    leftPadding: isHeading ? 6 : 28
    rightPadding: 12
    topPadding: isHeading ? 1 : 4
    bottomPadding: 1
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: message
    Keys.onReturnPressed: clicked()
    onClicked: problems.open(index)

    background: Rectangle {
        color: {
            if (row.opened)
                return Theme.accentWash;
            if (row.hovered || row.visualFocus)
                return Theme.raised;
            return row.isHeading ? Qt.lighter(Theme.panel, 1.2) : "transparent";
        }
    }
    contentItem: ColumnLayout {
        spacing: 0

        Caption {
            Layout.fillWidth: true
            visible: !row.isHeading
            wrapMode: Text.Wrap
            maximumLineCount: 4
            text: row.message
        }
        RowLayout {
            spacing: 4

            Icon {
                visible: row.isHeading
                text: row.unfolded ? "expand_more" : "chevron_right"
                color: Theme.dimText
            }
            Icon {
                visible: row.isHeading
                size: 15
                text: row.isError ? "error" : "warning"
                color: row.ink
            }
            Caption {
                visible: row.isHeading
                color: row.ink
                text: row.message
            }
            Caption {
                Layout.fillWidth: true
                dim: true
                text: row.detail
            }
            FlatButton {
                objectName: row.objectName + ".fix"
                visible: row.fixName !== ""
                implicitHeight: 22
                iconName: "build"
                iconSize: 12
                text: row.fixName
                onClicked: row.problems.fix(row.index)
            }
            FlatButton {
                objectName: row.objectName + ".waive"
                implicitHeight: 22
                iconName: row.isWaived ? "visibility" : "visibility_off"
                iconSize: 14
                opacity: row.hovered || visualFocus ? 1 : 0.45
                tip: {
                    if (row.isWaived)
                        return row.isHeading ? qsTr("Restore all of these") : qsTr("Restore this problem");
                    return row.isHeading ? qsTr("Turn this rule off for the project") : qsTr("Waive this problem");
                }
                onClicked: row.problems.toggleWaiver(row.index)
            }
        }
    }
}
