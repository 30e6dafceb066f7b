#include "editors/tiling/tilesets/tileset_difference.h"

#include "games/core/tr.h"
#include "games/engine/look/theme.h"
#include "games/tilemap/images/tile_images.h"

#include <QPainter>

#include <set>

namespace tricade::tiling {
namespace {

/// As many of them as fit, each over its number.
QImage pictureOfTiles(const tilemap::Tileset& tileset, const std::set<int>& ids) {
    constexpr QSize slot(56, 70);
    constexpr int side = 44;
    constexpr int columns = versionPictureSize.width() / slot.width();
    constexpr int most = columns * (versionPictureSize.height() / slot.height());
    QImage picture(versionPictureSize, QImage::Format_ARGB32_Premultiplied);
    picture.fill(theme::night);
    QPainter painter(&picture);
    painter.setFont(theme::font(Typeface::Body, 11));
    painter.setPen(theme::text);
    tilemap::TileImages images;
    int index = 0;
    for (auto id = ids.begin(); id != ids.end() && index < most; ++id, ++index) {
        const QRect place(QPoint(index % columns * slot.width(), index / columns * slot.height()), slot);
        const QImage tile = images.tile(tileset, *id, {side, side});
        QRect shown({}, tile.size().scaled(side, side, Qt::KeepAspectRatio));
        shown.moveCenter(place.topLeft() + QPoint(slot.width(), slot.width()) / 2);
        painter.drawImage(shown, tile);
        painter.drawRect(shown.adjusted(-2, -2, 1, 1));
        painter.drawText(place, Qt::AlignHCenter | Qt::AlignBottom, QString::number(*id));
    }
    return picture;
}

} // namespace

VersionDifference compareTilesets(const tilemap::Tileset& earlier, const tilemap::Tileset& present) {
    std::set<int> changed;
    for (const int id : earlier.tiles.keys() + present.tiles.keys()) {
        if (earlier.tile(id) != present.tile(id))
            changed.insert(id);
    }
    VersionDifference difference;
    if (!changed.empty()) {
        difference.effects << Tr::tr("Changes %n tile(s)", nullptr, static_cast<int>(changed.size()));
        difference.picture = pictureOfTiles(earlier, changed);
    }
    if (earlier.wangSets != present.wangSets)
        difference.effects << Tr::tr("Changes the terrains");
    tilemap::Tileset rest = earlier;
    rest.tiles = present.tiles;
    rest.wangSets = present.wangSets;
    if (rest != present)
        difference.effects << Tr::tr("Changes the tileset's settings");
    return difference;
}

} // namespace tricade::tiling
