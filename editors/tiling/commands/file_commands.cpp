#include "editors/tiling/commands/file_commands.h"

#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/map_editor.h"
#include "editors/tiling/panels/palette.h"
#include "games/core/files.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/project/output_file.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/missing_files.h"
#include "games/tilemap/project_maps.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace tricade::tiling {

void FileCommands::addTo(QMenu* menu) {
    m_tilesetActions = {
        m_editor.addCommand(menu, tr("New Tileset from an I&mage…"), "image", {},
                            [this] { addTilesetFromImage(); }),
        m_editor.addCommand(menu, tr("&Add a Tileset File…"), "folder2-open", {},
                            [this] { addTilesetFile(); }),
        m_editor.addCommand(menu, tr("Edit This &Tileset"), "pencil", {}, [this] { editShownTileset(); }),
        m_editor.addCommand(menu, tr("Remo&ve This Tileset"), "trash", {}, [this] { removeShownTileset(); })};
    m_editor.addCommand(menu, tr("&Locate a Missing File…"), "search", {}, [this] { locate(); });
    menu->addSeparator();
    m_editor.addCommand(menu, tr("&Export as PNG…"), "file-earmark-image", Qt::CTRL | Qt::Key_E,
                        [this] { exportPicture(); });
}

void FileCommands::fillTilesetMenu(QMenu& menu) {
    menu.clear();
    menu.addActions(m_tilesetActions);
    menu.addSeparator();
    const auto root = Project::rootAbove(m_editor.document().path());
    for (const QString& path : root ? filesUnder(Project::folderIn(*root, tilesetsFolder)) : QStringList()) {
        if (!QStringList{"tsx", "tsj"}.contains(extensionOf(path)) ||
            std::ranges::count(m_state.map().tilesets, path, &Tileset::source) > 0)
            continue;
        menu.addAction(
            themeIcon("plus-lg"), withoutMnemonics(tr("Add \"%1\"").arg(QFileInfo(path).completeBaseName())),
            &m_editor, [this, path] {
                reportingErrors(&m_editor, tr("That file cannot be used."), [&] { addTileset(path); });
            });
    }
}

void FileCommands::takeUp(int tileset) {
    const Tileset& added = m_state.map().tilesets[tileset];
    const Terrain terrain{tileset};
    m_state.setStamp(Stamp::of(added.firstGid + added.tileIds().value(0)));
    if (terrain.isIn(m_state.map()))
        m_state.setTerrain(terrain);
    m_editor.chooseTool(tools::stamp);
    m_palette.showTileset(tileset);
}

void FileCommands::addTilesetFromImage() {
    const QString path = askForImage(&m_editor, m_editor.document(), tr("New Tileset from an Image"));
    if (path.isEmpty() || !askToAddTileset(&m_editor, m_state, path))
        return;
    takeUp(static_cast<int>(m_state.map().tilesets.size()) - 1);
    emit m_editor.filesChanged();
}

void FileCommands::editShownTileset() {
    const QString source = m_state.map().tilesets.value(m_palette.shownTileset()).source;
    if (source.isEmpty() || isBuiltIn(source))
        m_editor.setHint(source.isEmpty()
                             ? tr("This tileset is part of the map. Its tiles are edited on the Tile page.")
                             : tr("Save the map first, which copies this tileset into your project."));
    else
        emit m_editor.openRequested(source);
}

void FileCommands::addTilesetFile() {
    const QString path =
        QFileDialog::getOpenFileName(&m_editor, tr("Add a Tileset"), folderNear(m_editor.document()),
                                     tr("Tiled tilesets (*.tsx *.tsj *.json)"));
    if (!path.isEmpty())
        addTileset(path);
}

void FileCommands::addTileset(const QString& path) {
    const Tileset tileset = readTileset(path);
    const auto indexOfIt = [&] {
        return std::ranges::find(m_state.map().tilesets, tileset.source, &Tileset::source) -
               m_state.map().tilesets.begin();
    };
    if (indexOfIt() == m_state.map().tilesets.size())
        m_state.document().edit(tr("Add a tileset"), [&](Map& map) { map.addTileset(tileset); });
    takeUp(static_cast<int>(indexOfIt()));
}

void FileCommands::locate(QString missing) {
    if (missing.isEmpty())
        missing = missingFiles(m_state.map()).value(0);
    if (missing.isEmpty())
        return m_editor.setHint(tr("Every tileset, image and template of this map is there."));
    const QString found = QFileDialog::getOpenFileName(
        &m_editor, tr("Locate %1").arg(QFileInfo(missing).fileName()), folderNear(m_editor.document()),
        tr("Files of its kind (*.%1);;All files (*)").arg(extensionOf(missing)));
    if (!found.isEmpty())
        m_state.document().editWithTilesets(tr("Locate a file"), [&](Map& map) {
            relocate(map, m_editor.document().path(), missing, found);
        });
}

void FileCommands::removeShownTileset() {
    const int index = m_palette.shownTileset();
    if (index < 0 ||
        ask(&m_editor, tr("Remove the tileset \"%1\" from this map?").arg(m_state.map().tilesets[index].name),
            tr("Every tile and object that uses it goes too."), QMessageBox::Yes | QMessageBox::No,
            QMessageBox::No) != QMessageBox::Yes)
        return;
    m_state.setStamp({});
    m_state.document().edit(tr("Remove a tileset"), [&](Map& map) { removeTileset(map, index); });
}

void FileCommands::exportPicture() {
    QFileDialog dialog(&m_editor, tr("Export as PNG"),
                       QDir(folderNear(m_editor.document())).filePath(m_editor.document().title() + ".png"),
                       tr("PNG images (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    const Map snapshot = m_state.map();
    if (std::ranges::any_of(filesUsedBy(snapshot), [&](const QString& used) {
            return QFileInfo::exists(used) && QFileInfo(used) == QFileInfo(path);
        }))
        throw FileError(path, tr("is used by this map, and is not overwritten"));
    // The dialog has asked about replacing any other file.
    const DocumentStore& store = *m_state.document().store();
    const OutputFile output(store.types(), store.versions(), {.path = path, .force = true});
    // A game's own drawing of its objects needs this thread; only a large map needs another.
    const QSizeF size = pictureArea(snapshot).size();
    const bool isLarge = size.width() * size.height() > 4096.0 * 4096;
    const ObjectDrawer& drawObject = m_editor.canvas().drawObject;
    QImage picture = isLarge ? QImage() : renderMap(snapshot, drawObject);
    const QString doing = tr("Exporting the picture…");
    if (isLarge) {
        if (!runInBackground(&m_editor, doing, [&](WorkProgress&) { picture = renderMap(snapshot); }))
            return;
        paintObjectsOver(picture, snapshot, drawObject);
    }
    const bool finished = runInBackground(&m_editor, doing, [&](WorkProgress& progress) {
        if (const QByteArray bytes = encodePng(picture, path); !progress.cancelled)
            output.write(bytes);
    });
    if (finished) {
        m_editor.setHint(tr("Exported %1 × %2 pixels to %3")
                             .arg(QString::number(picture.width()), QString::number(picture.height()),
                                  QDir::toNativeSeparators(path)));
    }
}

} // namespace tricade::tiling
