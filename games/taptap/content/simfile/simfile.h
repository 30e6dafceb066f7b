#pragma once

#include "games/core/files.h"
#include "games/taptap/content/simfile/encoding.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

inline constexpr qint64 largestSimfile = 64 * mebibyte;

enum class SimfileFormat { Sm, Ssc };

/// By the extension; nothing for any other file.
std::optional<SimfileFormat> simfileFormatOf(const QString& path);

/// The file that a song was read from.
struct SimfileSource {
    QByteArray bytes;
    Encoding encoding = Encoding::Utf8;
    SimfileFormat format = SimfileFormat::Ssc;
};

/// Throws FileError.
Song readSong(const QString& path);
/// `file` is for messages and for its extension.
Song parseSong(const QByteArray& bytes, const QString& file);

/// The bytes that were read, except where the song has been changed. Another format than the source's gives
/// a new text that keeps the unknown tags and the charts of other types.
QByteArray serializeSong(const Song& song, SimfileFormat format);

/// What serializeSong() cannot keep in that format, a sentence each.
QStringList lossesIn(const Song& song, SimfileFormat format);

} // namespace tricade::taptap
