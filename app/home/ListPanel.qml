pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// A list of files or scores, each with a Play button and perhaps an Edit button.
Rectangle {
    id: panel

    required property var look
    required property var rows
    property string playText
    property bool editable: false

    signal playRequested(string path)
    signal editRequested(string path)

    radius: 14
    color: "#d0102a35"
    border.color: look.raised

    ListView {
        id: list

        anchors { fill: parent; topMargin: 6; leftMargin: 16; rightMargin: 12; bottomMargin: 6 }
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: panel.rows

        delegate: RowLayout {
            id: row

            required property var modelData
            required property int index

            width: list.width
            height: 32
            spacing: 8

            Image {
                sourceSize { width: 15; height: 15 }
                source: "image://art/icon/" + row.modelData.icon + "/9ab6b8"
            }

            Text {
                Layout.fillWidth: true
                text: row.modelData.title
                textFormat: Text.PlainText
                elide: Text.ElideRight
                color: panel.look.text
                font.pixelSize: 14
            }

            Text {
                text: row.modelData.detail
                textFormat: Text.PlainText
                color: panel.editable ? panel.look.dimText : panel.look.icterine
                font.pixelSize: 14
            }

            HomeButton {
                look: panel.look
                implicitHeight: 28
                flat: true
                visible: row.modelData.playable !== false && row.modelData.path !== ""
                icon: "play-fill"
                text: panel.playText
                description: text + " " + row.modelData.title
                onClicked: panel.playRequested(row.modelData.path)
                onActiveFocusChanged: list.positionViewAtIndex(row.index, ListView.Contain)
            }

            HomeButton {
                look: panel.look
                implicitHeight: 28
                flat: true
                visible: panel.editable && row.modelData.path !== ""
                icon: "pencil-fill"
                text: qsTr("Edit")
                description: text + " " + row.modelData.title
                onClicked: panel.editRequested(row.modelData.path)
                onActiveFocusChanged: list.positionViewAtIndex(row.index, ListView.Contain)
            }
        }
    }

    Rectangle {
        x: parent.width - 8
        y: list.y + list.height * list.visibleArea.yPosition
        width: 3
        height: list.height * list.visibleArea.heightRatio
        radius: 1.5
        visible: list.contentHeight > list.height
        color: panel.look.teal
    }
}
