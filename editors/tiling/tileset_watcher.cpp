#include "editors/tiling/tileset_watcher.h"

#include "games/core/file_error.h"
#include "games/project/profile_folder.h"
#include "games/project/project.h"
#include "games/project/versions.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"

#include <QFileInfo>
#include <QImageReader>

namespace tricade::tiling {
namespace {

Tileset asInItsFile(Tileset tileset) {
    tileset.firstGid = 1;
    tileset.referenceExtras = {};
    return tileset;
}

bool hasFileOfItsOwn(const Tileset& tileset) {
    return !tileset.source.isEmpty() && !isBuiltIn(tileset.source);
}

} // namespace

TilesetWatcher::TilesetWatcher() {
    // Programs write a file in several steps.
    m_settle.setInterval(150);
    m_settle.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &TilesetWatcher::noteChanges);
}

Tileset TilesetWatcher::upToDate(Tileset tileset) {
    if (!m_copies.isEmpty()) {
        tileset.source = m_copies.value(tileset.source, tileset.source);
        forEachImage(tileset, [&](Image& image) { image.path = m_copies.value(image.path, image.path); });
    }
    if (!hasFileOfItsOwn(tileset)) {
        tileset.sheet.size = m_sheetSizes.value(tileset.sheet.path, tileset.sheet.size);
        return tileset;
    }
    if (!m_onDisk.contains(tileset.source))
        m_onDisk.insert(tileset.source, asInItsFile(tileset));
    if (!m_superseded.contains(asInItsFile(tileset)))
        return tileset;
    Tileset fresh = m_onDisk.value(tileset.source);
    fresh.firstGid = tileset.firstGid;
    fresh.referenceExtras = tileset.referenceExtras;
    return fresh;
}

void TilesetWatcher::bringUpToDate(Map& map) {
    if (map.tilesets != m_lastSeen) {
        for (Tileset& tileset : map.tilesets)
            tileset = upToDate(tileset);
        makeRoomForTiles(map);
        m_lastSeen = map.tilesets;
        watch(map);
    }
    for (const Layer& layer : std::as_const(map.layers)) {
        if (!layer.image.path.isEmpty() && !m_fingerprints.contains(layer.image.path))
            watch(map);
    }
}

void TilesetWatcher::watch(const Map& map) {
    for (const QString& path : filesUsedBy(map)) {
        if (m_fingerprints.contains(path))
            continue;
        m_fingerprints.insert(path, stampOf(path));
        // The folder too, for a file that is missing or is replaced whole.
        for (const QString& watched : {path, QFileInfo(path).path()}) {
            if (!isBuiltIn(path) && QFileInfo::exists(watched))
                m_watcher.addPath(watched);
        }
    }
}

void TilesetWatcher::noteChanges() {
    bool changed = false;
    for (auto file = m_fingerprints.begin(); file != m_fingerprints.end(); ++file) {
        const QString now = stampOf(file.key());
        if (std::exchange(*file, now) == now)
            continue;
        changed = true;
        if (!now.isEmpty())
            m_watcher.addPath(file.key());
    }
    if (changed)
        emit filesChanged();
}

void TilesetWatcher::reload(const Map& map, const std::function<bool(const Tileset&)>& mayReplace) {
    m_lastSeen.clear();
    for (const Tileset& tileset : map.tilesets) {
        if (!hasFileOfItsOwn(tileset)) {
            if (const QSize size = QImageReader(tileset.sheet.path).size(); size.isValid())
                m_sheetSizes.insert(tileset.sheet.path, size);
            continue;
        }
        Tileset fresh;
        try {
            fresh = readTileset(tileset.source);
        } catch (const FileError&) {
            // What we have is better than a placeholder.
            continue;
        }
        const Tileset old = m_onDisk.value(tileset.source);
        if (fresh == old)
            continue;
        const Tileset mine = asInItsFile(tileset);
        if (mine == old || mayReplace(tileset))
            m_superseded << mine;
        m_superseded << old;
        m_superseded.removeAll(fresh);
        m_onDisk.insert(tileset.source, fresh);
    }
}

bool TilesetWatcher::isUnsaved(const Tileset& tileset) const {
    return hasFileOfItsOwn(tileset) && tileset.failure.isEmpty() &&
           (asInItsFile(tileset) != m_onDisk.value(tileset.source) || !QFileInfo::exists(tileset.source));
}

void TilesetWatcher::save(const Map& map, const QString& mapPath) {
    const Map copied = withBuiltInsCopied(map, mapPath);
    for (int index = 0; index < map.tilesets.size(); ++index) {
        const Tileset& tileset = map.tilesets[index];
        const Tileset& copy = copied.tilesets[index];
        if (tileset != copy) {
            const QStringList from = filesUsedBy({.tilesets = {tileset}});
            const QStringList to = filesUsedBy({.tilesets = {copy}});
            for (int file = 0; file < std::min(from.size(), to.size()); ++file)
                m_copies.insert(from[file], to[file]);
            m_lastSeen.clear();
        } else if (isUnsaved(tileset)) {
            Versions(profileFolder()).write(tileset.source, serializeTileset(tileset));
            m_onDisk.insert(tileset.source, readTileset(tileset.source));
        }
    }
}

} // namespace tricade::tiling
