#pragma once

#include "games/core/files.h"
#include "games/core/json.h"
#include "games/core/time.h"

#include <QMap>
#include <QSet>

namespace tricade::taptap {

inline constexpr JsonFormat songMarksFormat{"tricade-song-marks", 1};
inline constexpr qint64 largestSongMarks = 32 * mebibyte;
inline constexpr Micros largestCorrection = std::chrono::milliseconds(250);

/// What the player has noted about songs. It is kept in the profile, so that no song's file is touched.
struct SongMarks {
    /// By favouriteKeyOf().
    QSet<QString> favourites;
    /// By how much a chart's music comes after its steps, by TimedChart::hash(). So one lapses when the file
    /// itself is synced anew.
    QMap<QString, Micros> corrections;

    bool operator==(const SongMarks&) const = default;
};

/// "Pack/Folder/file", which stays the same when the pack is moved or an .sm becomes an .ssc.
QString favouriteKeyOf(const QString& simfile);

// These throw FileError.
SongMarks parseSongMarks(QByteArrayView bytes, const QString& path);
QByteArray serializeSongMarks(const SongMarks& marks);
/// A damaged file is set aside first, so that the next call starts afresh.
SongMarks readSongMarks(const QString& profileFolder);
/// On the file as it is now, which another window may have changed. Gives the result.
SongMarks editSongMarks(const QString& profileFolder, const std::function<void(SongMarks&)>& change);

} // namespace tricade::taptap
