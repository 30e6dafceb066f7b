#pragma once

#include "games/taptap/menu/song_cache.h"
#include "games/taptap/menu/song_filter.h"

#include <QAbstractListModel>

#include <map>
#include <span>

namespace tricade::taptap {

/// A heading of the list, and those of its songs that are listed.
struct SongGroup {
    /// Stays the same while the list changes.
    QString key;
    QString title;
    /// One of Bootstrap Icons, for a group that is no pack.
    QString icon;
    QString banner;
    std::vector<const SongEntry*> songs;

    bool isPack() const { return icon.isEmpty(); }
};

/// What a row is, in terms that outlast a change of the list.
struct ListPlace {
    enum class Kind { Filter, Random, Group, Song };

    Kind kind = Kind::Song;
    /// A group's key. Classic is in none.
    QString group;
    QString path;
};

/// The filter, Random and Classic; then the favourites, the recent songs and the library's groups, of which
/// one is open. A search opens them all.
class SongListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        ListPlace::Kind kind;
        /// Null if it is in none.
        const SongGroup* group = nullptr;
        const SongEntry* song = nullptr;
    };

    SongListModel();

    // These take effect with the next show().
    void setSongs(const SongEntries& songs);
    /// The recent ones come newest first.
    void setSpecial(std::vector<const SongEntry*> favourites, std::vector<const SongEntry*> recent);
    const SongEntries& songs() const { return m_songs; }

    /// Every word of `search` must occur in a song's title, artist, pack or genre.
    void show(const QString& search, const SongFilter& filter);
    /// Opens a group that is closed, or closes it.
    void fold(const SongGroup& group) { choose(group.key == m_chosenGroup ? QString() : group.key); }
    bool isOpen(const SongGroup& group) const { return m_isSearch != (group.key == m_chosenGroup); }

    const SongFilter& filter() const { return m_filter; }
    /// Without the favourites and the recent ones, so each song is in one.
    std::span<const SongGroup> libraryGroups() const { return std::span(m_groups).subspan(m_specialGroups); }
    int songCount() const;

    /// Nothing for no row.
    std::optional<Row> rowAt(int row) const;
    ListPlace placeOf(int row) const;
    /// Gives the place's row, and opens its group if need be. If that row is gone, it gives the same song in
    /// another group, or else the group's heading, or else the first song or heading.
    int reveal(const ListPlace& place);
    /// The song after that one in its group, or else the first of the next group.
    ListPlace songAfter(const ListPlace& place) const;
    std::shared_ptr<const SongEntry> share(const SongEntry* song) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// All the songs, with no filter.
    const std::vector<SongGroup>& groupsBy(SongOrder order);
    void layOutRows();
    void choose(const QString& group);

    std::shared_ptr<const SongEntry> m_classic;
    SongEntries m_songs;
    std::vector<const SongEntry*> m_byTitle;
    std::map<SongOrder, std::vector<SongGroup>> m_sorted;
    std::array<SongGroup, 2> m_special;

    SongFilter m_filter;
    bool m_isSearch = false;
    bool m_listsClassic = true;
    /// The one that is open; or during a search, the one that is closed.
    QString m_chosenGroup;
    std::vector<SongGroup> m_groups;
    std::size_t m_specialGroups = 0;
    std::vector<Row> m_rows;
};

} // namespace tricade::taptap
