import QtQuick

// A drag of it scrubs its field, and a click edits that.
Caption {
    id: label

    required property NumberField field

    dim: true
    wrapMode: Text.Wrap

    ScrubArea {
        visible: label.field?.scrubs ?? false
        onScrubbed: pixels => label.field.scrubbed(pixels)
        onEnded: kept => label.field.scrubEnded(kept)
        onTapped: label.field.edit()
    }
}
