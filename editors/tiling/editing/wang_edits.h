#pragma once

#include "games/tilemap/tileset.h"

#include <QPolygonF>

// Making a tileset's terrains.
namespace tricade::tiling {

/// A usual way of laying out the tiles of one terrain on a sheet.
struct WangLayout {
    static constexpr int unused = -1;

    QString name;
    tilemap::WangKind kind;
    int columns;
    /// Row by row, where each tile is terrain: a bit for each place of a WangId, the top edge lowest.
    QList<int> masks;

    QSize size() const { return {columns, static_cast<int>(masks.size()) / columns}; }
};

QList<WangLayout> wangLayouts();

/// With one colour.
tilemap::WangSet newWangSet(const QString& name, tilemap::WangKind kind);
/// In a hue that the set does not have yet.
void addWangColour(tilemap::WangSet& set, const QString& name);
/// The later colours move down. `colour` counts from 1.
void removeWangColour(tilemap::WangSet& set, int colour);
/// What the new kind does not use is cleared.
void setWangKind(tilemap::WangSet& set, tilemap::WangKind kind);

/// The place of a WangId that a point of a tile, from 0 to 1, belongs to. Nothing for the middle of a mixed
/// tile.
std::optional<int> wangPlaceAt(tilemap::WangKind kind, QPointF within);
/// The part of a tile of side 1 that shows a place.
QPolygonF wangShapeOf(tilemap::WangKind kind, int place);
/// Colour 0 clears the place.
void paintWangPlace(tilemap::WangSet& set, int tile, int place, int colour);

/// Whether the layout lies on the sheet, with its top left at that tile.
bool layoutFits(const tilemap::Tileset& tileset, const WangLayout& layout, int firstTile);
/// A new set for tiles that lie so. The layout must fit.
tilemap::WangSet wangSetOfLayout(const tilemap::Tileset& tileset, const WangLayout& layout, int firstTile,
                                 const QString& name);

} // namespace tricade::tiling
