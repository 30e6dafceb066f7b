#pragma once

#include "editors/tiling/map_editor.h"
#include "tests/support/editor_rig.h"

namespace tricade::test {

/// The tile tools alone, with no game, for maps whose `game` is "plain". Its kind has the same id.
EditorKind plainMapKind();

/// Tiles 1 to 8 in a sheet of 4 × 2 at `folder`/sheet.png, each of one colour; one tile layer and one of
/// objects.
tilemap::Map plainMap(const QString& folder, QSize size);

/// A map editor in the real workspace, worked by the pointer in terms of cells.
struct MapRig : EditorRig {
    /// With the tileset's kind besides.
    explicit MapRig(std::vector<EditorKind> kinds);

    /// Writes the map to "map.tmx" in the project, and opens that.
    void open(const tilemap::Map& map, const QString& kindId = "plain");

    tiling::MapEditor& editor() const;
    const tilemap::Map& map() const { return editor().map(); }

    void click(QPoint cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    /// In the map's pixels.
    void dragPixels(QPointF from, QPointF to) const;
    /// Clicks or drags in the palette's grid of that name.
    void pick(const QString& grid, int first, std::optional<int> last = {}) const;

    /// The tile numbers of a layer, a digit to a cell, "." for none, with "/" between rows.
    QString rows(int layerIndex = 0) const;
};

/// A shown window with a plain map of that size open in it.
std::unique_ptr<MapRig> plainMapRig(QSize size);

} // namespace tricade::test
