import QtQuick

// An entry field whose number can also be dragged sideways, or stepped with Up and Down.
EntryField {
    id: field

    property bool scrubs: true

    // How far the drag has gone since it began.
    signal scrubbed(pixels: real)
    signal scrubEnded(kept: bool)

    function step(event: KeyEvent, direction: int): void {
        event.accepted = scrubs;
        if (!scrubs)
            return;
        finish();
        scrubbed(direction * (event.modifiers & Qt.ShiftModifier ? 50 : 5));
        scrubEnded(true);
        selectAll();
    }

    horizontalAlignment: TextInput.AlignRight
    Keys.onUpPressed: event => step(event, 1)
    Keys.onDownPressed: event => step(event, -1)

    ScrubArea {
        visible: field.scrubs && !field.activeFocus
        onScrubbed: pixels => field.scrubbed(pixels)
        onEnded: kept => field.scrubEnded(kept)
        onTapped: field.edit()
    }
}
