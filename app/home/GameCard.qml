import QtQuick
import QtQuick.Layouts

Rectangle {
    id: card

    required property var home
    required property int index
    readonly property var game: home.games[index]
    readonly property var look: home.look
    readonly property bool narrow: width < 340

    radius: 14
    color: look.panel
    border.color: picture.containsMouse ? look.amber : look.slate

    Image {
        id: poster

        x: 1
        y: 1
        width: Math.floor(card.width - 2)
        height: Math.floor(card.height - words.height + 18)

        onWidthChanged: settled.restart()
        onHeightChanged: settled.restart()

        // A poster is costly to draw, so the sizes that a layout passes through are skipped.
        Timer {
            id: settled

            interval: 1
            running: true
            onTriggered: {
                poster.source = "";
                poster.sourceSize = Qt.size(poster.width, poster.height);
                poster.source = poster.height > 50 ? "image://art/poster/" + card.game.id : "";
            }
        }

        MouseArea {
            id: picture

            anchors.fill: parent
            hoverEnabled: true
            cursorShape: Qt.PointingHandCursor
            onClicked: card.home.playGame(card.index)
        }

        Rectangle {
            x: 10
            y: 10
            width: 26
            height: 26
            radius: 6
            color: "#b0091e28"
            border.color: card.look.teal

            Text {
                anchors.centerIn: parent
                text: card.index + 1
                color: card.look.text
                font.pixelSize: 13
            }
        }
    }

    ColumnLayout {
        id: words

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; leftMargin: 16; rightMargin: 16 }
        spacing: 0

        Text {
            Layout.fillWidth: true
            text: card.game.title
            color: card.look.icterine
            font.family: card.look.titleFamily
            font.pixelSize: card.narrow ? 24 : 33
            elide: Text.ElideRight
        }

        Text {
            Layout.fillWidth: true
            text: card.game.tagline
            color: card.look.dimText
            font.pixelSize: card.narrow ? 12 : 14
            wrapMode: Text.WordWrap
            lineHeightMode: Text.FixedHeight
            lineHeight: 16
            Layout.preferredHeight: card.narrow ? 32 : 18
            elide: Text.ElideRight
        }

        RowLayout {
            Layout.topMargin: card.narrow ? 4 : 12
            Layout.bottomMargin: 16
            spacing: 8

            HomeButton {
                objectName: "play-" + card.game.id
                Layout.fillWidth: true
                look: card.look
                primary: true
                focus: card.index === 0
                icon: "play-fill"
                text: qsTr("Play")
                description: qsTr("Play %1").arg(card.game.title)
                onClicked: card.home.playGame(card.index)
            }

            HomeButton {
                objectName: "menu-" + card.game.id
                look: card.look
                icon: "list-ul"
                text: card.narrow ? "" : card.game.menuTitle
                description: card.game.title + ": " + card.game.menuTitle
                onClicked: card.home.showGameMenu(card.index)
            }

            HomeButton {
                objectName: "create-" + card.game.id
                look: card.look
                icon: "pencil-fill"
                text: card.narrow ? "" : qsTr("Create")
                description: qsTr("Create for %1").arg(card.game.title)
                onClicked: card.home.createForGame(card.index)
            }
        }
    }
}
