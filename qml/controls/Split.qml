import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Chicane.App

SplitView {
    handle: Rectangle {
        implicitWidth: 4
        implicitHeight: 4
        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Theme.accent : Theme.window
    }
}
