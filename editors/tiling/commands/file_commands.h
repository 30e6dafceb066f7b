#pragma once

#include "editors/tiling/edit_state.h"

#include <QAction>
#include <QCoreApplication>

class QMenu;

namespace tricade::tiling {

class MapEditor;
class Palette;

/// The commands that deal with a map's other files: its tilesets, what is missing, and its picture.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
public:
    FileCommands(MapEditor& editor, EditState& state, Palette& palette)
        : m_editor(editor), m_state(state), m_palette(palette) {}

    void addTo(QMenu* menu);
    /// For the palette's button: the ways to add and edit a tileset, and the project's tilesets that the map
    /// lacks.
    void fillTilesetMenu(QMenu& menu);
    /// Asks where that file is now; with no path, the first that is missing. Throws FileError.
    void locate(QString missing = {});

private:
    void addTilesetFromImage();
    void addTilesetFile();
    void addTileset(const QString& path);
    void editShownTileset();
    /// Shows it in the palette, with its first terrain or tile in hand.
    void takeUp(int tileset);
    void removeShownTileset();
    void exportPicture();

    MapEditor& m_editor;
    EditState& m_state;
    Palette& m_palette;
    QList<QAction*> m_tilesetActions;
};

} // namespace tricade::tiling
