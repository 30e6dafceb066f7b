#pragma once

#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// "*.ogg" and the rest.
QStringList audioPatterns();

/// What the chart or else the song calls its music.
const QString& musicReference(const Song& song, const Chart* chart = nullptr);

/// The music of a song saved at `simfile`. If the one that it names is not there, an audio file beside it
/// stands in: one of that name in another format, one named like the simfile, or else the first.
std::optional<QString> findMusic(const Song& song, const QString& simfile, const Chart* chart = nullptr);

/// The sentence that says so, if another file stands in for the music that the song names.
std::optional<QString> musicStandInNote(const Song& song, const QString& simfile,
                                        const Chart* chart = nullptr);

/// The banner that the song names, or else a picture beside it that is named like one.
std::optional<QString> findBanner(const Song& song, const QString& simfile);

/// The background that the song names, or else a picture beside it that is named like one.
std::optional<QString> findBackground(const Song& song, const QString& simfile);

/// The file that one of referencesOf() leads to, or else the one that stands in for it as it would in
/// StepMania. `reference` must be the song's own field and not a copy, since its address tells which it is.
std::optional<QString> findReferenced(const Song& song, const QString& simfile, const QString& reference);
/// The files in the song's folder that its `otherFiles` lead to, from that folder.
QStringList otherFilesOf(const Song& song, const QString& simfile);

struct TimedPicture {
    double fromSeconds = 0;
    /// Empty for none.
    QString path;
};
/// What lies behind the arrows, in order of time and from before the song's start. Where a change names no
/// picture that is there, such as a film, it is the song's own background.
std::vector<TimedPicture> backgroundsOf(const Song& song, const QString& simfile);
/// The pictures that the song names and that are not there.
QStringList missingPictures(const Song& song, const QString& simfile);

/// Its fields that name a file.
std::vector<QString*> referencesOf(Song& song);

/// The song's title, or its file's name if it has none.
QString titleOf(const Song& song, const QString& simfile);

} // namespace tricade::taptap
