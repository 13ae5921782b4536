import QtQuick
import Chicane.App

FlatButton {
    required property ActionRegistry actions
    required property string actionId
    readonly property CommandAction command: actions.find(actionId)

    objectName: actionId
    iconName: command.icon
    tip: command.keyText === "" ? command.text : qsTr("%1  (%2)").arg(command.text).arg(command.keyText)
    enabled: command.enabled
    lit: command.checked
    onClicked: command.trigger()
    Accessible.name: command.text
}
