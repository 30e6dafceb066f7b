import QtQuick

Rectangle {
    id: button

    required property var look
    property string text
    property string icon
    property string description: text
    property bool primary: false
    property bool flat: false
    readonly property color ink: primary ? look.night : look.text

    signal clicked

    // The nearest button of the nearest row above (-1) or below (1).
    function focusInNextRow(way) {
        const here = mapToItem(null, width / 2, height / 2);
        let nearest = null;
        let least = Infinity;
        // The chain does not come back to a button that has just been hidden.
        const seen = new Set([button]);
        for (let item = nextItemInFocusChain(true); item && !seen.has(item); item = item.nextItemInFocusChain(true)) {
            seen.add(item);
            const there = item.mapToItem(null, item.width / 2, item.height / 2);
            const down = (there.y - here.y) * way;
            const distance = Math.round(down / 12) * 10000 + Math.abs(there.x - here.x);
            if (down > height / 2 && distance < least) {
                least = distance;
                nearest = item;
            }
        }
        if (nearest)
            nearest.forceActiveFocus();
    }

    implicitWidth: text === "" ? implicitHeight : content.implicitWidth + 28
    implicitHeight: 40
    radius: 9
    color: pointer.containsMouse ? look.teal : flat ? "transparent" : look.slate
    gradient: primary ? warm : null
    border.width: activeFocus ? 2 : 0
    border.color: primary ? "white" : look.icterine
    activeFocusOnTab: true

    Accessible.role: Accessible.Button
    Accessible.name: description
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onSpacePressed: clicked()
    Keys.onLeftPressed: nextItemInFocusChain(false).forceActiveFocus()
    Keys.onRightPressed: nextItemInFocusChain(true).forceActiveFocus()
    Keys.onUpPressed: focusInNextRow(-1)
    Keys.onDownPressed: focusInNextRow(1)

    Gradient {
        id: warm

        GradientStop { position: 0; color: button.look.icterine }
        GradientStop { position: 1; color: pointer.containsMouse ? button.look.amber : button.look.pumpkin }
    }

    Row {
        id: content

        anchors.centerIn: parent
        spacing: 7

        Image {
            anchors.verticalCenter: parent.verticalCenter
            visible: button.icon !== ""
            sourceSize { width: button.primary ? 20 : 16; height: button.primary ? 20 : 16 }
            source: button.icon === "" ? "" : "image://art/icon/" + button.icon + "/" + String(button.ink).slice(1)
        }

        Text {
            anchors.verticalCenter: parent.verticalCenter
            visible: text !== ""
            text: button.text
            textFormat: Text.PlainText
            color: button.ink
            font.pixelSize: button.primary ? 16 : 14
            font.bold: button.primary
        }
    }

    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: button.clicked()
    }
}
