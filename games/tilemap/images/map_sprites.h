#pragma once

#include "games/tilemap/images/tile_images.h"
#include "games/tilemap/object_index.h"

#include <QTransform>

#include <unordered_map>

namespace tricade::tilemap {

/// One thing to draw. Its pointers are good while it is being visited.
struct MapSprite {
    enum class Kind {
        /// The picture of `gid`, flipped as that says, stretched over `place`.
        Tile,
        /// `image` at `place`, and beside that again and again, as far as it lies in `covered`.
        Image,
        /// The text of `object`, within `place`.
        Text,
        /// An `object` that has no picture. Editors show its outline.
        Shape,
        /// All of `cells`, each too small to be worth a sprite. `place` is that of the cell (0, 0).
        Mosaic
    };

    Kind kind = Kind::Tile;
    /// In the pixels of its layer, before rotation.
    QRectF place;
    /// From there to the map's pixels.
    QPointF shift;
    double opacity = 1;
    std::optional<Argb> tint;
    /// The frame that shows just now.
    Gid gid = noTile;
    /// Null for what is not in a layer yet.
    const Layer* layer = nullptr;
    const MapObject* object = nullptr;
    /// Of a tile that is no object.
    QPoint cell;
    const CellGrid* cells = nullptr;
    const Image* image = nullptr;
    QRectF covered;

    /// From `place` to the map's pixels: an object's rotation, and then the shift.
    QTransform transform() const;
};

/// What is to be shown of a map.
struct SpriteView {
    /// In the map's pixels.
    QRectF area;
    /// The point of the map in the middle of the view; without it there is no parallax.
    std::optional<QPointF> centre;
    /// For animated tiles; without it they show their own picture.
    std::optional<std::chrono::milliseconds> time;
    /// Objects this far outside `area` count too, for whoever draws more than their boxes.
    double objectMargin = 0;
    /// The columns of this rectangle of cells repeat for ever to both sides.
    std::optional<QRect> loop;
    bool usesMosaics = false;
};

/// Where a layer is drawn, in the map's pixels: its offset and its parallax.
QPointF shiftOf(const Map& map, const Layer& layer, std::optional<QPointF> viewCentre);

/// How far, in cells, a tile of this map can reach beyond its own.
int overhangOf(const Map& map);

/// All that is known here of how Tiled draws a map: what shows, where, and in which order. The canvas, the
/// game and exported pictures only put the sprites on their surface. A steady view allocates nothing.
class MapSprites {
public:
    using Visitor = std::function<void(const MapSprite&)>;

    explicit MapSprites(TileImages& images) : m_images(images) {}

    /// Back to front, without the map's background.
    void forEach(const Map& map, const SpriteView& view, const Visitor& visit);

    /// The parts of forEach, for what a tool is about to add. `base` has the values that a layer would give.
    void forEachCell(const Map& map, const CellGrid& cells, const SpriteView& view, MapSprite base,
                     const Visitor& visit);
    static MapSprite ofObject(const Map& map, const MapObject& object,
                              std::optional<std::chrono::milliseconds> time = {}, MapSprite base = {});

    ObjectIndex& objects() { return m_objects; }

private:
    struct CellLook {
        /// From the top left of its cell.
        QRectF place;
        bool isAnimated = false;
    };

    void followTilesets(const Map& map);
    const CellLook& lookOf(const Map& map, Gid gid);
    void readRow(const CellGrid& cells, QPoint start, const std::optional<QRect>& loop);
    void visitImage(const Layer& layer, const SpriteView& view, MapSprite sprite, const Visitor& visit);

    TileImages& m_images;
    ObjectIndex m_objects;
    /// What `m_looks` and `m_overhang` were worked out from.
    QList<Tileset> m_tilesets;
    QSize m_tileSize;
    bool m_isForAGame = false;
    std::unordered_map<Gid, CellLook> m_looks;
    int m_overhang = 0;
    /// No tile before this reaches beyond its cell.
    Gid m_firstOverhanging = noTile;
    std::vector<Gid> m_row;
};

} // namespace tricade::tilemap
