import QtQuick
import QtQuick.Layouts

// A received game or a project, with its cover.
Rectangle {
    id: card

    required property var home
    required property var modelData
    readonly property var look: home.look

    signal focused

    function start() {
        if (modelData.playable || modelData.isGame)
            home.titleRequested(modelData.path);
        else
            home.editRequested(modelData.path);
    }

    radius: 10
    color: look.panel
    border.color: pointer.containsMouse ? look.amber : look.slate

    Image {
        id: cover
        anchors { fill: parent; margins: 3; bottomMargin: 46 }
        visible: card.modelData.cover !== ""
        sourceSize { width: 320; height: 180 }
        fillMode: Image.PreserveAspectCrop
        source: card.modelData.cover
    }

    Image {
        anchors.centerIn: cover
        visible: !cover.visible && cover.height > 36
        sourceSize { width: 32; height: 32 }
        source: "image://art/icon/" + (card.modelData.isGame ? "controller" : "folder2-open") + "/396c71"
    }

    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: card.start()
    }

    RowLayout {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 6; leftMargin: 10 }
        spacing: 2

        ColumnLayout {
            spacing: 0

            Text {
                Layout.fillWidth: true
                text: card.modelData.title
                textFormat: Text.PlainText
                elide: Text.ElideRight
                color: card.look.text
                font { pixelSize: 14; bold: true }
            }

            Text {
                Layout.fillWidth: true
                text: card.modelData.detail
                textFormat: Text.PlainText
                elide: Text.ElideRight
                maximumLineCount: 1
                color: card.modelData.isCurrent ? card.look.amber : card.look.dimText
                font.pixelSize: 12
            }
        }

        HomeButton {
            objectName: "play-" + card.modelData.title
            look: card.look
            implicitHeight: 32
            visible: card.modelData.playable
            icon: "play-fill"
            description: qsTr("Play %1").arg(card.modelData.title)
            onClicked: card.start()
            onActiveFocusChanged: card.focused()
        }

        HomeButton {
            objectName: (card.modelData.isGame ? "remove-" : "edit-") + card.modelData.title
            look: card.look
            implicitHeight: 32
            flat: true
            icon: card.modelData.isGame ? "trash" : "pencil-fill"
            description: (card.modelData.isGame ? qsTr("Remove %1") : qsTr("Edit %1")).arg(card.modelData.title)
            onClicked: card.modelData.isGame ? card.home.removeRequested(card.modelData.path) : card.home.editRequested(card.modelData.path)
            onActiveFocusChanged: card.focused()
        }
    }
}
