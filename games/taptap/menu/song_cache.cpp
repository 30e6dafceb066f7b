#include "games/taptap/menu/song_cache.h"

#include "games/core/files.h"

#include <QDataStream>

#include <algorithm>
#include <cmath>

namespace tricade::taptap {
namespace {

/// Raised whenever an entry's fields or their meaning change.
constexpr qint32 songCacheVersion = 5;
constexpr qsizetype cacheHashLength = 32;

/// Reading and writing go through the same list of fields, so they cannot drift apart.
template <class Entry, class Visit>
void forEachField(Entry& entry, Visit visit) {
    visit(entry.path, entry.modified, entry.size, entry.folderModified, entry.error, entry.title,
          entry.bareTitle, entry.artist, entry.packFolder, entry.pack.title, entry.pack.banner,
          entry.searchText, entry.banner, entry.music, entry.previewStart, entry.previewLength,
          entry.slowestBpm, entry.fastestBpm, entry.hidesTempo, entry.guesses);
    for (auto& chart : entry.charts) {
        visit(chart.index, chart.difficulty, chart.style, chart.meter, chart.author, chart.seconds,
              chart.hash, chart.stepsHash, chart.density);
        auto& stats = chart.stats;
        visit(stats.steps, stats.jumps, stats.hands, stats.holds, stats.rolls, stats.mines,
              stats.streamMeasures, stats.measures, stats.breakdown);
    }
}

/// The song screen takes these for granted.
bool isValidEntry(const SongEntry& entry) {
    const auto isKnown = [](const ChartSummary& chart) {
        return chart.index >= 0 && chart.difficulty >= Difficulty::Beginner &&
               chart.difficulty <= Difficulty::Edit &&
               (chart.style == Style::Single || chart.style == Style::Double) && std::isfinite(chart.seconds);
    };
    return (!entry.charts.empty() || !entry.error.isEmpty()) && std::ranges::all_of(entry.charts, isKnown);
}

} // namespace

std::optional<SongEntries> parseSongCache(const QByteArray& bytes) {
    const QByteArray body = bytes.mid(cacheHashLength);
    QDataStream stream(body);
    stream.setVersion(QDataStream::Qt_6_4);
    qint32 version = 0;
    stream >> version;
    if (version != songCacheVersion || bytes.left(cacheHashLength) != contentHash(body).toLatin1())
        return std::nullopt;
    SongEntries entries;
    while (!stream.atEnd()) {
        auto entry = std::make_shared<SongEntry>();
        qint32 charts = 0;
        stream >> charts;
        if (charts < 0 || charts > mostChartsListed)
            return std::nullopt;
        entry->charts.resize(charts);
        forEachField(*entry, [&](auto&... fields) { (stream >> ... >> fields); });
        if (stream.status() != QDataStream::Ok || !isValidEntry(*entry))
            return std::nullopt;
        entries.insert(entry->path, entry);
    }
    return entries;
}

QByteArray serializeSongCache(const SongEntries& entries) {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << songCacheVersion;
    for (const auto& entry : entries) {
        stream << static_cast<qint32>(entry->charts.size());
        forEachField(*entry, [&](const auto&... fields) { (stream << ... << fields); });
    }
    return contentHash(body).toLatin1() + body;
}

} // namespace tricade::taptap
