#include "games/tilemap/sheet_columns.h"

#include "games/core/tr.h"
#include "games/tilemap/map_edits.h"

namespace tricade::tilemap {
namespace {

struct Renumbering {
    int before;
    int after;

    /// Nothing for a tile whose column is gone, or that lies far past the end of any sheet.
    std::optional<int> of(int id) const {
        constexpr qint64 mostTiles = 1 << 24;
        const qint64 moved = qint64{id} / before * after + id % before;
        return id >= 0 && id % before < after && moved < mostTiles ? std::optional(int(moved)) : std::nullopt;
    }

    template <class Value>
    void apply(QMap<int, Value>& tiles, QList<int>& order) const {
        const QMap<int, Value> old = std::exchange(tiles, {});
        for (auto tile = old.cbegin(); tile != old.cend(); ++tile) {
            if (const auto id = of(tile.key()))
                tiles.insert(*id, tile.value());
        }
        for (int& id : order)
            id = of(id).value_or(-1);
        order.removeAll(-1);
    }

    /// The icon of a terrain or Wang set, and the tiles of a Wang set from before Tiled 1.5.
    void apply(Extras& extras) const {
        for (const char* name : {"tile", "tileid"}) {
            if (extras.has(name))
                extras.set(name, QString::number(of(extras.value(name).toInt()).value_or(-1)));
        }
        for (Element& child : extras.children)
            apply(child);
        std::erase_if(extras.children, [](const Element& child) { return child.value("tileid") == u"-1"; });
    }

    void apply(Tileset& tileset) const {
        apply(tileset.tiles, tileset.tileOrder);
        for (Tile& tile : tileset.tiles) {
            for (Frame& frame : tile.animation)
                frame.tile = of(frame.tile).value_or(-1);
            tile.animation.removeIf([](const Frame& frame) { return frame.tile < 0; });
        }
        for (WangSet& set : tileset.wangSets) {
            apply(set.tiles, set.tileOrder);
            apply(set.extras);
            for (WangColour& colour : set.colours)
                colour.tile = of(colour.tile).value_or(-1);
        }
        if (Element* terrains = tileset.extras.child("terraintypes"))
            apply(*terrains);
        tileset.numberedWidth.reset();
    }
};

} // namespace

std::optional<QString> columnChange(const Tileset& tileset) {
    if (!tileset.numberedWidth)
        return std::nullopt;
    return Tr::tr(
               "The image of the tileset \"%1\" has changed its width: its columns were %2 and are now %3.")
        .arg(tileset.name, QString::number(tileset.columns()),
             QString::number(tileset.columnsIn(tileset.sheet.size.width())));
}

bool canRenumber(const Tileset& tileset) {
    return tileset.numberedWidth && tileset.columnsIn(tileset.sheet.size.width()) > 0;
}

void renumberSheet(Map& map, int index) {
    const Map before = map;
    const Tileset& old = before.tilesets[index];
    if (!canRenumber(old))
        return;
    const Renumbering renumbering{old.columns(), old.columnsIn(old.sheet.size.width())};
    renumbering.apply(map.tilesets[index]);
    // First the room, while cells still have numbers that lie within their own tileset's range.
    makeRoomForTiles(map);
    const Map spaced = map;
    const auto changed = [&](Gid gid) {
        const TileRef tile = spaced.tileOf(gid);
        if (tile.tileset != &spaced.tilesets[index])
            return gid;
        const auto id = renumbering.of(tile.id);
        // A number past the last tile could otherwise come to show one of the next tileset.
        return id && *id < tile.tileset->idRange() ? tile.tileset->firstGid + *id : noTile;
    };
    for (Layer& layer : map.layers) {
        layer.objects.removeIf([&](const MapObject& object) {
            return withoutFlags(object.gid) != noTile && changed(object.gid) == noTile;
        });
    }
    renumberTiles(map, changed);
}

} // namespace tricade::tilemap
