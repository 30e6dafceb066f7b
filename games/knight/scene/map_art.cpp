#include "games/knight/scene/map_art.h"

#include "games/knight/rules/step.h"
#include "games/knight/scene/toys.h"

#include <QPainter>

#include <algorithm>

namespace tricade::knight {
namespace {

constexpr double fadeSeconds = 0.25;
constexpr double fadedOpacity = 0.3;

/// Our own tiles are drawn from their vectors, so that they stay sharp in a large window.
Art vectorTile(int id, tilemap::Gid flags) {
    return Art::painted(QString("knight tile %1 %2").arg(id).arg(flags), {0, 0, cellUnits, cellUnits},
                        [=](QPainter& painter) {
                            constexpr double half = cellUnits / 2.0;
                            painter.translate(half, half);
                            painter.scale((flags & tilemap::flippedHorizontally) != 0 ? -1 : 1,
                                          (flags & tilemap::flippedVertically) != 0 ? -1 : 1);
                            if ((flags & tilemap::flippedDiagonally) != 0)
                                painter.setTransform(QTransform(0, 1, 1, 0, 0, 0), true);
                            painter.translate(-half, -half);
                            Art::svg(":/art/knight/tiles.svg", QString("tile-%1").arg(id)).paint(painter);
                        });
}

/// A stone that has been stepped on trembles, and then falls.
void applyCrumbling(const State& state, QPoint cell, const QTransform& toUnits, tilemap::MapSprite& sprite) {
    const auto crumble = std::ranges::find(state.crumbles, cell, &Crumble::cell);
    if (crumble == state.crumbles.end())
        return;
    const int fallen = crumble->age - crumblesAfter;
    sprite.shift += fallen < 0 ? QPointF((crumble->age / 3 % 2 * 3 - 1.5) / toUnits.m11(), 0)
                               : QPointF(0, fallen * fallen * 0.06 / toUnits.m22());
    sprite.opacity *= fallen < 0 ? 1 : 1 - fallen / 36.0;
}

} // namespace

MapArt::MapArt(tilemap::Map drawn) : m_art(std::move(drawn)), m_firstCell(MapScale(m_art.map()).firstCell()) {
    const tilemap::Map& map = m_art.map();
    m_toUnits.translate(-double(m_firstCell.x()) * cellUnits, -double(m_firstCell.y()) * cellUnits)
        .scale(double{cellUnits} / map.tileSize.width(), double{cellUnits} / map.tileSize.height());
    m_firstInFront = map.layers.constData() + map.layers.size();
    for (const tilemap::Layer& layer : map.layers) {
        if (m_start && layer.properties.boolean(fadesProperty))
            m_fades[layer.id] = {};
        for (const tilemap::MapObject& object : layer.objects) {
            const auto kind = thingKindOf(map, object);
            if (kind)
                m_things[object.id] = std::nullopt;
            if (kind == ThingKind::Start && !m_start) {
                m_start = &object;
                m_firstInFront = &layer + 1;
            }
        }
    }
}

QColor MapArt::background() const {
    return m_art.map().background ? QColor::fromRgb(*m_art.map().background) : theme::panel;
}

std::optional<HeroArt> MapArt::heroOfStart() {
    const tilemap::Map& map = m_art.map();
    if (!m_start || !map.tileOf(m_start->gid).exists())
        return std::nullopt;
    // A "start" or a "spawn" is rather a marker than a portrait.
    const QString type = map.typeOf(*m_start);
    if (!QStringList{"hero", "player"}.contains((type.isEmpty() ? m_start->name : type).trimmed(),
                                                Qt::CaseInsensitive))
        return std::nullopt;
    return HeroArt(m_art.tile(m_start->gid), m_toUnits.mapRect(map.boundsOf(*m_start)).size());
}

void MapArt::draw(DrawList& list, const Snapshot& snapshot, const std::function<void()>& drawActors) {
    advanceFades(snapshot.seconds);
    const Terrain& terrain = snapshot.level.terrain;
    // A little more than the view, which may be shaking.
    const QRectF area = m_toUnits.inverted().mapRect(snapshot.view().adjusted(-8, -8, 8, 8));
    bool areActorsDue = drawActors != nullptr;
    const auto addSprite = [&](const tilemap::MapSprite& sprite) {
        if (sprite.layer >= m_firstInFront && std::exchange(areActorsDue, false))
            drawActors();
        add(list, sprite, snapshot);
    };
    // By reference, which a std::function holds without allocating.
    m_art.forEach(
        {.area = area,
         .centre = area.center(),
         .time = std::chrono::milliseconds(std::llround(snapshot.seconds * 1000)),
         .loop = terrain.loops() ? std::optional(QRect(m_firstCell, terrain.size())) : std::nullopt},
        std::cref(addSprite));
    if (areActorsDue)
        drawActors();
}

void MapArt::advanceFades(double seconds) {
    const double step = std::abs(seconds - std::exchange(m_fadedAt, seconds)) / fadeSeconds;
    for (Fade& fade : m_fades)
        fade.amount =
            std::clamp(fade.amount + (std::exchange(fade.hidesAPlayer, false) ? step : -step), 0.0, 1.0);
}

bool MapArt::isShown(const tilemap::MapObject& object, const Snapshot& snapshot) {
    const auto known = m_things.find(object.id);
    if (known == m_things.end())
        return true;
    const std::vector<Thing>& things = snapshot.level.things;
    if (!*known)
        *known = std::ranges::find(things, object.id, &Thing::objectId) - things.begin();
    const std::size_t index = **known;
    return index < things.size() && things[index].hasPicture && !snapshot.state.used[index] &&
           !isConcealed(snapshot, centreOf(things[index].box));
}

void MapArt::add(DrawList& list, tilemap::MapSprite sprite, const Snapshot& snapshot) {
    using Kind = tilemap::MapSprite::Kind;
    if (sprite.kind == Kind::Shape || (sprite.object && !isShown(*sprite.object, snapshot)))
        return;
    if (sprite.kind == Kind::Tile)
        prepareTile(sprite.gid);
    if (sprite.kind == Kind::Tile && !sprite.object) {
        const QPoint cell = sprite.cell + cellShiftOf(m_art.map(), *sprite.layer) - m_firstCell;
        if (snapshot.level.terrain.at(cell.x(), cell.y()) == Ground::Crumbling)
            applyCrumbling(snapshot.state, cell, m_toUnits, sprite);
        if (snapshot.level.terrain.at(cell.x(), cell.y()) == Ground::FalseWall &&
            !isConcealed(snapshot, centreOf(boxOfCell(cell.x(), cell.y()))))
            sprite.opacity *= fadedOpacity;
    }
    if (const auto fade = m_fades.find(sprite.layer->id); fade != m_fades.end()) {
        const QRectF covered = (sprite.transform() * m_toUnits)
                                   .mapRect(sprite.kind == Kind::Image ? sprite.covered : sprite.place);
        for (const Knight& knight : snapshot.state.playing())
            fade->hidesAPlayer = fade->hidesAPlayer || covered.intersects(inUnits(knight.box()));
        sprite.opacity *= 1 - (1 - fadedOpacity) * fade->amount;
    }
    m_art.add(list, sprite, m_toUnits);
}

void MapArt::prepareTile(tilemap::Gid gid) {
    if (m_art.hasDrawn(gid))
        return;
    const tilemap::TileRef tile = m_art.map().tileOf(gid);
    if (tile.exists() && tile.tileset->tileSize == QSize(cellUnits, cellUnits) &&
        m_art.isCutFrom(*tile.tileset, ":/builtin/tilesets/knight.png"))
        m_art.replaceTile(gid, vectorTile(tile.id, tilemap::flagsOf(gid)));
}

} // namespace tricade::knight
