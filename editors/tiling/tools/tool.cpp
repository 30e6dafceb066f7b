#include "editors/tiling/tools/tool.h"

#include "games/engine/look/theme.h"

#include <QPainter>
#include <QPainterPathStroker>
#include <QtMath>

namespace tricade::tiling {
namespace {

/// A path with a type carries something, such as a platform, which is drawn around its first point.
QRectF riderOf(const Map& map, const MapObject& object) {
    if (!object.hasPoints() || object.type.isEmpty())
        return {};
    QRectF area({}, QSizeF(3 * map.tileSize.width(), 1.5 * map.tileSize.height()));
    area.moveCenter(object.rotated(object.position + object.points.value(0)));
    return area;
}

} // namespace

QPoint cellAt(QPointF pixels, QSize tileSize) {
    const auto along = [](double place, int side) {
        return qFloor(std::clamp<double>(place / side, -longestSide * 8, longestSide * 8));
    };
    return {along(pixels.x(), tileSize.width()), along(pixels.y(), tileSize.height())};
}

std::optional<QPoint> arrowStep(Qt::Key key) {
    switch (key) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
    }
}

void Tool::press(const Pointer& pointer) {
    m_pointer = pointer;
    m_start = pointer;
    m_gesture = m_state.document().newGesture();
    pressed();
}

void Tool::move(const Pointer& pointer) {
    const Pointer previous = std::exchange(m_pointer, pointer);
    if (m_start && pointer.onMap != previous.onMap)
        dragged(previous);
}

void Tool::release(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_start)
        released();
    m_start.reset();
    m_pointer.button = Qt::NoButton;
}

void Tool::cancel() {
    m_start.reset();
    m_pointer.button = Qt::NoButton;
    cancelled();
}

const CellGrid& Tool::cells() const {
    static const CellGrid none;
    return m_state.layer() ? m_state.layer()->cells : none;
}

QRect Tool::draggedCells() const {
    const QRect area = QRect::span(m_start.value_or(m_pointer).cell, m_pointer.cell);
    constexpr int reach = 4096;
    return area & (map().infinite
                       ? QRect(m_pointer.cell - QPoint(reach, reach), m_pointer.cell + QPoint(reach, reach))
                       : QRect({0, 0}, map().size));
}

QSizeF Tool::snapStep() const {
    return m_state.snaps != m_pointer.has(Qt::ControlModifier) ? map().tileSize : QSize(1, 1);
}

QPointF Tool::snapped(QPointF pixels) const {
    const QSizeF step = snapStep();
    return {std::round(pixels.x() / step.width()) * step.width(),
            std::round(pixels.y() / step.height()) * step.height()};
}

int Tool::objectAt(QPointF onMap) const {
    const auto areaOf = [](const QRectF& box) { return std::abs(box.width() * box.height()); };
    int found = 0;
    for (const Layer& layer : map().layers) {
        if (const Appearance look = map().appearanceOf(layer); !look.visible || look.locked)
            continue;
        const QPointF point = onMap - m_canvas.shiftOf(layer);
        // Far enough for a handle's reach, and for what rides on a path.
        const double around = 2 * (reach() + std::max(map().tileSize.width(), map().tileSize.height()));
        const QRectF area = QRectF(point, point).adjusted(-around, -around, around, around);
        for (const MapObject* object : m_canvas.mapPainter().objects().objectsIn(map(), layer, area)) {
            if (object->visible && riderOf(map(), *object).contains(point))
                found = object->id;
            // A tile is picked where it shows too, which its tileset's offset may put beside its box.
            if (const MapSprite sprite = MapSprites::ofObject(map(), *object);
                object->visible && sprite.gid != noTile && sprite.place.contains(object->unrotated(point)))
                found = object->id;
            const QRectF near =
                map().boundsOf(*object).normalized().adjusted(-reach(), -reach(), reach(), reach());
            if (!object->visible || !near.contains(object->unrotated(point)))
                continue;
            QPainterPath shape = outlineOf(map(), *object, reach());
            if (object->shape == Shape::Polyline)
                shape = QPainterPathStroker(QPen(Qt::black, 2 * reach())).createStroke(shape);
            // An area does not hide what stands in it.
            const bool holdsFound =
                found != 0 && object->gid == noTile && object->shape == Shape::Rectangle &&
                areaOf(map().boundsOf(*object)) > 2 * areaOf(map().boundsOf(*map().object(found)));
            if (shape.contains(point) && !holdsFound)
                found = object->id;
        }
    }
    return found;
}

void Tool::preview(QPainter& painter, const Viewport& view, const Patch& patch) const {
    const Patch allowed = constrained(map(), patch, m_state.paintRules());
    painter.setOpacity(0.8);
    m_canvas.mapPainter().paintCells(painter, map(), allowed, view);
    painter.setOpacity(1);
}

void Tool::outlineCells(QPainter& painter, const Viewport& view, QRect area) const {
    const QSize cell = map().tileSize;
    const QRectF box =
        (QTransform::fromScale(cell.width(), cell.height()) * view.transform()).mapRect(QRectF(area));
    if (area.isEmpty())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 160), 3));
    painter.drawRect(box);
    painter.setPen(QPen(Qt::white, 1));
    painter.drawRect(box);
}

void Tool::paintHandle(QPainter& painter, QPointF onMap) const {
    painter.setPen(theme::night);
    painter.setBrush(theme::icterine);
    painter.drawRect(QRectF(m_canvas.fromMap(onMap) - QPointF(3.5, 3.5), QSizeF(7, 7)));
}

} // namespace tricade::tiling
