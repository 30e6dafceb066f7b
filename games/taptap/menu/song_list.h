#pragma once

#include "games/taptap/menu/library.h"

#include <QAbstractListModel>
#include <QCache>
#include <QListView>
#include <QSet>

namespace tricade::taptap {

enum class SongOrder { Pack, Title, Artist, Tempo, Length, Meter };

/// "140 BPM", or a range.
QString tempoText(const SongEntry& entry);

/// Classic, then the library's songs that match the search, in order.
class SongListModel : public QAbstractListModel {
    Q_OBJECT
public:
    SongListModel(const Library& library, QObject* parent);

    /// Every word of `search` must occur in a song's title, artist, pack or genre.
    void show(const QString& search, SongOrder order);
    /// Null for no row.
    std::shared_ptr<const SongEntry> entryAt(int row) const;
    /// -1 if it is not listed.
    int rowOf(const QString& path) const;
    /// Null until it has been read, on another thread; bannerLoaded() then follows.
    QImage bannerOf(const SongEntry& entry);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void bannerLoaded();

private:
    const Library& m_library;
    std::vector<std::shared_ptr<const SongEntry>> m_rows;
    /// By fileStamp(), so that a picture that is replaced is read again.
    QCache<QString, QImage> m_banners;
    QSet<QString> m_bannersLoading;
};

/// A list that shows each song's banner, names and meters.
QListView* createSongListView(SongListModel& model);

} // namespace tricade::taptap
