pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// What is the user's own: their games and projects, their project's files, and their scores.
ColumnLayout {
    id: library

    required property var home
    readonly property var look: home.look
    readonly property bool narrow: width < 980
    property int page: 0
    // A page that has become empty has no tab to leave it by.
    readonly property int shown: (page === 1 && home.files.length === 0) || (page === 2 && home.bests.length === 0) ? 0 : page

    component Tab: HomeButton {
        required property int page
        look: library.look
        implicitHeight: 34
        flat: library.shown !== page
        onClicked: library.page = page
    }

    spacing: 8

    // In a RowLayout, Qt 6.4 leaves a button that appears before the first frame on top of the others.
    Item {
        Layout.fillWidth: true
        implicitHeight: 34

        Row {
            spacing: 6

            Tab {
                objectName: "shelfTab"
                page: 0
                text: qsTr("Games and projects")
            }

            Tab {
                objectName: "filesTab"
                page: 1
                visible: library.home.files.length > 0
                text: qsTr("Your files")
            }

            Tab {
                objectName: "bestsTab"
                page: 2
                visible: library.home.bests.length > 0
                text: qsTr("Best scores")
            }
        }

        Row {
            anchors.right: parent.right
            spacing: 6

            HomeButton {
                objectName: "continue"
                look: library.look
                implicitHeight: 34
                visible: library.home.continueTitle !== ""
                primary: true
                icon: "play-fill"
                description: qsTr("Continue: %1").arg(library.home.continueTitle.replace(/^(.{23}).{2,}$/, "$1…"))
                text: library.narrow ? qsTr("Continue") : description
                onClicked: library.home.continueRequested()
            }

            HomeButton {
                objectName: "open"
                look: library.look
                implicitHeight: 34
                icon: "box-arrow-in-down"
                description: qsTr("Open…")
                text: library.narrow && library.home.continueTitle !== "" ? "" : description
                onClicked: library.home.openRequested()
            }

            HomeButton {
                objectName: "newProject"
                look: library.look
                implicitHeight: 34
                icon: "plus-lg"
                description: qsTr("New Project…")
                text: library.narrow && library.home.continueTitle !== "" ? "" : description
                onClicked: library.home.newProjectRequested()
            }
        }
    }

    ListView {
        id: shelf
        objectName: "shelf"
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: library.shown === 0
        orientation: ListView.Horizontal
        spacing: 12
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: library.home.shelf

        delegate: ShelfCard {
            required property int index
            width: Math.max(230, (shelf.height - 49) * 16 / 9)
            height: shelf.height
            home: library.home
            onFocused: shelf.positionViewAtIndex(index, ListView.Contain)
        }

        Text {
            x: shelf.contentWidth + 24
            width: Math.min(340, shelf.width - x)
            height: shelf.height
            visible: shelf.count < 3
            text: qsTr("Make a game of your own with New Project, or drop a friend's .tcgame file here to play it.")
            wrapMode: Text.WordWrap
            verticalAlignment: Text.AlignVCenter
            color: library.look.dimText
            font.pixelSize: 14
        }
    }

    ListPanel {
        objectName: "files"
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: library.shown === 1
        look: library.look
        rows: library.home.files
        playText: qsTr("Play")
        editable: true
        onPlayRequested: path => library.home.playFile(path)
        onEditRequested: path => library.home.editFile(path)
    }

    ListPanel {
        objectName: "bests"
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: library.shown === 2
        look: library.look
        rows: library.home.bests
        playText: qsTr("Watch")
        onPlayRequested: path => library.home.playFile(path)
    }
}
