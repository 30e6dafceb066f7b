// The tools that add objects.
#include "editors/tiling/tools/tool.h"

#include "editors/tiling/editing/prefab.h"
#include "games/engine/look/theme.h"
#include "games/tilemap/map_edits.h"

#include <QPainter>

namespace tricade::tiling {
namespace {

/// Shows the object that it is about to add; the right button removes one.
class InsertTool : public Tool {
public:
    using Tool::Tool;

    void paint(QPainter& painter, const Viewport& view) override {
        Map scratch = map();
        const std::optional<MapObject> object =
            isPointerShown() && !pointer().isRight() ? pending(scratch) : std::nullopt;
        if (!object)
            return;
        painter.save();
        painter.setOpacity(0.7);
        painter.setPen(theme::icterine);
        painter.setTransform(view.transform(), true);
        canvas().mapPainter().paintObject(painter, scratch, *object, canvas().paintOptions());
        painter.restore();
    }

protected:
    /// It may add to the map what the object needs.
    virtual std::optional<MapObject> pending(Map& map) const = 0;

    void insert() {
        const auto make = [this](Map& map) {
            const auto object = pending(map);
            return object ? QList{*object} : QList<MapObject>();
        };
        state().addObjects(info().name, make, gesture());
    }

    void removeUnderPointer() {
        const int id = objectAt(pointer().onMap);
        state().document().edit(
            Tool::tr("Remove an object"), [&](Map& map) { removeObjects(map, {id}); }, gesture());
    }

    /// Standing on the bottom of the pointer's cell or, without snapping, centred on the pointer.
    MapObject standing(const Map& map, MapObject object) const {
        const QSizeF cell = map.tileSize;
        const QRectF bounds = map.boundsOf(object);
        if (state().snaps == pointer().has(Qt::ControlModifier)) {
            object.position += (pointer().onLayer - bounds.center()).toPoint();
            return object;
        }
        const QPointF corner = pixelsOf(pointer().cell, map.tileSize);
        if (object.hasPoints() || bounds.isNull()) {
            object.position = corner + QPointF(cell.width(), cell.height()) / 2;
            return object;
        }
        // What is as large as a screen has no foot to stand on.
        if (object.gid == noTile && bounds.height() > 8 * cell.height()) {
            object.position += corner - bounds.topLeft() -
                               QPointF(std::floor(bounds.width() / cell.width() / 2) * cell.width(),
                                       std::floor(bounds.height() / cell.height() / 2) * cell.height());
            return object;
        }
        // Something several whole cells wide lines up with the grid; anything else is centred.
        const bool fitsGrid = std::fmod(bounds.width(), cell.width()) == 0;
        const double left = corner.x() + (fitsGrid ? 0 : (cell.width() - bounds.width()) / 2);
        object.position += QPointF(left, corner.y() + cell.height()) - bounds.bottomLeft();
        return object;
    }
};

class PlaceTool : public InsertTool {
public:
    using InsertTool::InsertTool;

    void paint(QPainter& painter, const Viewport& view) override {
        if (!prefab())
            return InsertTool::paint(painter, view);
        if (!isPointerShown())
            return;
        const QRect cells = cellsOfPrefab();
        painter.setOpacity(0.7);
        painter.drawImage(
            (QTransform::fromScale(map().tileSize.width(), map().tileSize.height()) * view.transform())
                .mapRect(QRectF(cells)),
            state().kind()->picture);
        painter.setOpacity(1);
        outlineCells(painter, view, cells);
    }

private:
    const Map* prefab() const {
        const ObjectKind* kind = state().kind();
        return kind && kind->prefab ? &*kind->prefab : nullptr;
    }

    QRect cellsOfPrefab() const {
        const QSize size = prefab()->bounds().size();
        return {pointer().cell - QPoint(0, size.height() - 1), size};
    }

    void insertPrefab() {
        state().document().edit(Tool::tr("Place a prefab"), [&](Map& map) {
            state().tidyObjects(
                map, placePrefab(map, *prefab(), cellsOfPrefab().topLeft() - prefab()->bounds().topLeft()));
        });
    }
    std::optional<MapObject> pending(Map& map) const override {
        const ObjectKind* kind = state().kind();
        if (!kind || (!map.infinite && !QRect({0, 0}, map.size).contains(pointer().cell)))
            return std::nullopt;
        MapObject object = kind->prototype;
        if (kind->prepare)
            kind->prepare(map, object);
        object = standing(map, object);
        for (Layer& layer : map.layers) {
            // One of a kind replaces the old one, and nothing is hidden under its twin.
            layer.objects.removeIf([&](const MapObject& other) {
                return other.type == object.type && (kind->unique || other.position == object.position);
            });
        }
        return object;
    }

    void pressed() override {
        !pointer().isLeft() ? removeUnderPointer() : prefab() ? insertPrefab() : insert();
    }

    void dragged(const Pointer& previous) override {
        // A row of large things would only hide each other.
        const ObjectKind* kind = state().kind();
        const bool isLarge = prefab() || (kind && kind->prototype.size.width() > 2 * map().tileSize.width());
        if (previous.cell != pointer().cell && !(isLarge && pointer().isLeft()))
            pressed();
    }
};

class TileObjectTool : public InsertTool {
public:
    using InsertTool::InsertTool;

private:
    std::optional<MapObject> pending(Map& map) const override {
        MapObject object{.gid = state().brush().stamp.cells.at({0, 0}) & ~flippedDiagonally};
        object.size = map.boundsOf(object).size();
        return withoutFlags(object.gid) == noTile ? std::nullopt : std::optional(standing(map, object));
    }

    void pressed() override { pointer().isLeft() ? insert() : removeUnderPointer(); }
};

class ShapeTool : public InsertTool {
public:
    ShapeTool(Info info, EditState& state, MapCanvas& canvas, Shape shape)
        : InsertTool(std::move(info), state, canvas), m_shape(shape) {}

private:
    std::optional<MapObject> pending(Map& map) const override {
        if (m_shape == Shape::Point)
            return MapObject{.position = snapped(pointer().onLayer), .shape = m_shape};
        const QRectF box =
            QRectF(snapped(start().value_or(pointer()).onLayer), snapped(pointer().onLayer)).normalized();
        if (box.isEmpty())
            return standing(map, {.size = map.tileSize, .shape = m_shape});
        return MapObject{.position = box.topLeft(), .size = box.size(), .shape = m_shape};
    }

    void released() override { pointer().isLeft() ? insert() : removeUnderPointer(); }

    Shape m_shape;
};

class DrawPathTool : public InsertTool {
public:
    using InsertTool::InsertTool;

    bool doubleClick(const Pointer& /*pointer*/) override { return finish(Shape::Polyline); }

    bool key(Qt::Key key, Qt::KeyboardModifiers /*modifiers*/) override {
        return (key == Qt::Key_Return || key == Qt::Key_Enter) && finish(Shape::Polyline);
    }

private:
    static MapObject pathThrough(const QList<QPointF>& points, Shape shape) {
        return {.position = points.first(),
                .shape = shape,
                .points = QPolygonF(points).translated(-points.first())};
    }

    std::optional<MapObject> pending(Map& /*map*/) const override {
        const QPointF next = snapped(pointer().onLayer);
        return m_points.isEmpty() ? MapObject{.position = next, .shape = Shape::Point}
                                  : pathThrough(m_points + QList{next}, Shape::Polyline);
    }

    void pressed() override {
        const QPointF point = snapped(pointer().onLayer);
        if (pointer().isRight())
            finish(Shape::Polyline);
        else if (m_points.size() > 2 && QLineF(point, m_points.first()).length() <= reach())
            finish(Shape::Polygon);
        else if (m_points.isEmpty() || point != m_points.last())
            m_points << point;
    }

    bool finish(Shape shape) {
        const QList<QPointF> points = std::exchange(m_points, {});
        if (points.size() > 1)
            state().addObjects(info().name, [&](Map&) { return QList{pathThrough(points, shape)}; });
        return !points.isEmpty();
    }

    void cancelled() override { m_points.clear(); }

    QList<QPointF> m_points;
};

} // namespace

Tools makeInsertTools(EditState& state, MapCanvas& canvas) {
    const auto info = [](const QString& id, const QString& name, const QString& icon, QKeyCombination key,
                         const QString& hint) {
        return Tool::Info{id, name, icon, key, hint, LayerKind::Objects};
    };
    const QString shapeHint = Tool::tr("Drag to add the shape as an object. Right-click removes an object.");
    Tools all;
    all.push_back(std::make_unique<PlaceTool>(
        info(tools::place, Tool::tr("Place"), "geo-alt-fill", Qt::Key_A,
             Tool::tr("Click to place what is chosen in the palette. Right-click removes it.")),
        state, canvas));
    all.push_back(std::make_unique<ShapeTool>(
        info("add-rectangle", Tool::tr("Add a Rectangle"), "square", Qt::SHIFT | Qt::Key_R, shapeHint), state,
        canvas, Shape::Rectangle));
    all.push_back(std::make_unique<ShapeTool>(
        info("add-ellipse", Tool::tr("Add an Ellipse"), "circle", Qt::Key_C, shapeHint), state, canvas,
        Shape::Ellipse));
    all.push_back(std::make_unique<ShapeTool>(info("add-point", Tool::tr("Add a Point"), "record-circle",
                                                   Qt::Key_I, Tool::tr("Click to add a point.")),
                                              state, canvas, Shape::Point));
    all.push_back(
        std::make_unique<DrawPathTool>(info("add-path", Tool::tr("Add a Path"), "share", Qt::Key_N,
                                            Tool::tr("Click each point. Enter or right-click ends the path; "
                                                     "a click on its first point closes it.")),
                                       state, canvas));
    Tool::Info tile =
        info("add-tile", Tool::tr("Add a Tile Object"), "image", Qt::SHIFT | Qt::Key_T,
             Tool::tr("Click to add the chosen tile as an object, which can be moved and resized freely."));
    tile.usesStamp = true;
    all.push_back(std::make_unique<TileObjectTool>(tile, state, canvas));
    return all;
}

} // namespace tricade::tiling
