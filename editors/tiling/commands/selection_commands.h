#pragma once

#include "editors/tiling/edit_state.h"
#include "games/tilemap/map_lines.h"

#include <QCoreApplication>

class QMenu;

namespace tricade::tiling {

class MapEditor;

/// What can be done to the selected cells or objects, and to the stamp while nothing is selected.
class SelectionCommands {
    Q_DECLARE_TR_FUNCTIONS(SelectionCommands)
public:
    SelectionCommands(MapEditor& editor, EditState& state) : m_editor(editor), m_state(state) {}

    /// Adds the commands that the workspace's Edit menu does not have.
    void addTo(QMenu* menu);

    void copy();
    void paste();
    void deleteSelection();
    void selectAll();
    void flip(Qt::Orientation direction);
    /// Clockwise.
    void turn(int quarters);

private:
    QList<MapObject> selectedObjects() const;
    /// Those that the selected cells lie in. If there are none, it says so.
    std::optional<Lines> selectedLines(Axis axis);
    void insertSelectedLines(Axis axis);
    void removeSelectedLines(Axis axis);
    void duplicateObjects();
    void reorderObjects(bool toFront);

    MapEditor& m_editor;
    EditState& m_state;
};

} // namespace tricade::tiling
