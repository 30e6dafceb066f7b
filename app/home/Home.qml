pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property var home
    readonly property var look: home.look
    readonly property bool roomy: height >= 600

    gradient: Gradient {
        GradientStop { position: 0; color: root.look.night }
        GradientStop { position: 1; color: "#16343f" }
    }

    Keys.onPressed: event => {
        const key = home.shortcutOf(event.key, event.nativeScanCode);
        const game = key - Qt.Key_1;
        if (event.isAutoRepeat)
            return;
        if (game >= 0 && game < home.games.length)
            home.playGame(game);
        else if (key === Qt.Key_E)
            home.showEditors();
    }

    ColumnLayout {
        anchors { fill: parent; margins: root.roomy ? 28 : 14; topMargin: root.roomy ? 16 : 8; bottomMargin: root.roomy ? 22 : 10 }
        spacing: root.roomy ? 16 : 8

        RowLayout {
            spacing: 10

            Image {
                sourceSize { width: 46; height: 46 }
                source: "image://art/shell/leaf"
            }

            Text {
                text: "Tricade"
                color: root.look.icterine
                font.family: root.look.titleFamily
                font.pixelSize: 44
            }

            Text {
                Layout.fillWidth: true
                Layout.leftMargin: 8
                Layout.topMargin: 10
                text: root.width < 1000 ? "" : qsTr("Three games to play, and to make your own")
                elide: Text.ElideRight
                color: root.look.dimText
                font.pixelSize: 15
            }

            HomeButton {
                objectName: "editors"
                look: root.look
                flat: root.home.openEditors === 0
                icon: "folder2-open"
                text: flat ? qsTr("Editors") : qsTr("Editors (%1 open)").arg(root.home.openEditors)
                onClicked: root.home.showEditors()
            }

            HomeButton {
                objectName: "mute"
                look: root.look
                flat: true
                icon: root.home.muted ? "volume-mute-fill" : "volume-up-fill"
                description: root.home.muted ? qsTr("Turn Sound On") : qsTr("Mute")
                onClicked: root.home.toggleMute()
            }

            HomeButton {
                look: root.look
                flat: true
                icon: "fullscreen"
                description: qsTr("Full Screen")
                onClicked: root.home.toggleFullScreen()
            }

            HomeButton {
                objectName: "settings"
                look: root.look
                flat: true
                icon: "gear-fill"
                description: qsTr("Settings")
                onClicked: root.home.showSettings()
            }

            HomeButton {
                objectName: "help"
                look: root.look
                flat: true
                icon: "question-circle"
                description: qsTr("Help")
                onClicked: root.home.showHelp()
            }
        }

        RowLayout {
            Layout.fillHeight: true
            spacing: root.roomy ? 20 : 10

            Repeater {
                model: root.home.games.length

                GameCard {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    home: root.home
                }
            }
        }

        Library {
            Layout.fillHeight: false
            Layout.preferredHeight: Math.max(130, root.height * 0.31)
            home: root.home
        }
    }
}
