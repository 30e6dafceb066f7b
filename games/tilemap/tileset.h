#pragma once

#include "games/tilemap/gid.h"
#include "games/tilemap/properties.h"

#include <QMap>
#include <QRect>

#include <array>
#include <chrono>
#include <functional>

namespace tricade::tilemap {

/// Where a picture is; the model holds no pixels.
struct Image {
    /// Absolute; empty if there is no picture, or it is embedded.
    QString path;
    /// The bytes of an image file stored inside the map or tileset.
    QByteArray embedded;
    QSize size{0, 0};
    /// The colour to draw as transparent.
    std::optional<Argb> colourKey;
    Extras extras;

    bool isNull() const { return path.isEmpty() && embedded.isEmpty(); }
    bool operator==(const Image&) const = default;
};

struct Frame {
    int tile = 0;
    std::chrono::milliseconds duration{100};

    bool operator==(const Frame&) const = default;
};

/// The `type` of an object or tile, which Tiled 1.9 alone spells `class`.
enum class TypeSpelling { Type, Class };

struct Tile {
    QString type;
    TypeSpelling typeSpelling = TypeSpelling::Type;
    /// Its weight when a brush chooses at random.
    double probability = 1;
    /// In a collection of images: its picture, and the part of that to show if not all.
    Image image;
    QRect part;
    QList<Frame> animation;
    Properties properties;
    Extras extras;

    bool operator==(const Tile&) const = default;
};

/// A tile's terrain colours, clockwise from its top edge: edges at even places, corners at odd ones.
/// Colours count from 1; 0 is none.
using WangId = std::array<std::uint8_t, 8>;

struct WangColour {
    QString name;
    Argb colour = 0xFFFF0000;
    /// The tile that stands for it; -1 for none.
    int tile = -1;
    double probability = 1;
    Extras extras;

    bool operator==(const WangColour&) const = default;
};

enum class WangKind { Corner, Edge, Mixed };

struct WangSet {
    QString name;
    WangKind kind = WangKind::Mixed;
    QList<WangColour> colours;
    QMap<int, WangId> tiles;
    Extras extras;
    /// As Tileset::tileOrder.
    QList<int> tileOrder;

    bool operator==(const WangSet&) const = default;
};

/// A picture and the part of it that is one tile. A null `part` is the whole picture.
struct TilePicture {
    const Image* image = nullptr;
    QRect part;
};

struct Tileset {
    Gid firstGid = 1;
    /// The absolute path of its own file; empty if it is embedded in the map.
    QString source;
    /// Why that file could not be read. Cells keep their numbers, and the reference is saved as it was.
    QString failure;

    QString name;
    QSize tileSize{32, 32};
    int margin = 0;
    int spacing = 0;
    QPoint drawOffset;
    /// Null in a collection of images.
    Image sheet;
    /// Only tiles with something to say about them, by their number within the tileset.
    QMap<int, Tile> tiles;
    QList<WangSet> wangSets;
    Properties properties;
    Extras extras;
    /// Of the map's entry for an external tileset.
    Extras referenceExtras;
    /// The order in which its file lists `tiles`; empty if that is ascending.
    QList<int> tileOrder;
    /// How wide the sheet was when its tiles were numbered, if it has gained or lost columns since. Tiles
    /// keep their numbers and their places on the sheet until they are renumbered.
    std::optional<int> numberedWidth;

    bool isCollection() const { return sheet.isNull(); }
    /// Those by which its tiles are numbered.
    int columns() const;
    /// How many fit across a sheet of that width.
    int columnsIn(int pixels) const;
    /// For when the sheet's file has changed: no tile gets another number.
    void setSheetSize(QSize size);
    /// The numbers of its tiles, ascending.
    QList<int> tileIds() const;
    /// One more than its highest tile number: how many gids it takes up.
    int idRange() const;
    bool hasTile(int id) const;
    /// An empty Tile if nothing is said about it.
    const Tile& tile(int id) const;
    /// Changes what is said about it. Does nothing if there is no such tile.
    void editTile(int id, const std::function<void(Tile&)>& change);
    /// Has no image if there is no such tile, or the sheet has lost its column.
    TilePicture pictureOf(int id) const;
    /// The tile that shows in place of an animated one at some time; any other tile shows itself.
    int frameAt(int id, std::chrono::milliseconds time) const;

    /// The point of a tile object that its position names, as fractions of its size from the top left.
    QPointF objectAnchor() const;
    /// Whether tiles are scaled to the map's cells rather than drawn at their own size.
    bool drawsAtGridSize() const;
    void setDrawsAtGridSize(bool on) { extras.set("tilerendersize", on ? "grid" : "tile"); }
    bool keepsAspect() const;

    bool operator==(const Tileset&) const = default;
};

} // namespace tricade::tilemap
