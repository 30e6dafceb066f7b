#pragma once

#include "editors/common/store/document.h"
#include "editors/tiling/map_snapshot.h"
#include "editors/tiling/tilesets/map_tilesets.h"

#include <QSet>

#include <atomic>

namespace tricade::tiling {

/// A Tiled map with its undo history. Each step holds the map before and after, and the two share everything
/// that the step did not touch. A tileset with a file of its own is a document of its own, which map() shows
/// as it is now, wherever the history stands.
class MapDocument : public Document {
    Q_OBJECT
public:
    /// `store` has the documents of its tilesets. It may be null for a map that will not be saved.
    MapDocument(QString path, Map map, DocumentStore* store);

    const Map& map() const { return m_map; }
    DocumentStore* store() const { return m_tilesets.store(); }

    /// Changes the map in one undo step, or in none if nothing changes. Neighbouring edits with the same
    /// `mergeKey` become one step. If `change` throws, the map is as it was. Changes to tilesets that have
    /// files of their own are left out.
    void edit(const QString& text, const std::function<void(Map&)>& change, const QString& mergeKey = {});
    /// As edit(), and the step also holds what changed in such a tileset, for the tileset's document.
    void editWithTilesets(const QString& text, const std::function<void(Map&)>& change);
    /// A merge key that no other edit has, for the steps of one drag.
    QString newGesture() { return "gesture " + QString::number(++m_gestures); }

    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    QStringList lossesAt(const QString& path) const override;
    QString losslessPath() const override;
    Serializer prepareSave(const QString& path) override;
    std::vector<DocumentPointer> dependencies() const override { return m_tilesets.documents(); }
    QStringList watchedFiles() const override { return m_watchedFiles.values(); }
    void followWatchedFiles(const QStringList& changed) override;

signals:
    /// Before changed(), and also when one of its tilesets changes.
    void mapChanged();
    /// Their files, so that pixels read earlier are out of date.
    void imagesChanged();

private:
    /// What a save on another thread has made of the map's built-in tilesets and images.
    struct Copies {
        QList<Tileset> originals;
        QList<Tileset> copies;
        std::atomic<bool> areMade = false;
    };

    void setMap(Map map);
    /// As setMap(), without mapChanged().
    void takeMap(Map map);
    /// Null if the map is the same.
    std::unique_ptr<QUndoCommand> stepTo(const QString& text, Map changed, const QString& mergeKey);
    void noteWatchedFiles(const Map& before);
    void followTilesets();
    void adoptCopies();

    Map m_map;
    /// Where the undo history stands.
    MapSnapshot m_snapshot;
    MapTilesets m_tilesets;
    /// All that it has used since it was opened, which spares looking through every object after an edit.
    QSet<QString> m_watchedFiles;
    std::shared_ptr<Copies> m_copies;
    int m_gestures = 0;
};

/// Runs `parse` on another thread if the file is large, with a progress dialog. Nothing if the user cancels.
std::optional<Map> parseWithProgress(const QByteArray& bytes, const std::function<Map()>& parse);

} // namespace tricade::tiling
