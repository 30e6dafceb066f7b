#pragma once

#include "games/tilemap/cell_grid.h"
#include "games/tilemap/object_list.h"

#include <QRectF>

namespace tricade::tilemap {

inline constexpr int deepestGroups = 64;
inline constexpr int longestSide = 1 << 20;
inline constexpr qint64 mostCellsInLayer = 8192LL * 8192;
inline constexpr qint64 mostCellsInMap = 4 * mostCellsInLayer;

enum class LayerKind { Tiles, Objects, Image, Group };
enum class CellEncoding { Csv, Xml, Base64, Gzip, Zlib, Zstd };
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

/// How a layer is shown. Down a tree of groups offsets add, and the rest multiply.
struct Appearance {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    /// In pixels.
    QPointF offset;
    QPointF parallax{1, 1};
    std::optional<Argb> tint;

    bool operator==(const Appearance&) const = default;
};

struct Layer {
    int id = 0;
    LayerKind kind = LayerKind::Tiles;
    QString name;
    /// How many groups it lies in. A group's members are the deeper layers that follow it.
    int depth = 0;
    /// Its own; see Map::appearanceOf.
    Appearance appearance;
    Properties properties;

    CellGrid cells;
    CellEncoding encoding = CellEncoding::Csv;
    /// Only where an old file gives a layer another size than its map.
    std::optional<QSize> ownSize;

    ObjectList objects;
    /// Otherwise objects lower on the map are drawn later.
    bool drawsInListOrder = false;

    Image image;
    bool repeatsX = false;
    bool repeatsY = false;

    Extras extras;
    /// As MapObject::repeatedId.
    std::optional<int> repeatedId;

    bool operator==(const Layer&) const = default;
};

/// A gid, looked up. `tileset` is null for an empty cell or a number below every tileset.
struct TileRef {
    const Tileset* tileset = nullptr;
    int id = 0;

    const Tile& tile() const;
    bool exists() const { return tileset && tileset->hasTile(id); }
};

/// An orthogonal Tiled map. Copying one is cheap, and the copy shares whatever is not changed.
struct Map {
    /// In cells. It does not bound an infinite map.
    QSize size{0, 0};
    QSize tileSize{32, 32};
    bool infinite = false;
    /// In which an infinite map is written.
    QSize chunkSize{16, 16};
    RenderOrder renderOrder = RenderOrder::RightDown;
    std::optional<Argb> background;
    QPointF parallaxOrigin;
    int nextLayerId = 1;
    int nextObjectId = 1;

    /// By ascending firstGid.
    QList<Tileset> tilesets;
    /// Back to front, with groups flattened: each comes before its members.
    QList<Layer> layers;
    Properties properties;
    Extras extras{.attributes = {{"version", "1.8"}}};
    /// Unknown parts of the file that a save cannot keep, as sentences.
    QStringList losses;

    /// The cells that the map covers: its size, or for an infinite map whatever holds tiles.
    QRect bounds() const;

    TileRef tileOf(Gid gid) const;

    /// -1 if there is none.
    int indexOfLayer(int id) const;
    const Layer* layer(int id) const;
    Layer* layer(int id);
    /// The index after the last member of the group at `index`; for another layer, the next index.
    int endOfGroup(int index) const;
    /// With that of the groups around it. `layer` must be one of `layers`.
    Appearance appearanceOf(const Layer& layer) const;

    const MapObject* object(int id) const;
    /// To be changed; see ObjectList::edit.
    MapObject* object(int id);
    const Layer* layerOfObject(int id) const;
    /// Its own type, or else its tile's.
    QString typeOf(const MapObject& object) const;
    /// Its own, then its template's, then its tile's.
    Properties propertiesOf(const MapObject& object) const;
    /// In pixels, before rotation and without its layer's offset.
    QRectF boundsOf(const MapObject& object) const;
    /// Of a tile's picture, before any flip. One that has none counts as large as a cell.
    QSize sizeOf(Gid gid) const;
    /// Where a tile's picture lies when it is given `box`: by its tileset's fill mode and offset, and on its
    /// side if it is flipped diagonally.
    QRectF placeOfTile(Gid gid, const QRectF& box) const;

    /// These give the newcomer its id or first gid, and return that. A layer goes in front of all others.
    int addLayer(Layer layer);
    int addObject(int layerId, MapObject object);
    Gid addTileset(Tileset tileset);

    bool operator==(const Map&) const = default;
};

} // namespace tricade::tilemap
