#include "games/tilemap/tileset.h"

#include <algorithm>
#include <numeric>

namespace tricade::tilemap {
namespace {

int tilesAlong(int pixels, int tile, const Tileset& tileset) {
    return tile <= 0 ? 0
                     : std::max(0, (pixels - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
}

int tilesOnSheet(const Tileset& tileset) {
    constexpr qint64 most = 1 << 22;
    const qint64 rows = tilesAlong(tileset.sheet.size.height(), tileset.tileSize.height(), tileset);
    return static_cast<int>(std::min(most, rows * tileset.columns()));
}

} // namespace

int Tileset::columns() const {
    return isCollection() ? 0 : tilesAlong(sheet.size.width(), tileSize.width(), *this);
}

QList<int> Tileset::tileIds() const {
    if (isCollection())
        return tiles.keys();
    QList<int> ids(tilesOnSheet(*this));
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}

int Tileset::idRange() const {
    return std::max(tilesOnSheet(*this), tiles.isEmpty() ? 0 : tiles.lastKey() + 1);
}

bool Tileset::hasTile(int id) const {
    return isCollection() ? tiles.contains(id) : id >= 0 && id < tilesOnSheet(*this);
}

const Tile& Tileset::tile(int id) const {
    static const Tile plain;
    const auto found = tiles.constFind(id);
    return found == tiles.cend() ? plain : *found;
}

void Tileset::editTile(int id, const std::function<void(Tile&)>& change) {
    if (!hasTile(id))
        return;
    Tile changed = tile(id);
    change(changed);
    if (changed == tile(id))
        return;
    if (changed == Tile())
        tiles.remove(id);
    else
        tiles.insert(id, changed);
}

TilePicture Tileset::pictureOf(int id) const {
    if (!hasTile(id))
        return {};
    if (isCollection())
        return {&tile(id).image, tile(id).part};
    const int across = columns();
    const QPoint corner(margin + id % across * (tileSize.width() + spacing),
                        margin + id / across * (tileSize.height() + spacing));
    return {&sheet, QRect(corner, tileSize)};
}

int Tileset::frameAt(int id, std::chrono::milliseconds time) const {
    const QList<Frame>& frames = tile(id).animation;
    std::chrono::milliseconds length{};
    for (const Frame& frame : frames)
        length += frame.duration;
    if (length.count() <= 0)
        return frames.isEmpty() ? id : frames.first().tile;
    time %= length;
    for (const Frame& frame : frames) {
        if (time < frame.duration)
            return frame.tile;
        time -= frame.duration;
    }
    return id;
}

QPointF Tileset::objectAnchor() const {
    const QString alignment = extras.value("objectalignment");
    if (alignment.isEmpty() || alignment == "unspecified")
        return {0, 1};
    const auto along = [&](const char* start, const char* end) {
        return alignment.contains(start) ? 0.0 : alignment.contains(end) ? 1.0 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

} // namespace tricade::tilemap
