#include "editors/tiling/view/map_difference.h"

#include "games/core/tr.h"
#include "games/engine/look/theme.h"
#include "games/tilemap/images/picture_export.h"

#include <QHash>
#include <QPainter>

namespace tricade::tiling {
namespace {

/// More could not be told apart in so small a picture.
constexpr qsizetype mostOutlined = 2000;
constexpr int cellsAroundChanges = 3;
/// Enough to show the ground under a platform.
constexpr int fewestRowsShown = 20;
constexpr int longestValueShown = 80;

class MapChanges {
public:
    MapChanges(const Map& earlier, const Map& present) : m_earlier(earlier), m_present(present) {
        for (const Layer& layer : earlier.layers) {
            if (const Layer* now = present.layer(layer.id))
                compareLayers(layer, *now);
            else
                effects << Tr::tr("Brings back the layer \"%1\"").arg(layer.name);
        }
        for (const Layer& layer : present.layers) {
            if (!earlier.layer(layer.id))
                effects << Tr::tr("Removes the layer \"%1\"").arg(layer.name);
        }
        if (earlier.size != present.size)
            effects
                << Tr::tr("Changes the size to %1 × %2").arg(earlier.size.width()).arg(earlier.size.height());
        compareProperties(earlier.properties, present.properties);
        if (earlier.tilesets != present.tilesets)
            effects << Tr::tr("Changes the tilesets");
    }

    QStringList effects;
    /// In the map's pixels.
    QList<QRectF> places;
    QRectF bounds;

private:
    void mark(const QRectF& place) {
        bounds |= place;
        if (places.size() < mostOutlined)
            places << place;
    }

    void mark(const Map& map, const MapObject& object) {
        mark(outlineOf(map, object, map.tileSize.width() / 2.0).boundingRect());
    }

    void compareProperties(const tilemap::Properties& earlier, const tilemap::Properties& present) {
        for (const tilemap::Property& property : earlier) {
            if (const tilemap::Property* now = present.find(property.name); !now || *now != property)
                effects << Tr::tr("Sets \"%1\" to \"%2\"")
                               .arg(property.name, property.value.left(longestValueShown));
        }
        for (const tilemap::Property& property : present) {
            if (!earlier.has(property.name))
                effects << Tr::tr("Clears \"%1\"").arg(property.name);
        }
    }

    void compareLayers(const Layer& earlier, const Layer& present) {
        compareCells(earlier, present);
        compareObjects(earlier, present);
        if (earlier.name != present.name || earlier.appearance != present.appearance ||
            earlier.properties != present.properties || earlier.image != present.image)
            effects << Tr::tr("Changes the settings of \"%1\"").arg(earlier.name);
    }

    void compareCells(const Layer& earlier, const Layer& present) {
        const QSize tile = m_earlier.tileSize;
        int changed = 0;
        for (const QRect& block : earlier.cells.differences(present.cells)) {
            std::vector<Gid> then(block.width());
            std::vector<Gid> now(block.width());
            for (int y = block.top(); y <= block.bottom(); ++y) {
                earlier.cells.readRow({block.left(), y}, then);
                present.cells.readRow({block.left(), y}, now);
                for (int x = 0; x < block.width(); ++x) {
                    if (then[x] == now[x])
                        continue;
                    ++changed;
                    mark({QPointF(double(block.left() + x) * tile.width(), double(y) * tile.height()), tile});
                }
            }
        }
        if (changed > 0)
            effects << Tr::tr("Changes %n cell(s) in \"%1\"", nullptr, changed).arg(earlier.name);
    }

    void compareObjects(const Layer& earlier, const Layer& present) {
        QHash<int, const MapObject*> onlyNow;
        for (const MapObject& object : present.objects)
            onlyNow[object.id] = &object;
        int restored = 0;
        int changed = 0;
        for (const MapObject& object : earlier.objects) {
            const MapObject* now = onlyNow.take(object.id);
            if (now && *now == object)
                continue;
            ++(now ? changed : restored);
            mark(m_earlier, object);
        }
        for (const MapObject* object : std::as_const(onlyNow))
            mark(m_present, *object);
        if (restored > 0)
            effects << Tr::tr("Brings back %n object(s) in \"%1\"", nullptr, restored).arg(earlier.name);
        if (changed > 0)
            effects << Tr::tr("Changes %n object(s) in \"%1\"", nullptr, changed).arg(earlier.name);
        if (const int removed = static_cast<int>(onlyNow.size()); removed > 0)
            effects << Tr::tr("Removes %n object(s) from \"%1\"", nullptr, removed).arg(earlier.name);
    }

    const Map& m_earlier;
    const Map& m_present;
};

/// Around the changes, with no cell larger than it is in the game and no room wasted beyond the map.
Viewport viewOfChanges(const Map& map, const QRectF& changed) {
    const QRectF whole = pictureArea(map) | changed;
    const QSizeF margin = QSizeF(map.tileSize) * cellsAroundChanges;
    const QRectF wanted =
        changed.isNull()
            ? whole
            : changed.adjusted(-margin.width(), -margin.height(), margin.width(), margin.height()) & whole;
    const QSizeF size = versionPictureSize;
    const double height =
        std::max(wanted.height(), std::min(whole.height(), double(fewestRowsShown) * map.tileSize.height()));
    const double scale =
        std::min({28.0 / std::max(1, map.tileSize.height()), size.width() / std::max(1.0, wanted.width()),
                  size.height() / std::max(1.0, height)});
    const auto middle = [](double wish, double first, double last, double seen) {
        return last - first <= seen ? (first + last) / 2
                                    : std::clamp(wish, first + seen / 2, last - seen / 2);
    };
    const QPointF centre(middle(wanted.center().x(), whole.left(), whole.right(), size.width() / scale),
                         middle(wanted.center().y(), whole.top(), whole.bottom(), size.height() / scale));
    return {scale, QRectF({}, size).center() - centre * scale, QRect({}, versionPictureSize)};
}

} // namespace

VersionDifference compareMaps(const Map& earlier, const Map& present, const ObjectDrawer& drawObject) {
    const MapChanges changes(earlier, present);
    const Viewport view = viewOfChanges(earlier, changes.bounds);
    QImage picture(versionPictureSize, QImage::Format_ARGB32_Premultiplied);
    picture.fill(theme::night);
    QPainter painter(&picture);
    painter.fillRect(view.transform().mapRect(pictureArea(earlier)),
                     earlier.background ? QColor::fromRgba(*earlier.background) : theme::raised);
    TileImages images;
    MapPainter(images).paint(painter, earlier, view, {.drawObject = drawObject});
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme::night, 4), QPen(theme::icterine, 2)}) {
        painter.setPen(pen);
        for (const QRectF& place : changes.places)
            painter.drawRect(view.transform().mapRect(place));
    }
    painter.end();
    return {changes.effects, picture};
}

} // namespace tricade::tiling
