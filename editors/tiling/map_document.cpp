#include "editors/tiling/map_document.h"

#include "games/core/files.h"
#include "games/engine/menu/background_work.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/missing_files.h"

#include <QApplication>

namespace tricade::tiling {

MapDocument::MapDocument(QString path, Map map) : Document(std::move(path)) {
    setMap(std::move(map));
    connect(&m_tilesets, &TilesetWatcher::filesChanged, this, &MapDocument::tilesetFilesChanged);
}

void MapDocument::setMap(Map map) {
    m_tilesets.bringUpToDate(map);
    m_map = std::move(map);
    emit mapChanged();
}

void MapDocument::edit(const QString& text, const std::function<void(Map&)>& change,
                       const QString& mergeKey) {
    Map changed = m_map;
    change(changed);
    if (changed != m_map) {
        const MapSnapshot before(m_map, m_snapshot);
        const auto restore = [this](const MapSnapshot& snapshot) {
            m_snapshot = snapshot;
            setMap(snapshot.map());
        };
        undoStack().push(
            new ChangeValue<MapSnapshot>(text, before, {std::move(changed), before}, restore, mergeKey));
    }
}

void MapDocument::reloadTilesets(const std::function<bool(const Tileset&)>& mayReplace) {
    m_tilesets.reload(Map(m_map), mayReplace);
    setMap(m_map);
    emit changed();
}

Problems MapDocument::problems() const {
    return mapProblems(m_map);
}

Document::Serializer MapDocument::serializer(const QString& path) const {
    return [map = m_map, path] { return serializeMap(map, path); };
}

QStringList MapDocument::lossesAt(const QString& /*path*/) const {
    return m_map.losses;
}

QString MapDocument::losslessPath() const {
    const bool isTiled = QStringList{"tmx", "tmj", "json"}.contains(extensionOf(path()));
    return isTiled ? path() : path().chopped(extensionOf(path()).size()) + "tmx";
}

Document::Serializer MapDocument::prepareSave(const QString& path) {
    m_tilesets.save(m_map, path);
    setMap(m_map);
    return serializer(path);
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
