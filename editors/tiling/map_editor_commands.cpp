// What the map editor's menu items do.
#include "editors/tiling/map_editor.h"

#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/editing/clipping.h"
#include "editors/tiling/panels/palette.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/missing_files.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QImageReader>
#include <QMimeData>

namespace tricade::tiling {
namespace {

QString folderNear(const Document& document) {
    return document.hasOwnFile() ? QFileInfo(document.path()).path() : QDir::homePath();
}

} // namespace

QList<MapObject> MapEditor::selectedObjects() const {
    QList<MapObject> objects;
    for (const int id : m_state->selectedObjects())
        objects << *map().object(id);
    return objects;
}

void MapEditor::cut() {
    copy();
    deleteSelection();
}

void MapEditor::copy() {
    Clipping clipping{.objects = selectedObjects()};
    if (const Region& region = m_state->selectedCells(); clipping.objects.isEmpty() && m_state->layer())
        clipping.stamp = Stamp::capture(inside(m_state->layer()->cells, region), region.bounds());
    if (clipping.objects.isEmpty() && clipping.stamp.isEmpty())
        return setHint(tr("Select some tiles (R) or objects (S) first."));
    QGuiApplication::clipboard()->setMimeData(toMimeData(map(), clipping));
}

void MapEditor::paste() {
    const QString step = mapDocument().newGesture();
    std::optional<Clipping> clipping;
    mapDocument().edit(
        tr("Paste"),
        [&](Map& map) { clipping = fromMimeData(QGuiApplication::clipboard()->mimeData(), map); }, step);
    if (!clipping)
        return setHint(tr("The clipboard holds no tiles or objects."));
    if (clipping->objects.isEmpty()) {
        m_state->selectCells({});
        m_state->setStamp(clipping->stamp);
        return chooseTool(tools::stamp);
    }
    // By whole cells, so that what was on the grid stays on it.
    const QSize cell = map().tileSize;
    const QPoint way = cellAt(m_canvas->pointer().value_or(m_canvas->visibleArea().center()), cell) -
                       cellAt(map().boundsOf(clipping->objects.first()).center(), cell);
    for (MapObject& object : clipping->objects)
        object.position += QPointF(double(way.x()) * cell.width(), double(way.y()) * cell.height());
    chooseTool(tools::selectObjects);
    m_state->addObjects(
        tr("Paste"), [&](Map&) { return clipping->objects; }, step);
}

void MapEditor::deleteSelection() {
    if (const QList<int> ids = m_state->selectedObjects(); !ids.isEmpty()) {
        mapDocument().edit(tr("Delete objects"), [&](Map& map) { removeObjects(map, ids); });
    } else if (!m_state->selectedCells().isEmpty()) {
        m_state->paint(tr("Delete tiles"), erasing(m_state->selectedCells()));
        m_state->selectCells({});
    }
}

void MapEditor::selectAll() {
    const Layer* layer = m_state->layer();
    if (!layer || layer->kind != LayerKind::Objects)
        return m_state->selectCells(rectangleRegion(workingArea(map(), m_canvas->pointerCell())));
    QList<int> ids;
    for (const MapObject& object : layer->objects)
        ids << object.id;
    if (m_state->layerToEdit(LayerKind::Objects))
        m_state->selectObjects(ids);
}

void MapEditor::flip(Qt::Orientation direction) {
    if (m_state->selectedObjects().isEmpty() || m_canvas->tool()->info().usesStamp)
        return m_state->setStamp(m_state->brush().stamp.flipped(direction));
    m_state->editObjects(tr("Flip objects"), [&](Map& map, MapObject& object) {
        if (object.gid != noTile)
            object.gid ^= direction == Qt::Horizontal ? flippedHorizontally : flippedVertically;
        const QPointF twiceCentre = 2 * (map.boundsOf(object).center() - object.position);
        for (QPointF& point : object.points)
            point = direction == Qt::Horizontal ? QPointF(twiceCentre.x() - point.x(), point.y())
                                                : QPointF(point.x(), twiceCentre.y() - point.y());
    });
}

void MapEditor::turn(int quarters) {
    if (m_state->selectedObjects().isEmpty() || m_canvas->tool()->info().usesStamp) {
        Stamp stamp = m_state->brush().stamp;
        for (int turned = 0; turned < quarters; ++turned)
            stamp = stamp.turnedClockwise();
        return m_state->setStamp(stamp);
    }
    m_state->editObjects(tr("Rotate objects"), [&](Map& map, MapObject& object) {
        const QPointF centre = map.boundsOf(object).center();
        const QPointF before = object.rotated(centre);
        object.rotation = std::fmod(object.rotation + 90 * quarters, 360);
        // Rounded, or the sine's last digits would show in the file.
        object.position += QPointF((1024 * (before - object.rotated(centre))).toPoint()) / 1024;
    });
}

void MapEditor::duplicateObjects() {
    QList<MapObject> copies = selectedObjects();
    for (MapObject& object : copies)
        object.position.rx() += map().tileSize.width();
    if (!copies.isEmpty())
        m_state->addObjects(tr("Duplicate objects"), [&](Map&) { return std::move(copies); });
}

void MapEditor::reorderObjects(bool toFront) {
    const QList<int> ids = m_state->selectedObjects();
    mapDocument().edit(tr("Reorder objects"), [&](Map& map) { tilemap::reorderObjects(map, ids, toFront); });
}

void MapEditor::editCurrentLayer(const QString& text, const std::function<void(Map&, int)>& change) {
    if (const Layer* layer = m_state->layer())
        mapDocument().edit(text, [&, id = layer->id](Map& map) { change(map, id); });
}

QString MapEditor::askForImage(const QString& title) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return QFileDialog::getOpenFileName(this, title, folderNear(document()),
                                        tr("Images (%1)").arg(patterns.join(' ')));
}

void MapEditor::addLayer(LayerKind kind) {
    Layer layer{.kind = kind, .name = newLayerName(map(), kind)};
    if (kind == LayerKind::Image) {
        layer.image.path = askForImage(tr("Choose the Layer's Image"));
        layer.image.size = m_images.picture(layer.image).size();
        if (layer.image.isNull())
            return;
    }
    const auto other = std::ranges::find(map().layers, LayerKind::Tiles, &Layer::kind);
    if (kind == LayerKind::Tiles && other != map().layers.end())
        layer.encoding = other->encoding;
    int id = 0;
    mapDocument().edit(tr("Add a layer"), [&](Map& map) {
        id = insertLayer(map, layer, m_state->layer() ? m_state->layer()->id : 0);
    });
    m_state->setLayer(id);
    followLayer();
}

void MapEditor::chooseLayerImage() {
    Image image{askForImage(tr("Choose the Layer's Image"))};
    image.size = m_images.picture(image).size();
    if (!image.isNull())
        editCurrentLayer(tr("Change the image"), [&](Map& map, int id) { map.layer(id)->image = image; });
}

void MapEditor::addTilesetFromImage() {
    const QString path = askForImage(tr("New Tileset from an Image"));
    if (!path.isEmpty() && askToAddTileset(this, *m_state, m_images, path))
        m_state->setStamp(Stamp::of(map().tilesets.last().firstGid));
    chooseTool(tools::stamp);
}

void MapEditor::addTilesetFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Add a Tileset"), folderNear(document()),
                                                      tr("Tiled tilesets (*.tsx *.tsj *.json)"));
    if (path.isEmpty())
        return;
    const Tileset tileset = readTileset(path);
    const auto indexOfIt = [&] {
        return std::ranges::find(map().tilesets, tileset.source, &Tileset::source) - map().tilesets.begin();
    };
    if (indexOfIt() == map().tilesets.size())
        mapDocument().edit(tr("Add a tileset"), [&](Map& map) { map.addTileset(tileset); });
    m_palette->showTileset(static_cast<int>(indexOfIt()));
}

void MapEditor::locate(QString missing) {
    if (missing.isEmpty())
        missing = missingFiles(map()).value(0);
    if (missing.isEmpty())
        return setHint(tr("Every tileset, image and template of this map is there."));
    const QString found = QFileDialog::getOpenFileName(
        this, tr("Locate %1").arg(QFileInfo(missing).fileName()), folderNear(document()),
        tr("Files of its kind (*.%1);;All files (*)").arg(extensionOf(missing)));
    if (!found.isEmpty())
        mapDocument().edit(tr("Locate a file"),
                           [&](Map& map) { relocate(map, document().path(), missing, found); });
}

void MapEditor::removeShownTileset() {
    const int index = m_palette->shownTileset();
    if (index < 0 || ask(this, tr("Remove the tileset \"%1\" from this map?").arg(map().tilesets[index].name),
                         tr("Every tile and object that uses it goes too."),
                         QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return;
    m_state->setStamp({});
    mapDocument().edit(tr("Remove a tileset"), [&](Map& map) { removeTileset(map, index); });
}

void MapEditor::exportPicture() {
    QFileDialog dialog(this, tr("Export as PNG"),
                       QDir(folderNear(document())).filePath(document().title() + ".png"),
                       tr("PNG images (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    const Map snapshot = map();
    // A game's own drawing of its objects needs this thread; only a large map needs another.
    const QSizeF size = pictureArea(snapshot).size();
    const bool isLarge = size.width() * size.height() > 4096.0 * 4096;
    QImage picture = isLarge ? QImage() : renderMap(snapshot, m_canvas->drawObject);
    const bool finished = runInBackground(this, tr("Exporting the picture…"), [&](WorkProgress& progress) {
        if (isLarge)
            picture = renderMap(snapshot);
        if (!progress.cancelled)
            writePng(picture, path);
    });
    if (finished) {
        setHint(tr("Exported %1 × %2 pixels to %3")
                    .arg(QString::number(picture.width()), QString::number(picture.height()),
                         QDir::toNativeSeparators(path)));
    }
}

} // namespace tricade::tiling
