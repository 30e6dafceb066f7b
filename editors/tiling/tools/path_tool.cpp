#include "editors/tiling/tools/tool.h"

#include <QPainter>

namespace tricade::tiling {
namespace {

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double along =
        way.isNull() ? 0 : QPointF::dotProduct(point - from, way) / QPointF::dotProduct(way, way);
    return QLineF(point, from + way * std::clamp(along, 0.0, 1.0)).length();
}

/// Edits the points of the selected polygon or polyline.
class PathTool : public Tool {
public:
    using Tool::Tool;

    bool doubleClick(const Pointer& at) override {
        const QList<QPointF> places = placesOfPoints();
        if (places.isEmpty() || pointAt(at.onMap) >= 0)
            return false;
        // Away from every segment, the path grows at its end.
        qsizetype index = places.size();
        for (qsizetype next = 1; next < places.size(); ++next) {
            if (distanceToSegment(at.onMap, places[next - 1], places[next]) <= reach())
                index = next;
        }
        const QPointF point = toPoint(at.onMap);
        state().editObjects(Tool::tr("Add a point"),
                            [&](Map&, MapObject& object) { object.points.insert(index, point); });
        return true;
    }

    void paint(QPainter& painter, const Viewport& /*view*/) override {
        for (const QPointF place : placesOfPoints())
            paintHandle(painter, place);
    }

private:
    const MapObject* path() const {
        const QList<int>& ids = state().selectedObjects();
        const MapObject* object = ids.size() == 1 ? map().object(ids.first()) : nullptr;
        return object && object->hasPoints() ? object : nullptr;
    }

    QPointF shift() const { return canvas().shiftOf(*map().layerOfObject(path()->id)); }
    QPointF toPoint(QPointF onMap) const {
        return path()->unrotated(snapped(onMap - shift())) - path()->position;
    }

    QList<QPointF> placesOfPoints() const {
        QList<QPointF> places;
        if (const MapObject* object = path()) {
            for (const QPointF point : object->points)
                places << object->rotated(object->position + point) + shift();
        }
        return places;
    }

    int pointAt(QPointF onMap) const {
        const QList<QPointF> places = placesOfPoints();
        const auto found = std::ranges::find_if(
            places, [&](QPointF place) { return QLineF(place, onMap).length() <= reach(); });
        return found == places.end() ? -1 : static_cast<int>(found - places.begin());
    }

    void pressed() override {
        m_held = pointAt(pointer().onMap);
        if (const int hit = objectAt(pointer().onMap);
            m_held < 0 && hit != 0 && map().object(hit)->hasPoints())
            state().selectObjects({hit});
        if (m_held < 0 || !pointer().isRight())
            return;
        const int index = std::exchange(m_held, -1);
        if (path()->points.size() > (path()->shape == Shape::Polygon ? 3 : 2))
            state().editObjects(Tool::tr("Remove a point"),
                                [&](Map&, MapObject& object) { object.points.removeAt(index); });
    }

    void dragged(const Pointer& /*previous*/) override {
        if (m_held < 0 || !path() || m_held >= path()->points.size())
            return;
        const QPointF point = toPoint(pointer().onMap);
        state().editObjects(
            Tool::tr("Move a point"), [&](Map&, MapObject& object) { object.points[m_held] = point; },
            gesture());
    }

    int m_held = -1;
};

} // namespace

std::unique_ptr<Tool> makePathTool(EditState& state, MapCanvas& canvas) {
    return std::make_unique<PathTool>(
        Tool::Info{
            "edit-path", Tool::tr("Edit a Path"), "bezier", Qt::Key_O,
            Tool::tr(
                "Click a path, then drag its points. Double-click adds a point; right-click removes one."),
            LayerKind::Objects},
        state, canvas);
}

} // namespace tricade::tiling
