#include "editors/tiling/commands/selection_commands.h"

#include "editors/tiling/editing/clipping.h"
#include "editors/tiling/map_editor.h"
#include "games/tilemap/map_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace tricade::tiling {

void SelectionCommands::addTo(QMenu* menu) {
    QMenu* lines = menu->addMenu(tr("R&ows and Columns"));
    m_editor.addCommand(lines, tr("Insert &Columns"), {}, {}, [this] { insertSelectedLines(Axis::Columns); });
    m_editor.addCommand(lines, tr("Insert &Rows"), {}, {}, [this] { insertSelectedLines(Axis::Rows); });
    m_editor.addCommand(lines, tr("&Delete Columns"), {}, {}, [this] { removeSelectedLines(Axis::Columns); });
    m_editor.addCommand(lines, tr("D&elete Rows"), {}, {}, [this] { removeSelectedLines(Axis::Rows); });
    m_editor.addCommand(menu, tr("Select &Nothing"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A, [this] {
        m_state.selectCells({});
        m_state.selectObjects({});
    });
    m_editor.addCommand(menu, tr("&Invert the Selection"), {}, Qt::CTRL | Qt::Key_I, [this] {
        m_state.selectCells(
            without(rectangleRegion(workingArea(m_state.map(), m_editor.canvas().pointerCell())),
                    m_state.selectedCells()));
    });
    m_editor.addCommand(menu, tr("&Duplicate Objects"), "files", Qt::CTRL | Qt::Key_J,
                        [this] { duplicateObjects(); });
    m_editor.addCommand(menu, tr("Bring Objects to the Fron&t"), "front", Qt::Key_Home,
                        [this] { reorderObjects(true); });
    m_editor.addCommand(menu, tr("Send Objects to the &Back"), "back", Qt::Key_End,
                        [this] { reorderObjects(false); });
}

std::optional<Lines> SelectionCommands::selectedLines(Axis axis) {
    QRect area = m_state.selectedCells().bounds();
    // An undo can leave a selection beyond the edge.
    if (!m_state.map().infinite)
        area &= m_state.map().bounds();
    if (area.isEmpty()) {
        m_editor.setHint(tr("Select some cells (R) in those rows or columns first."));
        return std::nullopt;
    }
    return axis == Axis::Columns ? Lines{axis, area.left(), area.width()}
                                 : Lines{axis, area.top(), area.height()};
}

void SelectionCommands::insertSelectedLines(Axis axis) {
    const auto lines = selectedLines(axis);
    if (!lines)
        return;
    const QSize growth = axis == Axis::Columns ? QSize(lines->count, 0) : QSize(0, lines->count);
    if (!isWithinLimits(m_state.map(), m_state.map().bounds().size() + growth))
        return m_editor.setHint(tr("The map cannot be made that large."));
    m_state.document().edit(axis == Axis::Columns ? tr("Insert columns") : tr("Insert rows"),
                            [&](Map& map) { insertLines(map, *lines); });
}

void SelectionCommands::removeSelectedLines(Axis axis) {
    const auto lines = selectedLines(axis);
    if (!lines)
        return;
    const QSize size = m_state.map().size;
    if (!m_state.map().infinite && lines->count >= (axis == Axis::Columns ? size.width() : size.height()))
        return m_editor.setHint(tr("The map must keep at least one row and one column."));
    m_state.selectCells({});
    m_state.document().edit(axis == Axis::Columns ? tr("Delete columns") : tr("Delete rows"),
                            [&](Map& map) { removeLines(map, *lines); });
}

QList<MapObject> SelectionCommands::selectedObjects() const {
    QList<MapObject> objects;
    for (const int id : m_state.selectedObjects())
        objects << *m_state.map().object(id);
    return objects;
}

void SelectionCommands::copy() {
    Clipping clipping{.objects = selectedObjects(), .origin = m_state.document().path()};
    if (const Region& region = m_state.selectedCells(); clipping.objects.isEmpty() && m_state.layer())
        clipping.stamp = Stamp::capture(inside(m_state.layer()->cells, region), region.bounds());
    if (clipping.objects.isEmpty() && clipping.stamp.isEmpty())
        return m_editor.setHint(tr("Select some tiles (R) or objects (S) first."));
    QGuiApplication::clipboard()->setMimeData(toMimeData(m_state.map(), clipping));
}

void SelectionCommands::paste() {
    const QString step = m_state.document().newGesture();
    std::optional<Clipping> clipping;
    m_state.document().edit(
        tr("Paste"),
        [&](Map& map) { clipping = fromMimeData(QGuiApplication::clipboard()->mimeData(), map); }, step);
    if (!clipping)
        return m_editor.setHint(tr("The clipboard holds no tiles or objects."));
    if (clipping->objects.isEmpty()) {
        m_state.selectCells({});
        m_state.setStamp(clipping->stamp);
        return m_editor.chooseTool(tools::stamp);
    }
    // By whole cells, so that what was on the grid stays on it.
    const QSize cell = m_state.map().tileSize;
    const MapObject& first = clipping->objects.constFirst();
    const QPoint way =
        cellAt(m_editor.canvas().pointer().value_or(m_editor.canvas().visibleArea().center()), cell) -
        cellAt(first.rotated(m_state.map().boundsOf(first).center()), cell);
    QSet<int> pasted;
    for (const MapObject& object : std::as_const(clipping->objects))
        pasted << object.id;
    const bool isAtHome = clipping->origin == m_state.document().path();
    for (MapObject& object : clipping->objects) {
        object.position += pixelsOf(way, cell);
        object.properties.redirectObjects(
            [&](int id) { return pasted.contains(id) || (isAtHome && m_state.map().object(id)) ? id : 0; });
    }
    m_editor.chooseTool(tools::selectObjects);
    m_state.addObjects(
        tr("Paste"), [&](Map&) { return clipping->objects; }, step);
}

void SelectionCommands::deleteSelection() {
    if (const QList<int> ids = m_state.selectedObjects(); !ids.isEmpty()) {
        m_state.document().edit(tr("Delete objects"), [&](Map& map) { removeObjects(map, ids); });
    } else if (!m_state.selectedCells().isEmpty()) {
        m_state.paint(tr("Delete tiles"), erasing(m_state.selectedCells()));
        m_state.selectCells({});
    }
}

void SelectionCommands::selectAll() {
    const Layer* layer = m_state.layer();
    if (!layer || layer->kind != LayerKind::Objects)
        return m_state.selectCells(
            rectangleRegion(workingArea(m_state.map(), m_editor.canvas().pointerCell())));
    QList<int> ids;
    for (const MapObject& object : layer->objects)
        ids << object.id;
    if (m_state.layerToEdit(LayerKind::Objects))
        m_state.selectObjects(ids);
}

void SelectionCommands::flip(Qt::Orientation direction) {
    if (m_state.selectedObjects().isEmpty() || m_editor.canvas().tool()->info().usesStamp)
        return m_state.setStamp(m_state.brush().stamp.flipped(direction));
    m_state.editObjects(tr("Flip objects"), [&](Map& map, MapObject& object) {
        if (object.gid != noTile)
            object.gid ^= direction == Qt::Horizontal ? flippedHorizontally : flippedVertically;
        const QPointF twiceCentre = 2 * (map.boundsOf(object).center() - object.position);
        for (QPointF& point : object.points)
            point = direction == Qt::Horizontal ? QPointF(twiceCentre.x() - point.x(), point.y())
                                                : QPointF(point.x(), twiceCentre.y() - point.y());
    });
}

void SelectionCommands::turn(int quarters) {
    if (m_state.selectedObjects().isEmpty() || m_editor.canvas().tool()->info().usesStamp) {
        Stamp stamp = m_state.brush().stamp;
        for (int turned = 0; turned < quarters; ++turned)
            stamp = stamp.turnedClockwise();
        return m_state.setStamp(stamp);
    }
    m_state.editObjects(tr("Rotate objects"), [&](Map& map, MapObject& object) {
        const QPointF centre = map.boundsOf(object).center();
        const QPointF before = object.rotated(centre);
        object.rotation = std::fmod(object.rotation + 90 * quarters, 360);
        // Rounded, or the sine's last digits would show in the file.
        object.position += QPointF((1024 * (before - object.rotated(centre))).toPoint()) / 1024;
    });
}

void SelectionCommands::duplicateObjects() {
    QList<MapObject> copies = selectedObjects();
    for (MapObject& object : copies)
        object.position.rx() += m_state.map().tileSize.width();
    if (!copies.isEmpty())
        m_state.addObjects(tr("Duplicate objects"), [&](Map&) { return std::move(copies); });
}

void SelectionCommands::reorderObjects(bool toFront) {
    const QList<int> ids = m_state.selectedObjects();
    m_state.document().edit(tr("Reorder objects"),
                            [&](Map& map) { tilemap::reorderObjects(map, ids, toFront); });
}

} // namespace tricade::tiling
