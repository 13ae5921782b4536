import QtQuick
import Chicane.App

// A view of the chosen type, and while there is a rival the same view of that.
Item {
    id: pair

    required property ArtStudio art
    property alias own: left.data
    property alias rival: right.data
    readonly property bool comparing: art.yards.comparing

    Item {
        id: left

        width: pair.comparing ? Math.floor((pair.width - 2) / 2) : pair.width
        height: pair.height
    }
    Item {
        id: right

        x: left.width + 2
        width: left.width
        height: pair.height
        visible: pair.comparing
    }
    Badge {
        x: 6
        y: 6
        width: Math.min(implicitWidth, left.width - 12)
        visible: pair.comparing
        text: pair.art.painting.active ? qsTr("Draft") : pair.art.chosen.name
    }
    Badge {
        x: right.x + 6
        y: 6
        width: Math.min(implicitWidth, left.width - 12)
        visible: pair.comparing
        text: pair.art.yards.rivals[pair.art.yards.rival] ?? ""
    }
}
