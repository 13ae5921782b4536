import QtQuick

// Turns a sideways drag into a distance: a tenth as much with Shift, and ten times as much with Ctrl.
MouseArea {
    id: area

    property bool scrubbing: false
    property bool dragged: false
    property real lastX: 0
    property real pixels: 0

    signal scrubbed(pixels: real)
    signal ended(kept: bool)
    signal tapped

    function end(kept: bool): void {
        if (!scrubbing)
            return;
        scrubbing = false;
        focus = false;
        ended(kept);
    }

    function cancels(event: KeyEvent): bool {
        return scrubbing && (event.key === Qt.Key_Escape || event.matches(StandardKey.Undo));
    }

    anchors.fill: parent
    cursorShape: Qt.SizeHorCursor
    preventStealing: true
    onPressed: mouse => {
        dragged = false;
        lastX = mouse.x;
        pixels = 0;
    }
    onPositionChanged: mouse => {
        if (!dragged && Math.abs(mouse.x - lastX) > 3) {
            forceActiveFocus();
            dragged = scrubbing = true;
        }
        if (!scrubbing)
            return;
        const gearing = mouse.modifiers & Qt.ShiftModifier ? 0.1 : mouse.modifiers & Qt.ControlModifier ? 10 : 1;
        pixels += (mouse.x - lastX) * gearing;
        lastX = mouse.x;
        scrubbed(pixels);
    }
    onReleased: dragged ? end(true) : tapped()
    onCanceled: end(false)
    onActiveFocusChanged: if (!activeFocus) end(false)
    Keys.onShortcutOverride: event => event.accepted = cancels(event)
    Keys.onPressed: event => {
        event.accepted = cancels(event);
        if (event.accepted)
            end(false);
    }
}
