#pragma once

#include <QByteArray>
#include <QString>

namespace tricade::taptap {

inline constexpr qsizetype longestTagText = 500;
inline constexpr qsizetype largestCover = 16LL * 1024 * 1024;

/// What an audio file says about itself. Whatever it does not say is empty.
struct MusicTags {
    QString title;
    QString artist;
    QString genre;
    /// The bytes of a picture file, which have not been checked. The front cover, if there are several.
    QByteArray cover;
};

/// Tags are a convenience, so a file that has none, or damaged ones, is no error.
MusicTags readMusicTags(const QString& path);

} // namespace tricade::taptap
