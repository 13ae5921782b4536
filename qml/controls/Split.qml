import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Chicane.App

// Panes with handles between them. Where the user drags those is remembered under `name`.
SplitView {
    id: split

    required property WindowLayout layout
    required property string name
    // For each pane: its pixels, or below 1 its share, or 0 for the one that fills the rest.
    required property var usualSizes

    readonly property bool across: orientation === Qt.Horizontal
    readonly property real length: across ? width : height
    readonly property var sizes: layout.splits[name]?.length === usualSizes.length ? layout.splits[name] : usualSizes
    readonly property var pixels: fitted(Array.from(sizes, size => size < 1 ? size * length : Number(size)))

    // SplitView lets panes run out of the window rather than make them smaller than they prefer.
    function fitted(wanted: var): var {
        let room = length + 4;
        let slack = 0;
        const least = i => Math.max(0, itemAt(i)?.SplitView[across ? "minimumWidth" : "minimumHeight"] ?? 0);
        for (let i = 0; i < count; ++i) {
            if (itemAt(i).visible) {
                room -= least(i) + 4;
                slack += Math.max(0, wanted[i] - least(i));
            }
        }
        const kept = Math.max(0, Math.min(1, room / Math.max(1, slack)));
        return wanted.map((size, i) => Math.min(size, least(i) + (size - least(i)) * kept));
    }

    function arrange(): void {
        for (let i = 0; i < count; ++i) {
            if (usualSizes[i] > 0)
                itemAt(i).SplitView[across ? "preferredWidth" : "preferredHeight"] = pixels[i];
        }
    }

    function remember(): void {
        layout.keepSplit(name, usualSizes.map((usual, i) => {
            const pane = itemAt(i);
            const size = across ? pane.width : pane.height;
            return usual === 0 || !pane.visible ? sizes[i] : usual < 1 ? size / length : size;
        }));
    }

    onPixelsChanged: arrange()
    onResizingChanged: if (!resizing) remember()
    Component.onCompleted: arrange()

    handle: Rectangle {
        implicitWidth: 4
        implicitHeight: 4
        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Theme.primary : Theme.window
    }
}
