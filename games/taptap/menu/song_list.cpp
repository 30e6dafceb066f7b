#include "games/taptap/menu/song_list.h"

#include "games/core/files.h"
#include "games/taptap/scene/lettering.h"

#include <numeric>

namespace tricade::taptap {
namespace {

using RowKind = ListPlace::Kind;

/// Where a song comes in an order: by its group, and within that by a figure and then by title.
struct Rank {
    int band = 0;
    QString name;
    double figure = 0;
    QString text;
    const SongEntry* song = nullptr;
};

constexpr int tempoBand = 20;
constexpr int lengthBand = 30;

QString initialOf(const QString& searchText) {
    const QChar first = searchText.isEmpty() ? u' ' : searchText.front();
    return first.isLetter() && first.script() == QChar::Script_Latin ? QString(first.toUpper())
           : first.isLetter()                                        ? "…"
                                                                     : "#";
}

Rank rankOf(const SongEntry& song, SongOrder order) {
    const auto bandOf = [](double figure, int width) {
        return static_cast<int>(std::clamp(std::round(figure), 0.0, 1e6)) / width;
    };
    switch (order) {
    case SongOrder::Pack:
        return {isBuiltIn(song.path) ? 0 : 1, song.pack.title.toCaseFolded() + '\n' + song.packFolder};
    case SongOrder::Title: return {0, initialOf(song.searchText)};
    case SongOrder::Artist:
        return {0, initialOf(searchForm(song.artist.left(1))), 0, song.artist.toCaseFolded()};
    case SongOrder::Tempo: return {bandOf(song.fastestBpm, tempoBand), {}, song.fastestBpm};
    case SongOrder::Length: return {bandOf(song.seconds(), lengthBand), {}, song.seconds()};
    default: return {song.hardestMeter()};
    }
}

SongGroup headingOf(const Rank& rank, SongOrder order) {
    const QString key = QString("%1 %2 %3").arg(static_cast<int>(order)).arg(rank.band).arg(rank.name);
    switch (order) {
    case SongOrder::Pack: return {key, rank.song->pack.title, {}, rank.song->pack.banner};
    case SongOrder::Title: return {key, rank.name, "sort-alpha-down"};
    case SongOrder::Artist: return {key, rank.name, "person-fill"};
    case SongOrder::Tempo:
        return {key,
                Tr::tr("%1 BPM").arg(
                    QString("%1–%2").arg(rank.band * tempoBand).arg((rank.band + 1) * tempoBand - 1)),
                "speedometer2"};
    case SongOrder::Length:
        return {key,
                minutesText(rank.band * lengthBand) + "–" + minutesText((rank.band + 1) * lengthBand - 1),
                "clock"};
    default: return {key, Tr::tr("Meter %1").arg(rank.band), "bar-chart-fill"};
    }
}

} // namespace

SongListModel::SongListModel()
    : m_classic(std::make_shared<const SongEntry>(
          SongEntry{.title = tr("Classic"),
                    .artist = tr("The original game, without end"),
                    .searchText = searchForm(tr("Classic")),
                    .slowestBpm = 120,
                    .fastestBpm = 120,
                    .charts = {{0, Difficulty::Easy}, {1, Difficulty::Medium}, {2, Difficulty::Hard}}})),
      m_special{{{"favourites", tr("Favourites"), "heart-fill"},
                 {"recent", tr("Recently played"), "clock-history"}}} {}

void SongListModel::setSongs(const SongEntries& songs) {
    // The rows point into the old ones.
    beginResetModel();
    m_rows.clear();
    m_groups.clear();
    m_specialGroups = 0;
    endResetModel();
    m_sorted.clear();
    setSpecial({}, {});
    m_songs = songs;
    m_byTitle.clear();
    for (const auto& song : songs)
        m_byTitle.push_back(song.get());
    std::ranges::sort(m_byTitle, {},
                      [](const SongEntry* song) { return std::tie(song->searchText, song->path); });
}

void SongListModel::setSpecial(std::vector<const SongEntry*> favourites,
                               std::vector<const SongEntry*> recent) {
    std::ranges::sort(favourites, {}, &SongEntry::searchText);
    m_special[0].songs = std::move(favourites);
    m_special[1].songs = std::move(recent);
}

const std::vector<SongGroup>& SongListModel::groupsBy(SongOrder order) {
    const auto [sorted, isNew] = m_sorted.try_emplace(order);
    if (!isNew)
        return sorted->second;
    std::map<std::pair<int, QString>, std::vector<Rank>> ranks;
    for (const SongEntry* song : m_byTitle) {
        Rank rank = rankOf(*song, order);
        rank.song = song;
        std::vector<Rank>& members = ranks[{rank.band, rank.name}];
        members.push_back(std::move(rank));
    }
    for (auto& [heading, members] : ranks) {
        const auto keyOf = [](const Rank& rank) { return std::tie(rank.figure, rank.text); };
        if (!std::ranges::is_sorted(members, {}, keyOf))
            std::ranges::stable_sort(members, {}, keyOf);
        SongGroup& group = sorted->second.emplace_back(headingOf(members.front(), order));
        std::ranges::transform(members, std::back_inserter(group.songs), &Rank::song);
    }
    return sorted->second;
}

void SongListModel::show(const QString& search, const SongFilter& filter) {
    const QStringList words = searchForm(search).split(' ', Qt::SkipEmptyParts);
    if (std::exchange(m_isSearch, !words.isEmpty()) || m_isSearch)
        m_chosenGroup.clear();
    m_filter = filter;
    QHash<QString, QString> packTexts;
    const auto isListed = [&](const SongEntry* song) {
        return filter.admits(*song) && std::ranges::all_of(words, [&](const QString& word) {
                   if (song->searchText.contains(word))
                       return true;
                   auto pack = packTexts.constFind(song->pack.title);
                   if (pack == packTexts.cend())
                       pack = packTexts.insert(song->pack.title, searchForm(song->pack.title));
                   return pack->contains(word);
               });
    };
    beginResetModel();
    m_groups.clear();
    const auto addListed = [&](std::span<const SongGroup> groups) {
        for (const SongGroup& whole : groups) {
            SongGroup group{whole.key, whole.title, whole.icon, whole.banner};
            std::ranges::copy_if(whole.songs, std::back_inserter(group.songs), isListed);
            if (!group.songs.empty())
                m_groups.push_back(std::move(group));
        }
    };
    if (!m_isSearch)
        addListed(m_special);
    m_specialGroups = m_groups.size();
    addListed(groupsBy(filter.order));
    m_listsClassic = !filter.isNarrowing() && isListed(m_classic.get());
    layOutRows();
    endResetModel();
}

void SongListModel::layOutRows() {
    m_rows = {{RowKind::Filter}};
    if (!m_groups.empty())
        m_rows.push_back({RowKind::Random});
    if (m_listsClassic)
        m_rows.push_back({RowKind::Song, nullptr, m_classic.get()});
    for (const SongGroup& group : m_groups) {
        m_rows.push_back({RowKind::Group, &group});
        for (const SongEntry* song :
             isOpen(group) ? std::span(group.songs) : std::span<const SongEntry* const>())
            m_rows.push_back({RowKind::Song, &group, song});
    }
}

void SongListModel::choose(const QString& group) {
    beginResetModel();
    m_chosenGroup = group;
    layOutRows();
    endResetModel();
}

int SongListModel::songCount() const {
    const auto add = [](int sum, const SongGroup& group) {
        return sum + static_cast<int>(group.songs.size());
    };
    return std::accumulate(libraryGroups().begin(), libraryGroups().end(), 0, add);
}

std::optional<SongListModel::Row> SongListModel::rowAt(int row) const {
    return row >= 0 && row < rowCount() ? std::optional(m_rows[row]) : std::nullopt;
}

ListPlace SongListModel::placeOf(int row) const {
    const Row& at = m_rows.at(row);
    return {at.kind, at.group ? at.group->key : QString(), at.song ? at.song->path : QString()};
}

int SongListModel::reveal(const ListPlace& place) {
    const SongEntry* song = place.kind != RowKind::Song ? nullptr
                            : place.path.isEmpty()      ? m_classic.get()
                                                        : m_songs.value(place.path).get();
    const auto named = std::ranges::find(m_groups, place.group, &SongGroup::key);
    const SongGroup* group = named == m_groups.end() ? nullptr : &*named;
    const auto holds = [song](const SongGroup& each) { return std::ranges::count(each.songs, song) > 0; };
    if (song && !(group && holds(*group))) {
        const auto holder = std::ranges::find_if(libraryGroups(), holds);
        group = holder == libraryGroups().end() ? group : &*holder;
    }
    if (group && holds(*group) && !isOpen(*group))
        fold(*group);
    const std::array<std::function<bool(const Row&)>, 4> choices{
        [&](const Row& row) { return row.kind == place.kind && row.song == song && row.group == group; },
        [&](const Row& row) { return !m_isSearch && group && row.group == group; },
        [&](const Row& row) { return m_isSearch && row.song; },
        [&](const Row& row) { return row.group != nullptr; }};
    for (const auto& isIt : choices) {
        if (const auto row = std::ranges::find_if(m_rows, isIt); row != m_rows.end())
            return static_cast<int>(row - m_rows.begin());
    }
    return 0;
}

ListPlace SongListModel::songAfter(const ListPlace& place) const {
    if (libraryGroups().empty())
        return place;
    auto group = std::ranges::find(m_groups, place.group, &SongGroup::key);
    if (group != m_groups.end()) {
        const auto song = std::ranges::find(group->songs, place.path, &SongEntry::path);
        if (group->songs.end() - song > 1)
            return {RowKind::Song, group->key, song[1]->path};
        ++group;
    }
    const SongGroup& next =
        group == m_groups.end() || group - m_groups.begin() < static_cast<std::ptrdiff_t>(m_specialGroups)
            ? libraryGroups().front()
            : *group;
    return {RowKind::Song, next.key, next.songs.front()->path};
}

std::shared_ptr<const SongEntry> SongListModel::share(const SongEntry* song) const {
    return !song ? nullptr : song->isClassic() ? m_classic : m_songs.value(song->path);
}

int SongListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SongListModel::data(const QModelIndex& index, int role) const {
    const auto row = rowAt(index.row());
    if (!row || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    switch (row->kind) {
    case RowKind::Filter: return tr("Sort and filter");
    case RowKind::Random: return tr("Random song");
    case RowKind::Group:
        return role == Qt::DisplayRole
                   ? row->group->title
                   : row->group->title + ", " +
                         tr("%n song(s)", nullptr, static_cast<int>(row->group->songs.size()));
    default: return row->song->title;
    }
}

} // namespace tricade::taptap
