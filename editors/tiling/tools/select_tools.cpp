// The tools that select cells and move them.
#include "editors/tiling/tools/tool.h"

#include <QPainter>

namespace tricade::tiling {
namespace {

enum class Selecting { Rectangle, Touching, SameTile };

class CellSelectTool : public Tool {
public:
    CellSelectTool(Info info, EditState& state, MapCanvas& canvas, Selecting way)
        : Tool(std::move(info), state, canvas), m_way(way) {}

    void paint(QPainter& painter, const Viewport& view) override {
        if (isPointerShown())
            outlineCells(painter, view,
                         m_way == Selecting::Rectangle ? draggedCells() : QRect(pointer().cell, QSize(1, 1)));
    }

private:
    Region chosen() const {
        const QPoint cell = pointer().cell;
        const QRect area = workingArea(map(), cell);
        if (m_way == Selecting::Touching)
            return floodRegion(cells(), cell, area);
        if (m_way == Selecting::SameTile)
            return area.contains(cell) ? regionOfTile(cells(), cells().at(cell), area) : Region();
        const bool isPlainClick = start()->onMap == pointer().onMap && !pointer().modifiers;
        return isPlainClick && !state().selectedCells().isEmpty() ? Region()
                                                                  : rectangleRegion(draggedCells());
    }

    void released() override {
        const Region& old = state().selectedCells();
        const bool adds = pointer().has(Qt::ShiftModifier);
        const bool subtracts = pointer().has(Qt::ControlModifier);
        state().selectObjects({});
        state().selectCells(pointer().isRight() ? Region()
                            : adds && subtracts ? inside(old, chosen())
                            : adds              ? united(old, chosen())
                            : subtracts         ? without(old, chosen())
                                                : chosen());
    }

    Selecting m_way;
};

/// Moves the selected cells, or with none selected the whole layer.
class MoveTool : public Tool {
public:
    using Tool::Tool;

    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override {
        const std::optional<QPoint> step = arrowStep(key);
        if (!step || start())
            return false;
        if (takesEveryLayer(modifiers.testFlag(Qt::ShiftModifier)))
            moveRegion(state().snapshot(), *step, {});
        else if (lift())
            moveBy(*step, {});
        return true;
    }

private:
    bool lift() {
        const Layer* current = state().layer();
        m_lifted = current && state().layerToEdit(current->kind) ? std::optional(*current) : std::nullopt;
        m_selection = state().selectedCells();
        return m_lifted.has_value();
    }

    bool takesEveryLayer(bool withShift) {
        m_selection = state().selectedCells();
        return withShift && !m_selection.isEmpty();
    }

    void pressed() override {
        if (takesEveryLayer(pointer().has(Qt::ShiftModifier)))
            m_wholeMap = state().snapshot();
        else
            lift();
    }

    void dragged(const Pointer& /*previous*/) override {
        if (m_wholeMap && pointer().isLeft())
            moveRegion(*m_wholeMap, pointer().cell - start()->cell, gesture());
        if (!m_lifted || !pointer().isLeft())
            return;
        if (m_lifted->kind == LayerKind::Tiles)
            moveBy(pointer().cell - start()->cell, gesture());
        else
            offsetBy(snapped(pointer().onMap - start()->onMap), gesture());
    }

    void moveBy(QPoint step, const QString& mergeKey) {
        if (m_lifted->kind != LayerKind::Tiles)
            return offsetBy(step, mergeKey);
        editLayer([&](Layer& layer) { layer.cells = movedCells(m_lifted->cells, step); }, mergeKey);
        state().selectCells(m_selection.moved(step));
    }

    CellGrid movedCells(const CellGrid& cells, QPoint step) const {
        const bool isWhole = m_selection.isEmpty();
        CellGrid result = isWhole ? CellGrid() : without(cells, m_selection);
        const CellGrid moving = isWhole ? cells : inside(cells, m_selection);
        apply(result, constrained(map(), moving.moved(step), {}));
        return result;
    }

    /// The selected cells of every layer that is not locked, and the objects whose centre is in them.
    void moveRegion(const Map& from, QPoint step, const QString& mergeKey) {
        const QSize side = from.tileSize;
        const auto moveAll = [&](Map& map) {
            QList<int> moved;
            for (const Layer& old : from.layers) {
                const Appearance appearance = from.appearanceOf(old);
                Layer* layer = map.layer(old.id);
                if (!layer || appearance.locked)
                    continue;
                const auto isSelected = [&](const MapObject& object) {
                    const QPointF centre = object.rotated(from.boundsOf(object).center()) + appearance.offset;
                    return m_selection.at(cellAt(centre, side)) != noTile;
                };
                layer->cells = movedCells(old.cells, step);
                layer->objects = old.objects;
                layer->objects.editIf(isSelected, [&](MapObject& object) {
                    object.position += pixelsOf(step, side);
                    moved << object.id;
                });
            }
            state().tidyObjects(map, moved);
        };
        state().document().edit(info().name, moveAll, mergeKey);
        state().selectCells(m_selection.moved(step));
    }

    void offsetBy(QPointF pixels, const QString& mergeKey) {
        editLayer([&](Layer& layer) { layer.appearance.offset = m_lifted->appearance.offset + pixels; },
                  mergeKey);
    }

    void editLayer(const std::function<void(Layer&)>& change, const QString& mergeKey) {
        if (map().layer(m_lifted->id))
            state().document().edit(
                info().name, [&](Map& map) { change(*map.layer(m_lifted->id)); }, mergeKey);
    }

    void released() override {
        m_lifted.reset();
        m_wholeMap.reset();
    }

    std::optional<Layer> m_lifted;
    /// As it was before a drag with Shift.
    std::optional<Map> m_wholeMap;
    Region m_selection;
};

} // namespace

Tools makeSelectTools(EditState& state, MapCanvas& canvas) {
    Tools all;
    const auto add = [&](const QString& id, const QString& name, const QString& icon, QKeyCombination key,
                         const QString& hint, Selecting way) {
        const QString keys = Tool::tr("Shift adds, Ctrl subtracts, right-click selects nothing.");
        all.push_back(std::make_unique<CellSelectTool>(
            Tool::Info{id, name, icon, key, hint + ' ' + keys, LayerKind::Tiles}, state, canvas, way));
    };
    add("select-cells", Tool::tr("Select Cells"), "bounding-box", Qt::Key_R,
        Tool::tr("Drag to select cells."), Selecting::Rectangle);
    add("wand", Tool::tr("Magic Wand"), "magic", Qt::Key_W,
        Tool::tr("Click to select the like cells that touch."), Selecting::Touching);
    add("same-tile", Tool::tr("Select Same Tile"), "grid-fill", Qt::SHIFT | Qt::Key_W,
        Tool::tr("Click to select every cell with that tile."), Selecting::SameTile);
    all.push_back(std::make_unique<MoveTool>(
        Tool::Info{tools::move, Tool::tr("Move"), "arrows-move", Qt::Key_M,
                   Tool::tr("Drag, or use the arrow keys, to move the selected cells or else the whole "
                            "layer. Shift takes every layer and the objects.")},
        state, canvas));
    return all;
}

} // namespace tricade::tiling
