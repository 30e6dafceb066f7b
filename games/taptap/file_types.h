#pragma once

#include "games/project/file_type.h"
#include "games/taptap/content/song_problems.h"

// What is given a SourceFile throws FileError.
namespace tricade::taptap {

FileTypePointer songType();
/// A bare audio file.
FileTypePointer musicType();

const Song& songOf(const SourceFile& file);

/// `file` is empty for a song without music.
MusicFacts measureMusic(const QString& file);
/// All that is wrong with a song that is, or will be, saved at `path`.
Problems checkSong(const Song& song, const QString& path, const MusicFacts& music);

} // namespace tricade::taptap
