#pragma once

#include "games/core/encoding.h"
#include "games/core/files.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

inline constexpr qint64 largestSimfile = 64 * mebibyte;

/// Those that can be written. A .dwi file is read as the .sm file that says the same.
enum class SimfileFormat { Sm, Ssc };

/// By the extension; nothing for any other file.
std::optional<SimfileFormat> simfileFormatOf(const QString& path);

/// The file that a song was read from.
struct SimfileSource {
    QByteArray bytes;
    Encoding encoding;
    SimfileFormat format = SimfileFormat::Ssc;
};

/// Whose timing a chart has if its timing tags are all empty, or give only an offset.
enum class EmptyTiming { Songs, Own };

/// Throws FileError.
Song readSong(const QString& path, EmptyTiming emptyTiming = EmptyTiming::Songs);
/// `file` is for messages and for its extension.
Song parseSong(const QByteArray& bytes, const QString& file, EmptyTiming emptyTiming = EmptyTiming::Songs);

/// The bytes that were read, except where the song has been changed. Another format than the source's gives
/// a new text that keeps the unknown tags and the charts of other types. Text whose encoding is a guess keeps
/// its bytes, unless new text needs UTF-8.
QByteArray serializeSong(const Song& song, SimfileFormat format);

/// The charts whose notes serializeSong() would move in that format, a sentence each.
QStringList movesIn(const Song& song, SimfileFormat format);
/// What else it cannot keep.
QStringList lossesIn(const Song& song, SimfileFormat format);

} // namespace tricade::taptap
