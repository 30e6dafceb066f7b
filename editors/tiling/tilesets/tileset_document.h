#pragma once

#include "editors/common/store/document.h"
#include "editors/tiling/tilesets/image_sizes.h"
#include "editors/tiling/tilesets/tileset_change.h"

namespace tricade::tiling {

/// Without its first gid and the rest of a map's entry for it.
tilemap::Tileset withoutMapEntry(tilemap::Tileset tileset);

/// A tileset's file with its undo history. Every open map that uses the file shows this document.
class TilesetDocument : public Document {
    Q_OBJECT
public:
    /// Throws FileError.
    explicit TilesetDocument(const SourceFile& file);

    const tilemap::Tileset& tileset() const { return m_tileset; }
    /// Changes the tileset in one undo step, or in none if nothing changes. Neighbouring edits with the same
    /// `mergeKey` become one step.
    void edit(const QString& text, const std::function<void(tilemap::Tileset&)>& change,
              const QString& mergeKey = {});
    /// For a map that makes, undoes or redoes a change. If that only retraces this document's history, it
    /// moves along it, so that a change that is taken back leaves nothing unsaved.
    void apply(const QString& text, const TilesetChange& change);

    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    QStringList watchedFiles() const override;
    void followWatchedFiles(const QStringList& changed) override;
    bool reloadFrom(const SourceFile& file) override;

signals:
    /// Before changed(), and also when it is reloaded or moved, or an image changes its size.
    void tilesetChanged();
    /// Their files, so that pixels read earlier are out of date.
    void imagesChanged();

protected:
    void movedFrom(const QString& oldPath) override;

private:
    void setTileset(tilemap::Tileset tileset);

    tilemap::Tileset m_tileset;
    ImageSizes m_imageSizes;
};

} // namespace tricade::tiling
