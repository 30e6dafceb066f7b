#pragma once

#include "editors/tiling/editing/stamp.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace tricade::tiling {

/// Keeps a map's tilesets in step with their files. What happens on disk is no part of the undo history, so
/// every state that comes out of that history is passed through bringUpToDate().
class TilesetWatcher : public QObject {
    Q_OBJECT
public:
    TilesetWatcher();

    /// Also starts watching whatever the map uses.
    void bringUpToDate(Map& map);

    /// Reads the files again. `mayReplace` is asked about a changed tileset that has unsaved edits too.
    void reload(const Map& map, const std::function<bool(const Tileset&)>& mayReplace);

    /// Whether it has a file of its own, which a save would write.
    bool isUnsaved(const Tileset& tileset) const;

    /// Writes the external tilesets that have been edited, and copies built-in ones out for the map at
    /// `mapPath`. Throws FileError.
    void save(const Map& map, const QString& mapPath);

signals:
    /// A tileset or image has been written, has appeared or has gone.
    void filesChanged();

private:
    void watch(const Map& map);
    void noteChanges();
    Tileset upToDate(Tileset tileset);

    /// By source, without what belongs to the map.
    QHash<QString, Tileset> m_onDisk;
    QList<Tileset> m_superseded;
    QHash<QString, QString> m_copies;
    QHash<QString, QSize> m_sheetSizes;

    QList<Tileset> m_lastSeen;
    QHash<QString, QString> m_fingerprints;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace tricade::tiling
