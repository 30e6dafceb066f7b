#include "editors/tiling/map_document.h"

#include "games/core/files.h"
#include "games/engine/menu/background_work.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QApplication>

namespace tricade::tiling {
namespace {

/// On a tileset that a recovery copy has embedded: the built-in file that it stands for.
constexpr auto builtInSourceAttribute = "tricade-built-in";

/// A built-in file cannot hold the edits that a map has made to it, so the map must.
Map withEditedBuiltInsEmbedded(Map map) {
    for (Tileset& tileset : map.tilesets) {
        if (isBuiltIn(tileset.source) && tileset.failure.isEmpty() &&
            withoutMapEntry(tileset) != readTileset(tileset.source))
            tileset.extras.set(builtInSourceAttribute, std::exchange(tileset.source, {}));
    }
    return map;
}

Map withEditedBuiltInsBack(Map map) {
    for (Tileset& tileset : map.tilesets) {
        if (const QString source = tileset.extras.value(builtInSourceAttribute); isBuiltIn(source)) {
            tileset.source = source;
            tileset.extras.remove(builtInSourceAttribute);
        }
    }
    return map;
}

/// The part of a map's undo step that lies in a tileset with a file. While that is a built-in file there is
/// no document, and the map itself has the change.
class ChangeTileset : public QUndoCommand {
public:
    ChangeTileset(const QString& text, const MapTilesets& tilesets, TilesetChange change)
        : QUndoCommand(text), m_tilesets(tilesets), m_change(std::move(change)) {}

    void undo() override { apply(m_change.reversed()); }
    void redo() override { apply(m_change); }

private:
    void apply(const TilesetChange& change) const {
        if (TilesetDocument* document = m_tilesets.documentOf(change.to.source))
            document->apply(text(), change);
    }

    const MapTilesets& m_tilesets;
    TilesetChange m_change;
};

std::vector<TilesetChange> changesOfTilesetFiles(const Map& before, const Map& after) {
    std::vector<TilesetChange> changes;
    for (const Tileset& tileset : after.tilesets) {
        if (tileset.source.isEmpty() || !tileset.failure.isEmpty())
            continue;
        const auto old = std::ranges::find_if(before.tilesets, [&](const Tileset& each) {
            return each.source == tileset.source && each.failure.isEmpty();
        });
        // One that is new to the map was read from its file.
        TilesetChange change{old == before.tilesets.end() ? readTileset(tileset.source)
                                                          : withoutMapEntry(*old),
                             withoutMapEntry(tileset)};
        if (change.from != change.to)
            changes.push_back(std::move(change));
    }
    return changes;
}

/// What has been done to them since a save took its copy.
std::vector<TilesetChange> changesOfBuiltIns(const QList<Tileset>& saved, QList<Tileset> now) {
    now.removeIf([](const Tileset& tileset) { return !isBuiltIn(tileset.source); });
    return changesOfTilesetFiles({.tilesets = saved}, {.tilesets = now});
}

} // namespace

MapDocument::MapDocument(QString path, Map map, DocumentStore* store)
    : Document(std::move(path)), m_tilesets(store) {
    takeMap(withEditedBuiltInsBack(std::move(map)));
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
    if (auto step = stepTo(text, std::move(changed), mergeKey))
        undoStack().push(step.release());
}

void MapDocument::editWithTilesets(const QString& text, const std::function<void(Map&)>& change) {
    Map changed = m_map;
    change(changed);
    const std::vector<TilesetChange> changes = changesOfTilesetFiles(m_map, changed);
    auto step = stepTo(text, std::move(changed), {});
    if (!step && changes.empty())
        return;
    undoStack().beginMacro(text);
    if (step)
        undoStack().push(step.release());
    for (const TilesetChange& each : changes)
        undoStack().push(new ChangeTileset(text, m_tilesets, each));
    undoStack().endMacro();
}

std::unique_ptr<QUndoCommand> MapDocument::stepTo(const QString& text, Map changed, const QString& mergeKey) {
    const MapSnapshot before(m_tilesets.withReferences(m_map), m_snapshot);
    const MapSnapshot after(m_tilesets.withReferences(std::move(changed)), before);
    const auto restore = [this](const MapSnapshot& snapshot) {
        m_snapshot = snapshot;
        setMap(snapshot.map());
    };
    if (after == before)
        return nullptr;
    return std::make_unique<ChangeValue<MapSnapshot>>(text, before, after, restore, mergeKey);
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
    return QStringList{"tmx", "tmj", "json"}.contains(extensionOf(path())) ? path()
                                                                           : withExtension(path(), "tmx");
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
    const std::vector<TilesetChange> meanwhile = changesOfBuiltIns(made->originals, m_map.tilesets);
    m_tilesets.noteCopies(made->originals, made->copies);
    takeMap(m_map);
    for (const TilesetChange& change : meanwhile)
        ChangeTileset(undoStack().undoText(), m_tilesets, change).redo();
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
