pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

// One row of a FieldModel: a label, and the control that suits its kind. Rows are reused for other kinds.
RowLayout {
    id: row

    required property FieldModel fields
    required property int index
    required property int kind
    required property string key
    required property string label
    required property string text
    required property real number
    required property string unit
    required property real from
    required property real to
    required property var choices
    required property string tip
    required property bool removable

    readonly property bool heading: kind === FieldModel.Heading
    readonly property bool numeric: kind === FieldModel.Number || kind === FieldModel.Slider
    property real labelWidth: 96

    height: Math.max(26, implicitHeight + 2) + (heading && index > 0 ? 8 : 0)
    spacing: 8

    OnceWanted {
        id: title

        wanted: row.heading

        Heading {
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignBottom
            Layout.bottomMargin: 6
            visible: title.wanted
            text: row.label
            color: Theme.text
            wrapMode: Text.Wrap
            elide: Text.ElideNone
        }
    }
    NumberLabel {
        objectName: row.key + ".label"
        Layout.preferredWidth: row.labelWidth
        visible: !row.heading && row.kind !== FieldModel.Button && row.kind !== FieldModel.Menu
        text: row.label
        field: entry.item as NumberField
        elide: Text.ElideNone

        HoverHandler {
            id: labelHover
        }
        Tip {
            wanted: labelHover.hovered && row.tip !== ""
            text: row.tip
        }
    }
    OnceWanted {
        id: slider

        wanted: row.kind === FieldModel.Slider

        ValueSlider {
            objectName: row.key + ".slider"
            Layout.fillWidth: true
            visible: slider.wanted
            from: row.from
            to: row.to
            // Naming the ends makes the value settle again after they have changed.
            value: Math.max(from, Math.min(to, row.number))
            focusPolicy: Qt.NoFocus // The field beside it takes the keys.
            Accessible.name: row.label
            onMoved: {
                row.fields.slide(row.index, value);
                if (!pressed)
                    row.fields.endSliding(true);
            }
            onPressedChanged: {
                if (pressed) {
                    row.forceActiveFocus();
                } else {
                    row.fields.endSliding(true);
                    value = Qt.binding(() => Math.max(from, Math.min(to, row.number)));
                }
            }
        }
    }
    OnceWanted {
        id: entry

        wanted: row.numeric || row.kind === FieldModel.Text

        NumberField {
            objectName: row.key
            Layout.fillWidth: row.kind !== FieldModel.Slider
            Layout.preferredWidth: row.unit === "" ? 48 : 68
            visible: entry.wanted
            scrubs: row.numeric
            value: row.text
            unit: row.unit
            placeholderText: row.kind === FieldModel.Text ? "" : qsTr("Mixed")
            horizontalAlignment: row.kind === FieldModel.Text ? TextInput.AlignLeft : TextInput.AlignRight
            Accessible.name: row.label
            Accessible.description: row.unit
            onTyped: text => row.fields.type(row.index, text)
            onScrubbed: pixels => row.fields.scrub(row.index, pixels)
            onScrubEnded: kept => row.fields.endSliding(kept)
        }
    }
    OnceWanted {
        id: readout

        wanted: row.kind === FieldModel.Readout

        Caption {
            Layout.fillWidth: true
            visible: readout.wanted
            leftPadding: 6
            wrapMode: Text.Wrap
            text: row.text
        }
    }
    OnceWanted {
        id: chooser

        wanted: row.kind === FieldModel.Choice || row.kind === FieldModel.Image || row.kind === FieldModel.Menu

        ChoiceBox {
            objectName: row.key + ".choice"
            Layout.fillWidth: true
            visible: chooser.wanted
            choices: row.choices
            chosen: visible && row.kind !== FieldModel.Menu ? row.number : -1
            prompt: row.kind === FieldModel.Menu ? row.text : qsTr("Mixed")
            Accessible.name: row.label || row.text
            onPressedChanged: if (pressed && !popup.visible) row.forceActiveFocus()
            onActivated: choice => row.fields.choose(row.index, choice)
        }
    }
    OnceWanted {
        id: tickBox

        wanted: row.kind === FieldModel.Toggle

        FlatButton {
            objectName: row.key + ".toggle"
            visible: tickBox.wanted
            implicitHeight: 22
            iconName: row.number < 0 ? "indeterminate_check_box" : row.number > 0 ? "check_box" : "check_box_outline_blank"
            Accessible.name: row.label
            Accessible.role: Accessible.CheckBox
            Accessible.checked: row.number > 0
            onClicked: row.fields.choose(row.index, row.number > 0 ? 0 : 1)
        }
    }
    OnceWanted {
        id: swatch

        wanted: row.kind === FieldModel.Colour

        FlatButton {
            Layout.fillWidth: true
            visible: swatch.wanted
            implicitHeight: 22
            tip: qsTr("Choose a colour")
            Accessible.name: row.label
            onClicked: row.fields.pickColour(row.index)

            Rectangle {
                anchors.fill: parent
                anchors.margins: 2
                radius: 3
                border.color: Theme.disabledText
                color: row.kind === FieldModel.Colour && row.text.startsWith("#") ? row.text : Theme.raised
            }
        }
    }
    Item {
        Layout.fillWidth: true
        visible: row.kind === FieldModel.Toggle
    }
    OnceWanted {
        id: button

        wanted: row.kind === FieldModel.Button

        FlatButton {
            objectName: row.key + ".button"
            Layout.fillWidth: true
            visible: button.wanted
            implicitHeight: 22
            filled: true
            text: row.text
            tip: row.tip
            onClicked: row.fields.choose(row.index, 0)
        }
    }
    OnceWanted {
        id: remover

        wanted: row.removable

        FlatButton {
            objectName: row.key + ".remove"
            Layout.leftMargin: -6
            Layout.alignment: row.heading ? Qt.AlignBottom : Qt.AlignVCenter
            visible: remover.wanted
            iconName: "close"
            iconSize: 12
            tip: qsTr("Remove")
            onClicked: row.fields.takeAway(row.index)
        }
    }
}
