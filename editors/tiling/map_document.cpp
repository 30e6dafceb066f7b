#include "editors/tiling/map_document.h"

#include "games/core/files.h"
#include "games/engine/menu/background_work.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QApplication>

namespace tricade::tiling {
namespace {

/// A built-in file cannot hold the edits that a map has made to it, so the map must.
Map withEditedBuiltInsEmbedded(Map map) {
    for (Tileset& tileset : map.tilesets) {
        if (isBuiltIn(tileset.source) && tileset.failure.isEmpty() &&
            withoutMapEntry(tileset) != readTileset(tileset.source))
            tileset.source.clear();
    }
    return map;
}

} // namespace

MapDocument::MapDocument(QString path, Map map, DocumentStore* store)
    : Document(std::move(path)), m_tilesets(store) {
    takeMap(std::move(map));
    connect(&m_tilesets, &MapTilesets::changed, this, &MapDocument::followTilesets);
    connect(&m_tilesets, &MapTilesets::imagesChanged, this, &MapDocument::imagesChanged);
    if (store) {
        connect(&store->saves(), &SaveQueue::saved, this, [this](const Document& saved) {
            if (&saved == this)
                adoptCopies();
        });
    }
}

void MapDocument::setMap(Map map) {
    takeMap(std::move(map));
    emit mapChanged();
}

void MapDocument::takeMap(Map map) {
    const std::vector<DocumentPointer> used = m_tilesets.documents();
    const qsizetype watched = m_watchedFiles.size();
    map.tilesets = m_tilesets.resolve(map.tilesets);
    // Sharing the list makes it quick for everyone else to see that nothing in it has changed.
    if (map.tilesets == m_map.tilesets)
        map.tilesets = m_map.tilesets;
    else
        makeRoomForTiles(map);
    noteWatchedFiles(std::exchange(m_map, std::move(map)));
    if (m_tilesets.documents() != used || m_watchedFiles.size() != watched)
        emit usedFilesChanged();
}

void MapDocument::noteWatchedFiles(const Map& before) {
    if (!m_map.tilesets.isSharedWith(before.tilesets)) {
        for (const Tileset& tileset : std::as_const(m_map.tilesets)) {
            for (const QString& path : m_tilesets.filesToWatch(tileset))
                m_watchedFiles << path;
        }
    }
    for (const Layer& layer : std::as_const(m_map.layers)) {
        if (!layer.image.path.isEmpty())
            m_watchedFiles << layer.image.path;
        const Layer* old = before.layer(layer.id);
        layer.objects.forEachChangeSince(old ? old->objects : ObjectList(),
                                         [this](ObjectList::Rank, const MapObject*, const MapObject* object) {
                                             if (object && object->templateLink)
                                                 m_watchedFiles << object->templateLink->path;
                                         });
    }
}

void MapDocument::followTilesets() {
    setMap(m_map);
    emit problemsChanged();
}

void MapDocument::followWatchedFiles(const QStringList& changed) {
    m_tilesets.followFiles(changed);
    followTilesets();
    emit imagesChanged();
}

void MapDocument::edit(const QString& text, const std::function<void(Map&)>& change,
                       const QString& mergeKey) {
    Map changed = m_map;
    change(changed);
    pushStep(text, std::move(changed), mergeKey);
}

void MapDocument::editWithTilesets(const QString& text, const std::function<void(Map&)>& change) {
    const Map before = m_map;
    Map changed = before;
    change(changed);
    pushStep(text, changed, {});
    for (const Tileset& tileset : std::as_const(changed.tilesets)) {
        TilesetDocument* document = m_tilesets.documentOf(tileset);
        if (!document || !tileset.failure.isEmpty() || before.tilesets.contains(tileset))
            continue;
        // One that is new to the map was read from its file, and lacks what has not been saved there.
        const bool isNew = std::ranges::none_of(before.tilesets, [&](const Tileset& old) {
            return old.source == tileset.source && old.failure.isEmpty();
        });
        if (!isNew || !document->isModified())
            document->edit(text, [&](Tileset& edited) { edited = withoutMapEntry(tileset); });
    }
}

void MapDocument::pushStep(const QString& text, Map changed, const QString& mergeKey) {
    const MapSnapshot before(m_tilesets.withReferences(m_map), m_snapshot);
    const MapSnapshot after(m_tilesets.withReferences(std::move(changed)), before);
    const auto restore = [this](const MapSnapshot& snapshot) {
        m_snapshot = snapshot;
        setMap(snapshot.map());
    };
    if (after != before)
        undoStack().push(new ChangeValue<MapSnapshot>(text, before, after, restore, mergeKey));
}

Problems MapDocument::problems() const {
    return mapProblems(m_map);
}

Document::Serializer MapDocument::serializer(const QString& path) const {
    return [map = m_map, path] { return serializeMap(withEditedBuiltInsEmbedded(map), path); };
}

QStringList MapDocument::lossesAt(const QString& /*path*/) const {
    return m_map.losses;
}

QString MapDocument::losslessPath() const {
    const bool isTiled = QStringList{"tmx", "tmj", "json"}.contains(extensionOf(path()));
    return isTiled ? path() : path().chopped(extensionOf(path()).size()) + "tmx";
}

Document::Serializer MapDocument::prepareSave(const QString& path) {
    m_copies = std::make_shared<Copies>();
    return [map = m_map, path, made = m_copies] {
        const Map copied = withBuiltInsCopied(map, path);
        made->originals = map.tilesets;
        made->copies = copied.tilesets;
        made->areMade = true;
        return serializeMap(copied, path);
    };
}

void MapDocument::adoptCopies() {
    // If they are not made yet, a later save is under way, and this is called again after that.
    if (!m_copies || !m_copies->areMade)
        return;
    const std::shared_ptr<Copies> made = std::exchange(m_copies, nullptr);
    if (made->copies == made->originals)
        return;
    m_tilesets.noteCopies(made->originals, made->copies);
    takeMap(m_map);
    // A copy looks and plays as its original does, so nothing need be worked out again, unless it was there
    // already and has been edited.
    if (std::ranges::any_of(m_tilesets.documents(), &Document::isModified))
        followTilesets();
}

std::optional<Map> parseWithProgress(const QByteArray& bytes, const std::function<Map()>& parse) {
    if (bytes.size() < mebibyte)
        return parse();
    Map map;
    const bool finished = runInBackground(QApplication::activeWindow(), MapDocument::tr("Opening the map…"),
                                          [&](WorkProgress&) { map = parse(); });
    return finished ? std::optional(std::move(map)) : std::nullopt;
}

} // namespace tricade::tiling
