#pragma once

#include "games/taptap/content/packs.h"
#include "games/taptap/content/song.h"
#include "games/taptap/rules/chart_stats.h"

class QFileInfo;

namespace tricade::taptap {

inline constexpr qint32 mostChartsListed = 1000;

struct ChartSummary {
    /// Among all the charts of the file.
    int index = 0;
    Difficulty difficulty = Difficulty::Beginner;
    Style style = Style::Single;
    int meter = 1;
    /// Who wrote the steps.
    QString author;
    ChartStats stats;
    double seconds = 0;
    /// As TimedChart gives them.
    QString hash;
    QString stepsHash;
    /// Tenths of an arrow a second, up to 255, in equal slices of `seconds`.
    QByteArray density;

    bool operator==(const ChartSummary&) const = default;
};

/// What the song screen shows of a song without reading its file again.
struct SongEntry {
    QString path;
    /// With `size`, tells whether the file has changed.
    qint64 modified = 0;
    qint64 size = 0;
    /// Tells whether a banner or music may have come or gone.
    qint64 folderModified = 0;
    /// Why it cannot be played, without the file's name; empty if it can.
    QString error;

    /// What had to be guessed, such as the encoding or the music, and the pictures that are missing.
    QStringList guesses;

    QString title;
    /// Without the subtitle or transliteration, as its score tables have it.
    QString bareTitle;
    QString artist;
    QString packFolder;
    PackLook pack;
    /// All that a search looks at but for the pack, as searchForm() gives it. It begins with the title.
    QString searchText;
    QString banner;
    QString music;
    double previewStart = 0;
    double previewLength = 0;
    /// As the song asks to have them shown.
    double slowestBpm = 0;
    double fastestBpm = 0;
    bool hidesTempo = false;
    /// The singles and then the doubles, each from the easiest to the hardest.
    std::vector<ChartSummary> charts;

    /// Classic is listed as a song with no file.
    bool isClassic() const { return path.isEmpty(); }
    bool isCurrent(const QFileInfo& file) const;
    double seconds() const;
    /// 0 if it has no chart.
    int hardestMeter() const;
    bool operator==(const SongEntry&) const = default;
};

/// Never throws: a bad file gives an entry with its reason. The pack is left for the caller.
SongEntry summarise(const QFileInfo& file);

/// "140 BPM", or a range.
QString tempoText(const SongEntry& entry);

/// Without case or accents.
QString searchForm(const QString& text);

} // namespace tricade::taptap
