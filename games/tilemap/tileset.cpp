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
    return columnsIn(numberedWidth.value_or(sheet.size.width()));
}

int Tileset::columnsIn(int pixels) const {
    return isCollection() ? 0 : tilesAlong(pixels, tileSize.width(), *this);
}

void Tileset::setSheetSize(QSize size) {
    const int before = numberedWidth.value_or(sheet.size.width());
    const bool shiftsTiles = columnsIn(before) > 0 && columnsIn(before) != columnsIn(size.width());
    numberedWidth = shiftsTiles ? std::optional(before) : std::nullopt;
    sheet.size = size;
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
    if (id % across >= columnsIn(sheet.size.width()))
        return {};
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

// A game asks these for every frame, so they use strings that need no allocation.

bool Tileset::drawsAtGridSize() const {
    return extras.value(QStringLiteral("tilerendersize")) == u"grid";
}

bool Tileset::keepsAspect() const {
    return extras.value(QStringLiteral("fillmode")) == u"preserve-aspect-fit";
}

QPointF Tileset::objectAnchor() const {
    const QString alignment = extras.value(QStringLiteral("objectalignment"));
    if (alignment.isEmpty() || alignment == u"unspecified")
        return {0, 1};
    const auto along = [&](QStringView start, QStringView end) {
        return alignment.contains(start) ? 0.0 : alignment.contains(end) ? 1.0 : 0.5;
    };
    return {along(u"left", u"right"), along(u"top", u"bottom")};
}

} // namespace tricade::tilemap
