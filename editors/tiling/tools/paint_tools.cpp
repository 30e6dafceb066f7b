// The tools that change cells.
#include "editors/tiling/tools/tool.h"

#include "games/tilemap/map_edits.h"

#include <QPainter>

namespace tricade::tiling {
namespace {

/// Paints with the stamp; the right button picks a new one from the map.
class BrushTool : public Tool {
public:
    using Tool::Tool;

    void paint(QPainter& painter, const Viewport& view) override {
        if (!isPointerShown())
            return;
        if (pointer().isRight())
            return outlineCells(painter, view, draggedCells());
        const Patch patch = pending();
        preview(painter, view, patch);
        const bool isBlock = !start() && !state().brush().random && !patch.isEmpty();
        const QSize size = isBlock ? state().brush().stamp.size : QSize(1, 1);
        outlineCells(painter, view,
                     QRect(pointer().cell - QPoint(size.width() / 2, size.height() / 2), size));
    }

protected:
    /// What a click, or the end of this drag, would paint.
    virtual Patch pending() const { return dabs(map(), state().brush(), {pointer().cell}); }
    virtual void finish() {}

    void commit(const Patch& patch) {
        if (state().brush().stamp.isEmpty())
            emit state().refused(Tool::tr("Choose a tile in the palette first."));
        state().paint(info().name, patch, gesture());
    }

    void released() final {
        if (pointer().isLeft()) {
            finish();
            state().reseed();
        } else if (const Stamp picked = Stamp::capture(cells(), draggedCells()); !picked.isEmpty()) {
            state().setStamp(picked);
        }
    }
};

class StampTool : public BrushTool {
public:
    using BrushTool::BrushTool;

private:
    Patch pending() const override {
        const bool joins = !start() && m_lastCell && pointer().has(Qt::ShiftModifier);
        return dabs(map(), state().brush(), cellsAlong(joins ? *m_lastCell : pointer().cell, pointer().cell));
    }

    void pressed() override {
        const QPoint cell = pointer().cell;
        if (pointer().isLeft())
            stroke(cellsAlong(pointer().has(Qt::ShiftModifier) ? m_lastCell.value_or(cell) : cell, cell));
    }

    void dragged(const Pointer& previous) override {
        if (pointer().isLeft() && previous.cell != pointer().cell)
            stroke(cellsAlong(previous.cell, pointer().cell).sliced(1));
    }

    void stroke(const QList<QPoint>& along) {
        commit(dabs(map(), state().brush(), along));
        m_lastCell = along.last();
    }

    std::optional<QPoint> m_lastCell;
};

enum class Figure { Line, Rectangle, Ellipse };

class FigureTool : public BrushTool {
public:
    FigureTool(Info info, EditState& state, MapCanvas& canvas, Figure figure)
        : BrushTool(std::move(info), state, canvas), m_figure(figure) {}

private:
    Patch pending() const override {
        if (!start())
            return BrushTool::pending();
        const QPoint from = start()->cell;
        const QPoint to = pointer().has(Qt::ShiftModifier) ? regular(from, pointer().cell) : pointer().cell;
        if (m_figure == Figure::Line)
            return dabs(map(), state().brush(), cellsAlong(from, to));
        QRect area = QRect::span(from, to);
        if (qint64(area.width()) * area.height() > mostCellsInLayer / 4)
            area = draggedCells();
        Region region = m_figure == Figure::Ellipse ? ellipseRegion(area) : rectangleRegion(area);
        if (pointer().has(Qt::ControlModifier))
            region = rimOf(region);
        return filled(map(), state().brush(), region, area.topLeft());
    }

    /// A square or circle, or a line at a multiple of 45 degrees.
    QPoint regular(QPoint from, QPoint to) const {
        const QPoint way = to - from;
        const int length = std::max(std::abs(way.x()), std::abs(way.y()));
        const auto along = [&](int part) {
            return m_figure == Figure::Line && 2 * std::abs(part) < length ? 0 : part < 0 ? -length : length;
        };
        return from + QPoint(along(way.x()), along(way.y()));
    }

    void finish() override { commit(pending()); }

    Figure m_figure;
};

class FillTool : public BrushTool {
public:
    using BrushTool::BrushTool;

private:
    void pressed() override {
        if (!pointer().isLeft() || !state().layerToEdit(LayerKind::Tiles, gesture()))
            return;
        const QPoint cell = pointer().cell;
        const Region& selection = state().selectedCells();
        const Region region = pointer().has(Qt::ShiftModifier) && !selection.isEmpty()
                                  ? selection
                                  : floodRegion(cells(), cell, workingArea(map(), cell), selection);
        const QSize size = state().brush().stamp.size;
        commit(filled(map(), state().brush(), region, cell - QPoint(size.width() / 2, size.height() / 2)));
    }
};

/// On an object layer it removes the objects that it touches.
class EraserTool : public Tool {
public:
    using Tool::Tool;

    void paint(QPainter& painter, const Viewport& view) override {
        if (isPointerShown())
            outlineCells(painter, view,
                         pointer().isRight() ? draggedCells() : QRect(pointer().cell, QSize(1, 1)));
    }

private:
    bool isOnObjects() const { return state().layer() && state().layer()->kind == LayerKind::Objects; }

    void pressed() override { dragged(pointer()); }

    void dragged(const Pointer& previous) override {
        if (isOnObjects()) {
            const int id = objectAt(pointer().onMap);
            state().document().edit(
                info().name, [&](Map& map) { removeObjects(map, {id}); }, gesture());
        } else if (pointer().isLeft()) {
            Patch patch;
            for (const QPoint cell : cellsAlong(previous.cell, pointer().cell))
                patch.set(cell, erased);
            state().paint(info().name, patch, gesture());
        }
    }

    void released() override {
        if (pointer().isRight() && !isOnObjects())
            state().paint(info().name, erasing(rectangleRegion(draggedCells())), gesture());
    }
};

class TerrainTool : public Tool {
public:
    using Tool::Tool;

    void paint(QPainter& painter, const Viewport& view) override {
        if (!isPointerShown())
            return;
        if (!start())
            preview(painter, view, stroke(pointer()));
        outlineCells(painter, view, QRect(pointer().cell, QSize(1, 1)));
    }

private:
    Patch stroke(const Pointer& from) const {
        std::optional<Terrain> terrain = state().terrain();
        if (!terrain)
            return {};
        if (pointer().isRight())
            terrain->colour = 0;
        const TerrainBrush brush(map(), *terrain, state().brush().seed);
        if (brush.paintsWholeCells() || pointer().has(Qt::ControlModifier))
            return brush.paintCells(cells(), cellsAlong(from.cell, pointer().cell));
        const QSize cell = map().tileSize;
        const auto cornerAt = [&](const Pointer& at) {
            return cellAt(at.onLayer + QPointF(cell.width(), cell.height()) / 2, cell);
        };
        return brush.paintCorners(cells(), cellsAlong(cornerAt(from), cornerAt(pointer())));
    }

    void pressed() override {
        if (!state().terrain())
            emit state().refused(Tool::tr("No tileset of this map has a terrain (a Wang set)."));
        else if (state().layerToEdit(LayerKind::Tiles, gesture()))
            dragged(pointer());
    }

    void dragged(const Pointer& previous) override {
        state().paint(info().name, stroke(previous), gesture());
    }
    void released() override { state().reseed(); }
};

} // namespace

Tools makePaintTools(EditState& state, MapCanvas& canvas) {
    const auto brush = [](const QString& id, const QString& name, const QString& icon, QKeyCombination key,
                          const QString& hint) {
        return Tool::Info{id, name, icon, key, hint, LayerKind::Tiles, true};
    };
    const QString figureHint =
        Tool::tr("Drag to fill the shape. Shift keeps it regular; Ctrl paints only its rim.");
    Tools all;
    all.push_back(std::make_unique<StampTool>(
        brush(
            tools::stamp, Tool::tr("Stamp"), "brush", Qt::Key_B,
            Tool::tr(
                "Click or drag to paint. Right-click or right-drag picks tiles; Shift+click draws a line.")),
        state, canvas));
    all.push_back(std::make_unique<TerrainTool>(
        Tool::Info{
            tools::terrain, Tool::tr("Terrain"), "image-alt", Qt::Key_T,
            Tool::tr("Drag to paint terrain; its edges and corners follow. The right button takes it away."),
            LayerKind::Tiles},
        state, canvas));
    all.push_back(std::make_unique<FillTool>(
        brush("fill", Tool::tr("Fill"), "paint-bucket", Qt::Key_F,
              Tool::tr("Click to fill the like cells that touch. Shift+click fills the selection.")),
        state, canvas));
    all.push_back(std::make_unique<FigureTool>(
        brush("line", Tool::tr("Line"), "slash-lg", Qt::Key_L,
              Tool::tr("Drag to paint a line. Shift keeps it straight or diagonal.")),
        state, canvas, Figure::Line));
    all.push_back(std::make_unique<FigureTool>(
        brush("rectangle", Tool::tr("Rectangle"), "square-fill", Qt::Key_P, figureHint), state, canvas,
        Figure::Rectangle));
    all.push_back(std::make_unique<FigureTool>(
        brush("ellipse", Tool::tr("Ellipse"), "circle-fill", Qt::SHIFT | Qt::Key_P, figureHint), state,
        canvas, Figure::Ellipse));
    all.push_back(
        std::make_unique<EraserTool>(Tool::Info{"eraser", Tool::tr("Eraser"), "eraser", Qt::Key_E,
                                                Tool::tr("Drag to erase the current layer's tiles or "
                                                         "objects. Right-drag erases a rectangle of tiles.")},
                                     state, canvas));
    return all;
}

} // namespace tricade::tiling
