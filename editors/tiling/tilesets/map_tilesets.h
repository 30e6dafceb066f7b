#pragma once

#include "editors/common/store/document_store.h"
#include "editors/tiling/editing/stamp.h"
#include "editors/tiling/tilesets/tileset_document.h"

#include <QPointer>

#include <map>

namespace tricade::tiling {

/// Ties one map to the documents of the tilesets that have files of their own. The map's undo history only
/// refers to those; tilesets that are embedded or built in are part of the map.
class MapTilesets : public QObject {
    Q_OBJECT
public:
    /// Without a store, every tileset is part of the map.
    explicit MapTilesets(DocumentStore* store) : m_store(store) {}

    DocumentStore* store() const { return m_store; }

    /// With each shared tileset cut down to the map's entry for it.
    Map withReferences(Map map) const;
    /// The tilesets as they are now. From then on these are the ones whose documents it holds.
    QList<Tileset> resolve(QList<Tileset> tilesets);

    /// By the path that the map has, or had, for it. Null for one that is part of the map, or cannot be read.
    TilesetDocument* documentOf(const QString& source) const;
    std::vector<DocumentPointer> documents() const;
    /// The files of the tileset that no document of its own watches.
    QStringList filesToWatch(const Tileset& tileset) const;
    void followFiles(const QStringList& changed);
    /// From now on the files that a save made of the built-in ones among `tilesets` stand in for them.
    void noteCopies(const QList<Tileset>& tilesets, const QList<Tileset>& copies);

signals:
    /// resolve() would now give something else.
    void changed();
    void imagesChanged();

private:
    struct Link {
        std::shared_ptr<TilesetDocument> document;
        /// The document's, when it was opened.
        QString path;
        /// Why there is no document.
        QString failure;
    };

    bool isShared(const Tileset& tileset) const;
    Tileset resolve(Tileset tileset);
    const Link& linkTo(const QString& source);
    void unlink(const QString& source);
    void followMoves();

    QPointer<DocumentStore> m_store;
    /// By the path that the map has for each.
    std::map<QString, Link> m_links;
    /// Where files that the undo history names are now: renamed tilesets, and copies of built-in files.
    QHash<QString, QString> m_newPaths;
    ImageSizes m_imageSizes;
};

} // namespace tricade::tiling
