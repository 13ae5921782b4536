import QtQuick
import QtQuick.Controls.Basic
import Chicane.App

// Shows `value`, and reports what was typed over it on Enter or on leaving. Escape takes the typing back.
TextField {
    id: field

    required property string value
    property string unit
    property bool flat: false
    property bool dirty: false
    property bool justFocused: false

    signal typed(text: string)

    function showValue(): void {
        dirty = false;
        text = value;
    }

    function edit(): void {
        forceActiveFocus(Qt.MouseFocusReason);
        justFocused = false;
    }

    function finish(): void {
        if (dirty) {
            dirty = false;
            typed(text);
        }
        showValue();
    }

    implicitHeight: 22
    implicitWidth: 60
    padding: 0
    leftPadding: 6
    rightPadding: unit === "" ? 6 : unitLabel.implicitWidth + 10
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    font: Theme.font
    selectionColor: Theme.primary
    selectedTextColor: Theme.primaryText
    placeholderTextColor: Theme.dimText
    selectByMouse: true
    hoverEnabled: true
    autoScroll: activeFocus

    Component.onCompleted: showValue()
    onValueChanged: {
        showValue();
        if (activeFocus)
            selectAll();
    }
    onTextEdited: dirty = true
    // One who came by Tab goes on from here.
    onAccepted: {
        if (focusReason === Qt.TabFocusReason || focusReason === Qt.BacktabFocusReason) {
            finish();
            selectAll();
        } else {
            focus = false;
        }
    }
    onActiveFocusChanged: {
        justFocused = activeFocus;
        if (activeFocus)
            selectAll();
        else
            finish();
    }
    // The click that focuses the field would leave a caret; typing should replace the value.
    onReleased: {
        if (justFocused && selectedText === "")
            selectAll();
        justFocused = false;
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        showValue();
        focus = false;
    }

    background: Rectangle {
        radius: 3
        color: field.flat && !field.activeFocus && !field.hovered ? "transparent" : Theme.window
        border.width: field.activeFocus || field.hovered ? 1 : 0
        border.color: field.activeFocus ? Theme.accent : Theme.hover

        Caption {
            id: unitLabel

            anchors.right: parent.right
            anchors.rightMargin: 6
            anchors.verticalCenter: parent.verticalCenter
            dim: true
            text: field.text === "" ? "" : field.unit
        }
    }
}
