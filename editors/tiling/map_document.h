#pragma once

#include "editors/common/store/document.h"
#include "editors/tiling/map_snapshot.h"
#include "editors/tiling/tileset_watcher.h"

namespace tricade::tiling {

/// A Tiled map with its undo history. Each step holds the map before and after, and the two share everything
/// that the step did not touch.
class MapDocument : public Document {
    Q_OBJECT
public:
    MapDocument(QString path, Map map);

    const Map& map() const { return m_map; }

    /// Changes the map in one undo step, or in none if nothing changes. Neighbouring edits with the same
    /// `mergeKey` become one step. If `change` throws, the map is as it was.
    void edit(const QString& text, const std::function<void(Map&)>& change, const QString& mergeKey = {});
    /// A merge key that no other edit has, for the steps of one drag.
    QString newGesture() { return "gesture " + QString::number(++m_gestures); }

    /// Reads the tilesets' files again; see TilesetWatcher::reload.
    void reloadTilesets(const std::function<bool(const Tileset&)>& mayReplace);

    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    QStringList lossesAt(const QString& path) const override;
    QString losslessPath() const override;
    Serializer prepareSave(const QString& path) override;

signals:
    /// Before changed(), and also when a tileset is reloaded.
    void mapChanged();
    void tilesetFilesChanged();

private:
    void setMap(Map map);

    Map m_map;
    /// Where the undo history stands.
    MapSnapshot m_snapshot;
    TilesetWatcher m_tilesets;
    int m_gestures = 0;
};

/// Runs `parse` on another thread if the file is large, with a progress dialog. Nothing if the user cancels.
std::optional<Map> parseWithProgress(const QByteArray& bytes, const std::function<Map()>& parse);

} // namespace tricade::tiling
