#include "editors/tiling/tilesets/tileset_document.h"

#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/types/tiled_types.h"

#include <QUndoCommand>

namespace tricade::tiling {

using tilemap::Tileset;

namespace {

/// An undo step that shows where it leads.
struct TilesetStep : ChangeValue<Tileset> {
    TilesetStep(const QString& text, const Tileset& from, const Tileset& to,
                std::function<void(const Tileset&)> set, const QString& mergeKey)
        : ChangeValue(text, from, to, std::move(set), mergeKey), change{from, to} {}

    bool mergeWith(const QUndoCommand* other) override {
        if (!ChangeValue::mergeWith(other))
            return false;
        change.to = static_cast<const TilesetStep*>(other)->change.to;
        return true;
    }

    TilesetChange change;
};

} // namespace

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

void TilesetDocument::edit(const QString& text, const std::function<void(Tileset&)>& change,
                           const QString& mergeKey) {
    Tileset changed = m_tileset;
    change(changed);
    changed.source = m_tileset.source;
    if (changed != m_tileset) {
        undoStack().push(new TilesetStep(
            text, m_tileset, changed, [this](const Tileset& tileset) { setTileset(tileset); }, mergeKey));
    }
}

void TilesetDocument::apply(const QString& text, const TilesetChange& change) {
    Tileset changed = m_tileset;
    change.applyTo(changed);
    const auto stepAt = [this](int index) {
        return dynamic_cast<const TilesetStep*>(undoStack().command(index));
    };
    if (const auto* last = stepAt(undoStack().index() - 1); last && last->change.from == changed)
        undoStack().undo();
    else if (const auto* next = stepAt(undoStack().index()); next && next->change.to == changed)
        undoStack().redo();
    else
        edit(text, [&](Tileset& tileset) { tileset = changed; });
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
