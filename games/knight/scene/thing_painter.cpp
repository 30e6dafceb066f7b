#include "games/knight/scene/thing_painter.h"

#include "games/core/file_error.h"
#include "games/engine/draw/software_renderer.h"
#include "games/knight/content/thing_reader.h"
#include "games/knight/scene/props.h"
#include "games/knight/scene/toys.h"

namespace tricade::knight {
namespace {

void paintStanding(QPainter& painter, const Art& art, QPointF feet, int facing = 1) {
    painter.save();
    painter.translate(feet);
    painter.scale(facing, 1);
    art.paint(painter);
    painter.restore();
}

void paintStretched(QPainter& painter, const Art& art, const QRectF& place) {
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(place.width() / art.size().width(), place.height() / art.size().height());
    painter.translate(-art.bounds().topLeft());
    art.paint(painter);
    painter.restore();
}

QColor colourOfArea(ThingKind kind) {
    switch (kind) {
    case ThingKind::Spawner: return {190, 150, 255};
    case ThingKind::Trigger: return theme::amber;
    case ThingKind::Secret: return theme::icterine;
    case ThingKind::Pit: return theme::danger;
    case ThingKind::Waypoint: return {0x58, 0xE0, 0x7A};
    case ThingKind::Room:
    case ThingKind::Wind: return theme::text;
    default: return {0x6F, 0xD0, 0xFF};
    }
}

void paintArea(QPainter& painter, const QRectF& area, ThingKind kind) {
    const bool isTinted = kind != ThingKind::Room && kind != ThingKind::Wind && kind != ThingKind::Water;
    painter.setPen(screenPen(colourOfArea(kind), 1.5, Qt::DashLine));
    painter.setBrush(isTinted ? QBrush(seeThrough(colourOfArea(kind), 28)) : QBrush());
    painter.drawRect(area);
    // Those that hold other things keep their sign out of the way.
    const bool isInCorner = !isTinted || kind == ThingKind::Secret;
    paintStanding(painter, SkinArt().pictureOf(kind),
                  {isInCorner ? area.left() + cellUnits / 2.0 : area.center().x(), area.top() + cellUnits});
}

QString captionOf(const Thing& gate) {
    const QString seconds = QLocale().toString(toSeconds(timeOf(gate.duration)), 'g', 3);
    const std::array captions{Tr::tr("all"), Tr::tr("any"), Tr::tr("%1 s").arg(seconds),
                              u'×' + QString::number(gate.gate.needed)};
    const QString& caption = captions[static_cast<std::size_t>(gate.gate.kind)];
    return gate.gate.inverts ? Tr::tr("not %1").arg(caption) : caption;
}

} // namespace

void useLevelUnits(QPainter& painter, const tilemap::Map& map) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(MapScale(map).toPixels({}));
    painter.scale(map.tileSize.width() / double{cellUnits}, map.tileSize.height() / double{cellUnits});
}

QPen screenPen(const QColor& colour, double width, Qt::PenStyle style) {
    QPen pen(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

QColor seeThrough(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

bool ThingPainter::paintObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) {
    const std::optional<Thing> thing =
        object.gid == tilemap::noTile ? outlineOfThing(map, object) : std::nullopt;
    if (!thing)
        return false;
    const tilemap::Properties properties = map.propertiesOf(object);
    const QRectF area = inUnits(thing->box);
    const QPointF feet = inUnits(feetOf(thing->box));
    painter.save();
    useLevelUnits(painter, map);
    m_list.begin(viewUnits);
    if (object.hasPoints()) {
        QPolygonF route;
        for (const Vec point : thing->path.points())
            route << inUnits(point);
        // An open path is listed there and back.
        route.resize(object.shape == tilemap::Shape::Polygon ? route.size() : object.points.size());
        painter.setPen(screenPen(theme::text, 1.5, Qt::DotLine));
        painter.drawPolyline(route);
        painter.setBrush(theme::text);
        for (const QPointF point : std::as_const(route))
            painter.drawEllipse(point, 3, 3);
    }
    switch (thing->kind) {
    case ThingKind::Enemy: paintEnemy(painter, properties.text("enemy", "beetle"), properties, feet); break;
    case ThingKind::Character: paintEnemy(painter, properties.text("enemy"), properties, feet); break;
    case ThingKind::Platform:
        if (tintOf(*thing) != Qt::white)
            drawPlatform(m_list, area, m_skin, 0, tintOf(*thing));
        else
            forEachStone(area, m_skin, [&](const QRectF& stone) {
                paintStretched(painter, m_skin.frame(SkinPart::Platform), stone);
            });
        break;
    case ThingKind::Door:
        painter.setOpacity(painter.opacity() * (thing->startsOpen ? 0.45 : 1));
        paintStretched(painter, m_skin.frame(SkinPart::Door), area);
        if (thing->colour != KeyColour::Gold)
            m_list.drawAt(lockArt(thing->colour), area.center());
        break;
    case ThingKind::Key: drawKey(m_list, thing->colour, area.center(), m_skin); break;
    case ThingKind::Start: paintStanding(painter, m_hero.frame(), feet); break;
    case ThingKind::Pickup: paintStanding(painter, iconOf(*thing), feet); break;
    case ThingKind::Spawner:
    case ThingKind::Trigger:
    case ThingKind::Sequence:
    case ThingKind::Secret:
    case ThingKind::Room:
    case ThingKind::Pit:
    case ThingKind::Waypoint: paintArea(painter, area, thing->kind); break;
    default:
        if (isToy(thing->kind))
            paintToy(painter, *thing);
        else
            paintStanding(painter, m_skin.pictureOf(thing->kind), feet);
    }
    if (!m_list.sprites().empty())
        paintSprites(painter, m_list, {}, m_rasters);
    painter.restore();
    return true;
}

void ThingPainter::paintToy(QPainter& painter, const Thing& toy) {
    const QPointF feet = inUnits(feetOf(toy.box));
    if (toy.kind == ThingKind::Wind || toy.kind == ThingKind::Water)
        paintArea(painter, inUnits(toy.box), toy.kind);
    if (toy.kind == ThingKind::Gate) {
        paintStanding(painter, iconOf(toy), feet);
        m_list.text(
            captionOf(toy), feet,
            {.face = Typeface::Bold, .size = 12, .align = Qt::AlignHCenter | Qt::AlignTop, .shadow = true});
    }
    // More of a huge one than this would only be slow.
    constexpr Length mostSide = 256 * cellSide;
    drawToy(m_list, toy, {toy.box.left, toy.box.top, toy.box.left + mostSide, toy.box.top + mostSide / 4},
            {toy.startsOpen});
}

void ThingPainter::paintEnemy(QPainter& painter, const QString& name, const tilemap::Properties& properties,
                              QPointF feet) {
    const int facing = properties.boolean("faces_right") ? 1 : -1;
    if (name.trimmed() == heroLook)
        return paintStanding(painter, m_hero.frame(), feet, facing);
    try {
        const EnemyKind& kind = m_enemies->kind(name.trimmed());
        const QSizeF size = QSizeF(kind.size) * std::clamp(properties.integer("scale", 100), 25, 400) / 100;
        painter.translate(feet);
        painter.scale(facing * size.width() / kind.figure.frameSize.width(),
                      size.height() / kind.figure.frameSize.height());
        portraitOf(kind).paint(painter);
    } catch (const FileError&) {
        // The problem list says what is wrong with it.
        paintStanding(painter, artOf(Prop::Spawner), feet);
    }
}

} // namespace tricade::knight
