#include "editors/tiling/editing/clipping.h"

#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"

#include <QDir>
#include <QHash>
#include <QMimeData>

#include <algorithm>

namespace tricade::tiling {
namespace {

/// The type that Tiled gives its own clippings.
constexpr auto clippingType = "text/tmx";

constexpr auto originType = "application/x-tricade-origin";

QString clippingPath() {
    return QDir::root().filePath("clipboard.tmx");
}

/// A built-in tileset and its copy in a project count as one.
bool isSameTileset(const Tileset& one, const Tileset& other) {
    if (!one.source.isEmpty() && one.source == other.source)
        return true;
    const auto sheetName = [](const Tileset& tileset) { return tileset.sheet.path.section('/', -1); };
    return one.name == other.name && one.tileSize == other.tileSize && one.idRange() == other.idRange() &&
           sheetName(one) == sheetName(other);
}

} // namespace

QMimeData* toMimeData(const Map& from, const Clipping& clipping) {
    Map small{.size = clipping.stamp.size, .tileSize = from.tileSize, .tilesets = from.tilesets};
    small.addLayer({.cells = clipping.stamp.cells, .encoding = CellEncoding::Zlib});
    if (!clipping.objects.isEmpty())
        small.layers = {{.kind = LayerKind::Objects, .objects = ObjectList(clipping.objects)}};
    auto* data = new QMimeData;
    data->setData(originType, clipping.origin.toUtf8());
    data->setData(clippingType, serializeMap(small, clippingPath()));
    return data;
}

Map withTilesOf(Map& into, const Map& piece) {
    QHash<const Tileset*, Gid> firstGids;
    Map small = piece;
    renumberTiles(small, [&](Gid gid) {
        const TileRef tile = piece.tileOf(gid);
        if (!tile.tileset)
            return noTile;
        if (!firstGids.contains(tile.tileset)) {
            const auto same = std::ranges::find_if(std::as_const(into.tilesets), [&](const Tileset& own) {
                return isSameTileset(own, *tile.tileset);
            });
            firstGids.insert(tile.tileset,
                             same != into.tilesets.cend() ? same->firstGid : into.addTileset(*tile.tileset));
        }
        return firstGids.value(tile.tileset) + tile.id;
    });
    return small;
}

std::optional<Clipping> fromMimeData(const QMimeData* data, Map& into) {
    if (!data || !data->hasFormat(clippingType))
        return std::nullopt;
    const Map small = withTilesOf(into, parseMap(data->data(clippingType), clippingPath()));
    Clipping clipping{.origin = QString::fromUtf8(data->data(originType))};
    for (const Layer& layer : small.layers) {
        clipping.objects += layer.objects.toList();
        if (!layer.cells.isEmpty())
            clipping.stamp = Stamp::capture(layer.cells, small.bounds());
    }
    return clipping;
}

} // namespace tricade::tiling
