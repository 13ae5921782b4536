pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Chicane.App

// A recipe's settings. It stands where the inspector was, and the plan and the preview show what it makes.
Panel {
    id: pane

    required property Generator generator

    component Setting: RowLayout {
        id: setting

        required property Generator generator
        required property string key
        required property string label
        property string unit
        property real from: 0
        property real to: 2
        readonly property real value: generator.settings[key]
        property real beforeScrub: NaN

        function scrub(pixels: real): void {
            if (isNaN(beforeScrub))
                beforeScrub = value;
            generator.set(key, beforeScrub + pixels * Math.max(0.01, (to - from) / 495));
        }

        function endScrub(kept: bool): void {
            if (!kept)
                generator.set(key, beforeScrub);
            beforeScrub = NaN;
        }

        spacing: 8

        NumberLabel {
            objectName: "recipe." + setting.key + ".label"
            Layout.preferredWidth: 76
            text: setting.label
            field: entry
        }
        ValueSlider {
            objectName: "recipe." + setting.key + ".slider"
            Layout.fillWidth: true
            from: setting.from
            to: setting.to
            value: setting.value
            focusPolicy: Qt.NoFocus
            Accessible.name: setting.label
            onMoved: setting.generator.set(setting.key, value)
        }
        NumberField {
            id: entry

            objectName: "recipe." + setting.key
            Layout.preferredWidth: 68
            value: setting.value.toString()
            unit: setting.unit
            Accessible.name: setting.label
            onTyped: text => setting.generator.type(setting.key, text, setting.unit)
            onScrubbed: pixels => setting.scrub(pixels)
            onScrubEnded: kept => setting.endScrub(kept)
        }
    }

    title: generator.title

    ColumnLayout {
        x: 10
        width: pane.width - 20
        spacing: 6

        Setting {
            generator: pane.generator
            key: "seed"
            label: qsTr("Seed")
            from: 1
            to: 100
        }
        ChoiceBox {
            objectName: "recipe.measure"
            Layout.fillWidth: true
            choices: [qsTr("To a length"), qsTr("To a driving time")]
            chosen: pane.generator.timed ? 1 : 0
            Accessible.name: qsTr("What to aim at")
            onActivated: choice => pane.generator.timed = choice === 1
        }
        Setting {
            visible: !pane.generator.timed
            generator: pane.generator
            key: "length"
            label: qsTr("Length")
            unit: qsTr("m")
            from: 1000
            to: 12000
        }
        Setting {
            visible: pane.generator.timed
            generator: pane.generator
            key: "seconds"
            label: qsTr("Time")
            unit: qsTr("s")
            from: 30
            to: 300
        }
        Setting {
            generator: pane.generator
            key: "bends"
            label: qsTr("Bends")
        }
        Setting {
            generator: pane.generator
            key: "hills"
            label: qsTr("Hills")
        }
        Setting {
            generator: pane.generator
            key: "scenery"
            label: qsTr("Scenery")
        }
        Setting {
            generator: pane.generator
            key: "traffic"
            label: qsTr("Traffic")
        }
        Caption {
            Layout.topMargin: 6
            Layout.fillWidth: true
            wrapMode: Text.Wrap
            text: pane.generator.outcome
            color: Theme.camera
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: 6

            FlatButton {
                objectName: "recipe.cancel"
                text: qsTr("Cancel")
                filled: true
                onClicked: pane.generator.cancel()
            }
            FlatButton {
                objectName: "recipe.accept"
                text: qsTr("Add the stage")
                primary: true
                onClicked: {
                    pane.forceActiveFocus();
                    pane.generator.accept();
                }
            }
        }
    }
}
