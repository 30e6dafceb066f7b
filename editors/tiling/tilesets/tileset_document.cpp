#include "editors/tiling/tilesets/tileset_document.h"

#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::tiling {

using tilemap::Tileset;

Tileset withoutMapEntry(Tileset tileset) {
    tileset.firstGid = 1;
    tileset.referenceExtras = {};
    return tileset;
}

TilesetDocument::TilesetDocument(const SourceFile& file) : Document(file.path()) {
    setTileset(tilemap::tilesetOf(file));
}

void TilesetDocument::setTileset(Tileset tileset) {
    const QStringList watched = TilesetDocument::watchedFiles();
    m_tileset = std::move(tileset);
    m_tileset.source = path();
    m_imageSizes.applyTo(m_tileset);
    if (TilesetDocument::watchedFiles() != watched)
        emit usedFilesChanged();
    emit tilesetChanged();
}

void TilesetDocument::edit(const QString& text, const std::function<void(Tileset&)>& change) {
    Tileset changed = m_tileset;
    change(changed);
    changed.source = m_tileset.source;
    if (changed != m_tileset) {
        undoStack().push(new ChangeValue<Tileset>(text, m_tileset, std::move(changed),
                                                  [this](const Tileset& tileset) { setTileset(tileset); }));
    }
}

Problems TilesetDocument::problems() const {
    Tileset embedded = m_tileset;
    // That its own file is gone is said elsewhere, and a save mends it.
    embedded.source.clear();
    return tilemap::mapProblems({.tilesets = {embedded}});
}

Document::Serializer TilesetDocument::serializer(const QString& path) const {
    Tileset moved = m_tileset;
    moved.source = path;
    return [moved] { return tilemap::serializeTileset(moved); };
}

QStringList TilesetDocument::watchedFiles() const {
    return tilemap::imagesOf(m_tileset);
}

void TilesetDocument::followWatchedFiles(const QStringList& changed) {
    m_imageSizes.measure(changed);
    setTileset(m_tileset);
    emit imagesChanged();
    emit problemsChanged();
}

bool TilesetDocument::reloadFrom(const SourceFile& file) {
    const Tileset& fresh = tilemap::tilesetOf(file);
    m_imageSizes = {};
    setTileset(fresh);
    emit problemsChanged();
    return true;
}

void TilesetDocument::movedFrom(const QString& /*oldPath*/) {
    setTileset(m_tileset);
}

} // namespace tricade::tiling
