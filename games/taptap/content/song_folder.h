#pragma once

#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// "*.ogg" and the rest.
QStringList audioPatterns();

/// The music of a song saved at `simfile`: the chart's own, the song's, or else the first audio file beside
/// it.
std::optional<QString> findMusic(const Song& song, const QString& simfile, const Chart* chart = nullptr);

/// The banner that the song names, or else a picture beside it that is named like one.
std::optional<QString> findBanner(const Song& song, const QString& simfile);

/// Its fields that name a file.
std::vector<QString*> referencesOf(Song& song);

/// The song's title, or its file's name if it has none.
QString titleOf(const Song& song, const QString& simfile);

} // namespace tricade::taptap
