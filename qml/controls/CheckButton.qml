import QtQuick

FlatButton {
    required property bool ticked

    iconName: ticked ? "check_box" : "check_box_outline_blank"
    Accessible.role: Accessible.CheckBox
    Accessible.checked: ticked
}
