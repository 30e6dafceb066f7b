#include "editors/level/level_painter.h"

#include "games/core/file_error.h"
#include "games/engine/draw/software_renderer.h"

#include "editors/level/ground_marks.h"
#include "games/knight/content/wires.h"
#include "games/knight/scene/props.h"

#include <QPainter>

#include <cmath>

namespace tricade::knight {
namespace {

constexpr QColor wireColour{0xFF, 0x7A, 0xE0};
constexpr QColor dashColour{0x6F, 0xD0, 0xFF};

/// As wide on the screen at any zoom.
QPen screenPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

QColor seeThrough(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void paintStanding(QPainter& painter, const Art& art, QPointF feet) {
    painter.save();
    painter.translate(feet);
    art.paint(painter);
    painter.restore();
}

void paintArea(QPainter& painter, const QRectF& area, ThingKind kind) {
    const QColor colour = kind == ThingKind::Spawner   ? QColor(190, 150, 255)
                          : kind == ThingKind::Trigger ? theme::amber
                                                       : dashColour;
    painter.setPen(screenPen(colour, 1.5, Qt::DashLine));
    painter.setBrush(seeThrough(colour, 28));
    painter.drawRect(area);
    paintStanding(painter, SkinArt().pictureOf(kind), {area.center().x(), area.top() + cellUnits});
}

void paintStretched(QPainter& painter, const Art& art, const QRectF& place) {
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(place.width() / art.size().width(), place.height() / art.size().height());
    painter.translate(-art.bounds().topLeft());
    art.paint(painter);
    painter.restore();
}

} // namespace

void LevelPainter::followLook() {
    const LevelLook& look = m_document.look();
    m_scenery = look.scenery ? std::optional(Backdrop(*look.scenery)) : std::nullopt;
    m_hero = HeroArt(look.hero);
    m_skin = SkinArt(look.skin);
    m_backdropView = {};
}

QRect LevelPainter::cellsIn(const QRectF& visible, QSize levelSize) const {
    const MapScale scale(m_document.map());
    const Vec first = scale.toLevel(visible.topLeft());
    const Vec last = scale.toLevel(visible.bottomRight());
    return QRect(QPoint(cellAt(first.x), cellAt(first.y)), QPoint(cellAt(last.x), cellAt(last.y))) &
           QRect({}, levelSize);
}

void LevelPainter::paintCollision(QPainter& painter, const QRectF& visible) {
    // Beyond this many, a cell is too small on the screen to show a shape.
    constexpr qint64 mostCellsMarked = 40'000;
    const auto level = m_document.recentLevel();
    const QRect cells = cellsIn(visible, level->terrain.size());
    if (qint64{cells.width()} * cells.height() > mostCellsMarked)
        return;
    painter.save();
    useLevelUnits(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    std::map<Ground, tiling::TileMark> marks;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const Ground ground = level->terrain.at(column, row);
            if (ground == Ground::Air)
                continue;
            if (!marks.contains(ground))
                marks[ground] = markOf(ground);
            marks[ground].paint(painter, inUnits(boxOfCell(column, row)));
        }
    }
    painter.restore();
}

void LevelPainter::useLevelUnits(QPainter& painter) const {
    const tilemap::Map& map = m_document.map();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(MapScale(map).toPixels({}));
    painter.scale(map.tileSize.width() / double{cellUnits}, map.tileSize.height() / double{cellUnits});
}

void LevelPainter::paintBackdrop(QPainter& painter, const QRectF& visible) {
    const tilemap::Map& map = m_document.map();
    const QTransform toScreen = painter.transform();
    const QRect cells = map.bounds();
    const QRectF area =
        QTransform::fromScale(map.tileSize.width(), map.tileSize.height()).mapRect(QRectF(cells));
    const QRectF shown = toScreen.mapRect(area & visible);
    if (!m_scenery || shown.toRect().isEmpty())
        return;
    const BackdropView view{shown, toScreen.mapRect(visible).left() - toScreen.dx(),
                            painter.device()->devicePixelRatioF(), m_list.settings().reducedMotion,
                            m_list.settings().reducedFlashing};
    if (std::exchange(m_backdropView, view) != view)
        m_backdrop = renderBackdrop(view);
    painter.resetTransform();
    painter.drawImage(shown.toRect().topLeft(), m_backdrop);
}

QImage LevelPainter::renderBackdrop(const BackdropView& view) {
    // As in the game it fills the view's height whatever is in view; in steps, so that zooming reuses
    // rasters.
    const double scale = std::exp2(std::ceil(std::log2(view.shown.height() / viewUnits.height()) * 8) / 8);
    m_list.begin(viewUnits);
    m_scenery->draw(m_list, view.scrolled / scale, 0, view.shown.width() / scale);
    const QRect place = view.shown.toRect();
    QImage image(place.size() * view.pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(view.pixelRatio);
    image.fill(m_list.background());
    QPainter painter(&image);
    paintSprites(painter, m_list,
                 QTransform(scale, 0, 0, scale, 0,
                            std::round(view.shown.bottom() - viewUnits.height() * scale) - place.top()),
                 m_rasters);
    return image;
}

bool LevelPainter::paintObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) {
    const auto kind = thingKindOf(map, object);
    if (!kind || object.gid != tilemap::noTile)
        return false;
    const MapScale scale(map);
    const tilemap::Properties properties = map.propertiesOf(object);
    const QRectF pixels = object.rotatedBounds(map.boundsOf(object));
    QRectF area(inUnits(scale.toLevel(pixels.topLeft())), inUnits(scale.toLevel(pixels.bottomRight())));
    painter.save();
    useLevelUnits(painter);
    if (object.hasPoints() || map.boundsOf(object).isEmpty()) {
        const QSizeF size = schemaOf(*kind).size;
        area = {inUnits(scale.toLevel(object.rotated(object.position + object.points.value(0)))) -
                    QPointF(size.width() / 2, size.height()),
                size};
    }
    const QPointF feet(area.center().x(), area.bottom());
    if (object.hasPoints()) {
        QPolygonF route;
        for (const QPointF point : object.points)
            route << inUnits(scale.toLevel(object.rotated(object.position + point)));
        painter.setPen(screenPen(theme::text, 1.5, Qt::DotLine));
        painter.drawPolyline(object.shape == tilemap::Shape::Polygon ? route << route.value(0) : route);
        painter.setBrush(theme::text);
        for (const QPointF point : std::as_const(route))
            painter.drawEllipse(point, 3, 3);
        const double width = std::clamp(properties.integer("width", 3), 1, 12) * cellUnits;
        area = {feet.x() - width / 2, feet.y(), width, 0};
    }
    switch (*kind) {
    case ThingKind::Enemy: paintEnemy(painter, properties, feet); break;
    case ThingKind::Platform:
        forEachStone(area, m_skin, [&](const QRectF& stone) {
            paintStretched(painter, m_skin.frame(SkinPart::Platform), stone);
        });
        break;
    case ThingKind::Door: paintStretched(painter, m_skin.frame(SkinPart::Door), area); break;
    case ThingKind::Start: paintStanding(painter, m_hero.frame(), feet); break;
    case ThingKind::Spawner:
    case ThingKind::Trigger:
    case ThingKind::Sequence: paintArea(painter, area, *kind); break;
    default: paintStanding(painter, m_skin.pictureOf(*kind), feet);
    }
    painter.restore();
    return true;
}

void LevelPainter::paintEnemy(QPainter& painter, const tilemap::Properties& properties, QPointF feet) {
    try {
        const EnemyKind& kind = m_document.enemies().kind(properties.text("enemy", "beetle").trimmed());
        const QSizeF size = QSizeF(kind.size) * std::clamp(properties.integer("scale", 100), 25, 400) / 100;
        painter.translate(feet);
        painter.scale((properties.boolean("faces_right") ? 1 : -1) * size.width() /
                          kind.figure.frameSize.width(),
                      size.height() / kind.figure.frameSize.height());
        portraitOf(kind).paint(painter);
    } catch (const FileError&) {
        // The problem list says what is wrong with it.
        paintStanding(painter, artOf(Prop::Spawner), feet);
    }
}

void LevelPainter::findWires() {
    const tilemap::Map& map = m_document.map();
    std::erase_if(m_wireStarts, [&](const auto& entry) { return !map.layer(entry.first); });
    for (const tilemap::Layer& layer : map.layers) {
        WireStarts& starts = m_wireStarts[layer.id];
        QList<int> added;
        const auto note = [&](auto /*rank*/, const tilemap::MapObject* before,
                              const tilemap::MapObject* after) {
            if (before)
                starts.ids.erase(before->id);
            if (after && !wiresOf(after->properties).isEmpty())
                added << after->id;
        };
        layer.objects.forEachChangeSince(starts.objects, note);
        // Afterwards, because an object that has changed places is removed at one and added at another.
        starts.ids.insert(added.begin(), added.end());
        starts.objects = layer.objects;
    }
}

void LevelPainter::paintWires(QPainter& painter, const QRectF& visible) {
    findWires();
    const tilemap::Map& map = m_document.map();
    const double barbLength = map.tileSize.width() / 2.0;
    const QMarginsF barbRoom(barbLength, barbLength, barbLength, barbLength);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(wireColour, 2));
    for (const auto& [layer, starts] : m_wireStarts) {
        for (const int id : starts.ids) {
            const tilemap::MapObject& object = *starts.objects.find(id);
            for (const int wire : wiresOf(object.properties)) {
                const tilemap::MapObject* target = map.object(wire);
                if (!target)
                    continue;
                const QLineF back(target->rotated(map.boundsOf(*target).center()),
                                  object.rotated(map.boundsOf(object).center()));
                if (!(QRectF(back.p1(), back.p2()).normalized() + barbRoom).intersects(visible))
                    continue;
                painter.drawLine(back);
                for (const double barb : {-25, 25})
                    painter.drawLine(
                        QLineF::fromPolar(barbLength, back.angle() + barb).translated(back.p1()));
            }
        }
    }
}

void LevelPainter::paintArcs(QPainter& painter, QPointF pointer) {
    if (const auto level = m_document.recentLevel(); std::exchange(m_arcLevel, level).lock() != level)
        m_arcs.emplace(*level);
    const std::vector<Arc> arcs = m_arcs->arcsFrom(MapScale(m_document.map()).toLevel(pointer));
    painter.save();
    useLevelUnits(painter);
    for (const Arc& arc : arcs) {
        QPolygonF line;
        for (const Vec feet : arc.feet)
            line << inUnits(feet);
        const QColor colour = seeThrough(arc.dashes ? dashColour : theme::icterine, 190);
        painter.setPen(screenPen(colour, 1.5, arc.dashes ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(colour);
        painter.drawPolyline(line);
        painter.drawEllipse(line.last(), 3, 3);
    }
    painter.restore();
}

void LevelPainter::paintForecast(QPainter& painter, const ForecastPanel& forecast, const QRectF& visible) {
    painter.save();
    useLevelUnits(painter);
    if (!forecast.visited().empty()) {
        const QSize size = m_document.level()->terrain.size();
        const QRect cells = cellsIn(visible, size);
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                if (forecast.visited()[static_cast<std::size_t>(row) * size.width() + column])
                    painter.fillRect(inUnits(boxOfCell(column, row)).adjusted(1, 1, -1, -1),
                                     QColor(110, 255, 170, 48));
            }
        }
    }
    if (forecast.trail()) {
        paintTrail(painter, *forecast.trail(), forecast.scrubbed()->state().tick);
        paintMoment(painter, *forecast.scrubbed());
    }
    painter.restore();
}

void LevelPainter::paintTrail(QPainter& painter, const Trail& trail, Ticks upTo) const {
    const std::vector<Trail::Point>& points = trail.points();
    const QPointF waist(0, -toUnits(standingSize.y) / 2);
    std::array<QList<QLineF>, 2> pastAndFuture;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::danger);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QLineF step(inUnits(points[index - 1].feet) + waist, inUnits(points[index].feet) + waist);
        // A longer step is her being set back after a fall.
        if (step.length() < 3 * cellUnits)
            pastAndFuture[static_cast<Ticks>(index) * Trail::ticksBetweenPoints >
                          upTo + Trail::ticksBetweenPoints]
                << step;
        if (points[index].hurt)
            painter.drawEllipse(step.p1(), 7, 7);
    }
    painter.setPen(screenPen(theme::amber, 2));
    painter.drawLines(pastAndFuture[0]);
    painter.setPen(screenPen(theme::dimText, 1));
    painter.drawLines(pastAndFuture[1]);
}

void LevelPainter::paintMoment(QPainter& painter, const Run& run) {
    const Snapshot snapshot{run.state(), run.level()};
    m_list.begin(viewUnits);
    for (const Thing& thing : run.level().things) {
        if (thing.kind == ThingKind::Platform)
            drawPlatform(m_list, inUnits(platformBox(thing, run.state().clock)), m_skin);
    }
    Cast(run.level()).draw(m_list, snapshot);
    // Faint and ringed, so that it is not taken for what is placed.
    painter.setOpacity(0.55);
    paintSprites(painter, m_list, {}, m_rasters);
    painter.setOpacity(1);
    painter.setPen(screenPen(theme::amber, 1, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(snapshot.view());
    for (const Sprite& sprite : m_list.sprites())
        painter.drawRoundedRect(sprite.placement.mapRect(QRectF(0, 0, 1, 1)), 4, 4);
}

} // namespace tricade::knight
