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
    readonly property var pixels: Array.from(sizes, size => size < 1 ? size * length : Number(size))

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
