#pragma once

#include "games/taptap/content/song.h"

class QFileInfo;

namespace tricade::taptap {

inline constexpr qint32 mostChartsListed = 1000;

struct ChartSummary {
    /// Among all the charts of the file.
    int index = 0;
    Difficulty difficulty = Difficulty::Beginner;
    int meter = 1;
    int steps = 0;
    double seconds = 0;
    QString hash;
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

    /// What had to be guessed: the encoding, or which file is the music.
    QStringList guesses;

    QString title;
    QString artist;
    /// The folder that holds the song's folder.
    QString pack;
    /// All that a search looks at, as searchForm() gives it.
    QString searchText;
    QString banner;
    QString music;
    double previewStart = 0;
    double previewLength = 0;
    /// As the song asks to have them shown.
    double slowestBpm = 0;
    double fastestBpm = 0;
    bool hidesTempo = false;
    /// From the easiest to the hardest.
    std::vector<ChartSummary> charts;

    /// Classic is listed as a song with no file.
    bool isClassic() const { return path.isEmpty(); }
    bool isCurrent(const QFileInfo& file) const;
    double seconds() const { return charts.empty() ? 0 : charts.back().seconds; }
    bool operator==(const SongEntry&) const = default;
};

/// Never throws: a bad file gives an entry with its reason.
SongEntry summarise(const QFileInfo& file);

/// Without case or accents.
QString searchForm(const QString& text);

} // namespace tricade::taptap
