#include "editors/tiling/tilesets/tileset_change.h"

namespace tricade::tiling {
namespace {

using tilemap::Properties;
using tilemap::Property;
using tilemap::Tile;
using tilemap::Tileset;

template <class Owner, class... Fields>
void takeChangedFields(Owner& owner, const Owner& from, const Owner& to, Fields Owner::*... fields) {
    const auto take = [&](auto field) {
        if (from.*field != to.*field)
            owner.*field = to.*field;
    };
    (take(fields), ...);
}

void takeChangedProperties(Properties& properties, const Properties& from, const Properties& to) {
    // Whole if it can be, which also brings back their order.
    if (properties == from) {
        properties = to;
        return;
    }
    for (const Property& old : from) {
        if (!to.has(old.name))
            properties.remove(old.name);
    }
    for (const Property& property : to) {
        if (const Property* old = from.find(property.name); !old || *old != property)
            properties.set(property);
    }
}

} // namespace

void TilesetChange::applyTo(Tileset& tileset) const {
    takeChangedFields(tileset, from, to, &Tileset::name, &Tileset::tileSize, &Tileset::margin,
                      &Tileset::spacing, &Tileset::drawOffset, &Tileset::sheet, &Tileset::wangSets,
                      &Tileset::extras, &Tileset::tileOrder, &Tileset::numberedWidth);
    takeChangedProperties(tileset.properties, from.properties, to.properties);
    for (const int id : from.tiles.keys() + to.tiles.keys()) {
        const Tile& before = from.tile(id);
        const Tile& after = to.tile(id);
        if (before == after)
            continue;
        Tile& tile = tileset.tiles[id];
        takeChangedFields(tile, before, after, &Tile::type, &Tile::typeSpelling, &Tile::probability,
                          &Tile::image, &Tile::part, &Tile::animation, &Tile::extras);
        takeChangedProperties(tile.properties, before.properties, after.properties);
        if (tile == Tile())
            tileset.tiles.remove(id);
    }
}

} // namespace tricade::tiling
