#pragma once

#include "games/core/time.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// Whether a pack's arrows are on the music's beats, or early, as suits In The Groove's cabinet.
enum class PackSync { Null, InTheGroove };

inline constexpr Micros inTheGrooveBias{9'000};

/// What a list shows of a pack.
struct PackLook {
    QString title;
    /// Empty if it has none.
    QString banner;

    bool operator==(const PackLook&) const = default;
};

/// The folder that holds the song's folder; or a project's `songs`, for a song that lies loose in it.
QString packFolderOf(const QString& simfile);
/// The songs of a project go by its title and cover.
PackLook packLookOf(const QString& folder);

/// What the text of a Pack.ini says; nothing if it does not.
std::optional<PackSync> parsePackSync(QByteArrayView bytes);

/// What the song's pack says. If it says nothing, `usual`; but a song that is built in, was made here or lies
/// directly in a project's `songs` is then taken to be on the beat.
PackSync packSyncOf(const Song& song, const QString& simfile, PackSync usual);
/// By how much that sync makes the song's arrows early.
Micros packBiasOf(const Song& song, const QString& simfile, PackSync usual);

} // namespace tricade::taptap
