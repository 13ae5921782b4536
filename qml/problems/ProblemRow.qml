import QtQuick
import QtQuick.Layouts
import Chicane.App

// A rule's heading, or one of its findings.
ListRow {
    id: row

    required property ProblemModel problems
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
    text: message
    lit: opened
    restingColour: isHeading ? Theme.stripe : "transparent"
    onClicked: problems.open(index)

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
                tabStop: row.ListView.isCurrentItem
                visible: row.fixName !== ""
                implicitHeight: 22
                iconName: "build"
                iconSize: 12
                text: row.fixName
                onClicked: row.problems.fix(row.index)
            }
            FlatButton {
                objectName: row.objectName + ".waive"
                tabStop: row.ListView.isCurrentItem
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
