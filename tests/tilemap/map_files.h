#pragma once

#include "games/tilemap/map.h"

#include <QImage>
#include <QTemporaryDir>

namespace tricade::test {

/// An opaque colour that no other place on a sheet has.
QRgb colourOfTile(int column, int row);

/// Tiles of those colours. A white mark, at the top left and wider than high, shows how each is flipped.
QImage colourSheet(int columns, int rows, QSize tile = {16, 16});

/// A folder in which a test writes maps as text.
struct MapFiles {
    /// Reads "map.tmx", which it writes with cells of 16 × 16 and this between its tags.
    tilemap::Map write(const QByteArray& content, QSize cells = {4, 4},
                       const QByteArray& attributes = {}) const;
    QString path(const QString& name = "map.tmx") const { return folder.filePath(name); }

    QTemporaryDir folder;
};

/// A tile layer with these cells first, and the rest of its `cells` empty.
QByteArray tileLayer(QList<tilemap::Gid> first, const QByteArray& attributes = {}, QSize cells = {4, 4});

} // namespace tricade::test
