#include "editors/tiling/tools/tool.h"

#include "games/engine/look/theme.h"

#include <QPainter>
#include <QSet>

namespace tricade::tiling {
namespace {

/// A handle as -1, 0 or 1 on each axis from the centre.
constexpr std::array<QPoint, 8> resizeHandles{
    {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};

QPointF pointOfHandle(const QRectF& bounds, QPoint handle) {
    return bounds.center() + QPointF(handle.x() * bounds.width(), handle.y() * bounds.height()) / 2;
}

/// The object stretched from its bounds `from` to `to`, both before rotation.
MapObject stretched(MapObject object, const QRectF& from, const QRectF& to) {
    const auto ratio = [](double now, double before) { return before == 0 ? 1 : now / before; };
    const QTransform scale =
        QTransform::fromScale(ratio(to.width(), from.width()), ratio(to.height(), from.height()));
    for (QPointF& point : object.points)
        point = scale.map(point);
    if (!object.hasPoints())
        object.size = to.size();
    object.position = object.rotated(to.topLeft() + scale.map(object.position - from.topLeft()));
    return object;
}

class ObjectSelectTool : public Tool {
public:
    using Tool::Tool;

    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override {
        const std::optional<QPoint> step = arrowStep(key);
        if (!step || state().selectedObjects().isEmpty())
            return false;
        const QSize unit =
            state().snaps != modifiers.testFlag(Qt::ControlModifier) ? map().tileSize : QSize(1, 1);
        state().editObjects(Tool::tr("Move objects"), [&](Map&, MapObject& object) {
            object.position += QPoint(step->x() * unit.width(), step->y() * unit.height());
        });
        return true;
    }

    void paint(QPainter& painter, const Viewport& /*view*/) override {
        if (start() && m_drag == Drag::Band) {
            painter.setPen(QPen(theme::icterine, 1, Qt::DashLine));
            painter.setBrush(QColor(246, 244, 81, 30));
            painter.drawRect(
                QRectF(canvas().fromMap(start()->onMap), canvas().fromMap(pointer().onMap)).normalized());
        }
        if (const MapObject* object = resizable()) {
            for (const QPoint handle : resizeHandles)
                paintHandle(painter, placeOfHandle(*object, handle));
        }
    }

private:
    enum class Drag { Band, Move, Resize };

    /// The only selected object, if it has a size and is large enough on screen to leave room to grab it.
    const MapObject* resizable() const {
        const QList<int>& ids = state().selectedObjects();
        const MapObject* object = ids.size() == 1 ? map().object(ids.first()) : nullptr;
        if (!object || object->shape == Shape::Point)
            return nullptr;
        const QSizeF size = map().boundsOf(*object).size();
        return std::max(size.width(), size.height()) > 3 * reach() ? object : nullptr;
    }

    QPointF shiftOfObject(int id) const { return canvas().shiftOf(*map().layerOfObject(id)); }

    QPointF placeOfHandle(const MapObject& object, QPoint handle) const {
        return object.rotated(pointOfHandle(map().boundsOf(object), handle)) + shiftOfObject(object.id);
    }

    bool grabHandle() {
        const MapObject* object = resizable();
        if (!object)
            return false;
        // On a narrow object several are within reach.
        const auto distanceTo = [&](QPoint handle) {
            return QLineF(placeOfHandle(*object, handle), pointer().onMap).length();
        };
        m_handle = std::ranges::min(resizeHandles, {}, distanceTo);
        return distanceTo(m_handle) <= reach();
    }

    void pressed() override {
        m_hasMoved = false;
        const int hit = objectAt(pointer().onMap);
        m_drag = grabHandle() ? Drag::Resize : hit == 0 ? Drag::Band : Drag::Move;
        QList<int> ids = state().selectedObjects();
        if (m_drag == Drag::Move) {
            if (!pointer().has(Qt::ShiftModifier))
                ids = ids.contains(hit) ? ids : QList{hit};
            else if (!ids.removeOne(hit))
                ids << hit;
            state().setLayer(map().layerOfObject(hit)->id);
            state().selectObjects(ids);
        }
        m_before = map();
    }

    void dragged(const Pointer& /*previous*/) override {
        const QPointF way = pointer().onMap - start()->onMap;
        m_hasMoved = m_hasMoved || way.manhattanLength() > reach() / 2;
        if (!m_hasMoved || m_drag == Drag::Band || !pointer().isLeft())
            return;
        // Each step starts from the map as it was, so that whatever a game's tidying removed on the way
        // returns.
        const QList<int> ids = state().selectedObjects();
        const auto change = [&](Map& map) {
            map = m_before;
            for (const int id : ids) {
                if (MapObject* object = map.object(id); object && m_drag == Drag::Move)
                    object->position += snapped(way);
                else if (object)
                    *object = resized(*object);
            }
            state().tidyObjects(map, ids);
        };
        state().document().edit(m_drag == Drag::Move ? Tool::tr("Move objects")
                                                     : Tool::tr("Resize an object"),
                                change, gesture());
    }

    MapObject resized(const MapObject& object) const {
        const QRectF from = m_before.boundsOf(object);
        const QPointF to = object.unrotated(snapped(pointer().onMap - shiftOfObject(object.id)));
        // An edge that is dragged past the other stops one step of the snapping short of it.
        const QSizeF least = snapStep().boundedTo(from.size()).expandedTo({1, 1});
        QRectF bounds = from;
        if (m_handle.x() != 0)
            m_handle.x() < 0 ? bounds.setLeft(std::min(to.x(), from.right() - least.width()))
                             : bounds.setRight(std::max(to.x(), from.left() + least.width()));
        if (m_handle.y() != 0)
            m_handle.y() < 0 ? bounds.setTop(std::min(to.y(), from.bottom() - least.height()))
                             : bounds.setBottom(std::max(to.y(), from.top() + least.height()));
        return stretched(object, from, bounds);
    }

    void released() override {
        m_before = {};
        if (m_drag != Drag::Band)
            return;
        QList<int> ids = pointer().has(Qt::ShiftModifier) ? state().selectedObjects() : QList<int>();
        const QSet<int> already(ids.begin(), ids.end());
        const QRectF band = QRectF(start()->onMap, pointer().onMap).normalized();
        for (const Layer& layer : map().layers) {
            if (const Appearance look = map().appearanceOf(layer);
                !m_hasMoved || !look.visible || look.locked)
                continue;
            const QRectF onLayer = band.translated(-canvas().shiftOf(layer));
            for (const MapObject& object : layer.objects) {
                // An area that the band was only drawn across is not meant.
                const QRectF bounds = map().boundsOf(object);
                const bool isBackdrop = object.gid == noTile && object.shape == Shape::Rectangle &&
                                        bounds.width() * bounds.height() > band.width() * band.height() &&
                                        bounds.height() > 4.0 * map().tileSize.height() &&
                                        bounds.width() > 4.0 * map().tileSize.width();
                if (object.visible && !isBackdrop && outlineOf(map(), object, 1).intersects(onLayer) &&
                    !already.contains(object.id))
                    ids << object.id;
            }
        }
        state().selectObjects(ids);
    }

    Drag m_drag = Drag::Band;
    QPoint m_handle;
    bool m_hasMoved = false;
    Map m_before;
};

} // namespace

std::unique_ptr<Tool> makeObjectSelectTool(EditState& state, MapCanvas& canvas) {
    return std::make_unique<ObjectSelectTool>(
        Tool::Info{tools::selectObjects, Tool::tr("Select Objects"), "cursor", Qt::Key_S,
                   Tool::tr("Click or drag a box to select objects; Shift adds. Drag to move, or a handle to "
                            "resize. Ctrl turns snapping over."),
                   LayerKind::Objects},
        state, canvas);
}

} // namespace tricade::tiling
