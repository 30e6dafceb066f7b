#pragma once

#include "games/core/work_progress.h"
#include "games/project/project.h"
#include "games/taptap/content/song.h"

#include <functional>

// Songs as a zip that StepMania loads as it is.
namespace tricade::taptap {

struct SongToRelease {
    Song song;
    /// What its references lead from.
    QString path;
};

struct SongPack {
    QString title;
    /// A picture, or empty.
    QString banner;
    std::vector<SongToRelease> songs;

    /// Its own, or else the first that one of its songs has.
    std::optional<QString> shownBanner() const;
};

/// Takes out the charts that a release leaves behind, and says whether there were any.
bool dropEmptyCharts(Song& song);

/// The project's songs, under its title and cover. The `unsaved` ones stand in for their files, or come
/// last if they have none yet. Throws FileError.
SongPack songPackOf(const Project& project, std::vector<SongToRelease> unsaved = {});

/// Writes TITLE/SONG/… and TITLE/Pack.ini, and gives the number of files; nothing if it was cancelled. Sound
/// and pictures that StepMania cannot read are converted, and no original is changed. Throws FileError.
std::optional<qsizetype> writeSongPack(const SongPack& pack, const QString& zipPath, WorkProgress& progress);

/// Whether writeSongPack() wrote that zip. Throws FileError.
bool isOurSongPack(const QString& zipPath);

} // namespace tricade::taptap
