#include "editors/tiling/tilesets/map_tilesets.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/project_maps.h"

#include <QFileInfo>

namespace tricade::tiling {

bool MapTilesets::isShared(const Tileset& tileset) const {
    return m_store && !tileset.source.isEmpty() && !isBuiltIn(tileset.source);
}

Map MapTilesets::withReferences(Map map) const {
    for (Tileset& tileset : map.tilesets) {
        if (isShared(tileset))
            tileset = {.firstGid = tileset.firstGid,
                       .source = tileset.source,
                       .referenceExtras = tileset.referenceExtras};
    }
    return map;
}

QList<Tileset> MapTilesets::resolve(QList<Tileset> tilesets) {
    followMoves();
    for (Tileset& tileset : tilesets)
        tileset = resolve(tileset);
    QStringList unused;
    for (const auto& [source, link] : m_links) {
        if (std::ranges::find(std::as_const(tilesets), source, &Tileset::source) == tilesets.cend())
            unused << source;
    }
    for (const QString& source : std::as_const(unused))
        unlink(source);
    return tilesets;
}

Tileset MapTilesets::resolve(Tileset tileset) {
    tileset.source = m_newPaths.value(tileset.source, tileset.source);
    if (!isShared(tileset)) {
        if (tileset.source.isEmpty() && !m_newPaths.isEmpty())
            forEachImage(tileset,
                         [this](Image& image) { image.path = m_newPaths.value(image.path, image.path); });
        m_imageSizes.applyTo(tileset);
        return tileset;
    }
    const Link& link = linkTo(tileset.source);
    Tileset current = link.document ? link.document->tileset()
                                    : Tileset{.failure = link.failure,
                                              .name = QFileInfo(tileset.source).completeBaseName()};
    current.firstGid = tileset.firstGid;
    current.source = tileset.source;
    current.referenceExtras = tileset.referenceExtras;
    return current;
}

const MapTilesets::Link& MapTilesets::linkTo(const QString& source) {
    if (const auto known = m_links.find(source); known != m_links.end())
        return known->second;
    Link link;
    try {
        link.document = std::dynamic_pointer_cast<TilesetDocument>(
            m_store->open(*m_store->types().withId(tilesetTypeId), SourceFile(source)));
        if (!link.document)
            throw FileError(source, tr("is not a tileset"));
        link.path = link.document->path();
        connect(link.document.get(), &TilesetDocument::tilesetChanged, this, &MapTilesets::changed,
                Qt::UniqueConnection);
        connect(link.document.get(), &TilesetDocument::imagesChanged, this, &MapTilesets::imagesChanged,
                Qt::UniqueConnection);
    } catch (const FileError& error) {
        link.failure = error.message();
    }
    return m_links[source] = link;
}

void MapTilesets::unlink(const QString& source) {
    const auto document = m_links.at(source).document;
    m_links.erase(source);
    // Two paths can lead to one file.
    if (document &&
        std::ranges::none_of(m_links, [&](const auto& other) { return other.second.document == document; }))
        document->disconnect(this);
}

void MapTilesets::followMoves() {
    for (const auto& [source, link] : std::map(m_links)) {
        if (!link.document || link.document->path() == link.path)
            continue;
        unlink(source);
        // After Save As the old file is still there, and the map stays with it.
        if (QFileInfo::exists(source))
            continue;
        const QString renamed = link.document->path();
        m_newPaths.remove(renamed);
        std::replace(m_newPaths.begin(), m_newPaths.end(), source, renamed);
        m_newPaths.insert(source, renamed);
    }
}

TilesetDocument* MapTilesets::documentOf(const QString& source) const {
    const auto link = m_links.find(m_newPaths.value(source, source));
    return link == m_links.end() ? nullptr : link->second.document.get();
}

std::vector<DocumentPointer> MapTilesets::documents() const {
    std::vector<DocumentPointer> documents;
    for (const auto& [source, link] : m_links) {
        if (link.document)
            documents.push_back(link.document);
    }
    return documents;
}

QStringList MapTilesets::filesToWatch(const Tileset& tileset) const {
    if (!isShared(tileset))
        return imagesOf(tileset);
    return documentOf(tileset.source) ? QStringList() : QStringList{tileset.source};
}

void MapTilesets::followFiles(const QStringList& changed) {
    std::erase_if(m_links,
                  [&](const auto& entry) { return !entry.second.document && changed.contains(entry.first); });
    m_imageSizes.measure(changed);
}

void MapTilesets::noteCopies(const QList<Tileset>& tilesets, const QList<Tileset>& copies) {
    for (qsizetype index = 0; index < tilesets.size(); ++index) {
        const Tileset& tileset = tilesets[index];
        const Tileset& copy = copies[index];
        if (isBuiltIn(tileset.source)) {
            m_newPaths.insert(tileset.source, copy.source);
        } else if (tileset.source.isEmpty()) {
            const auto note = [this](const Image& image, const Image& copied) {
                if (image.path != copied.path)
                    m_newPaths.insert(image.path, copied.path);
            };
            note(tileset.sheet, copy.sheet);
            for (auto tile = tileset.tiles.cbegin(); tile != tileset.tiles.cend(); ++tile)
                note(tile->image, copy.tile(tile.key()).image);
        }
    }
}

} // namespace tricade::tiling
