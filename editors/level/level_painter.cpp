#include "editors/level/level_painter.h"

#include "editors/level/ground_marks.h"
#include "games/engine/draw/software_renderer.h"
#include "games/knight/content/wires.h"

#include <QPainter>

#include <cmath>

namespace tricade::knight {
namespace {

constexpr QColor wireColour{0xFF, 0x7A, 0xE0};

} // namespace

void LevelPainter::followLook() {
    const LevelLook& look = m_document.look();
    m_scenery = look.scenery ? std::optional(Backdrop(*look.scenery)) : std::nullopt;
    m_things.emplace(look, m_document.enemies());
    m_backdropView = {};
}

void LevelPainter::paintCollision(QPainter& painter, const QRectF& visible) {
    // Beyond this many, a cell is too small on the screen to show a shape.
    constexpr qint64 mostCellsMarked = 40'000;
    const auto level = m_document.recentLevel();
    const QRect cells = MapScale(m_document.map()).cellsIn(visible) & QRect({}, level->terrain.size());
    if (qint64{cells.width()} * cells.height() > mostCellsMarked)
        return;
    painter.save();
    useLevelUnits(painter, m_document.map());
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
    m_scenery->draw(m_list, {view.scrolled / scale, 0}, 0, view.shown.width() / scale);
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
    return m_things && m_things->paintObject(painter, map, object);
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

} // namespace tricade::knight
