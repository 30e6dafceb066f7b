#pragma once

#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// A place for a file that is made for a song, from where a save takes it along. It lasts as long as the
/// program runs. Throws FileError.
QString scratchPathFor(const QString& fileName);

/// Makes the file the song's music, and fills what is still empty of the title, artist, genre and jacket from
/// its tags. Throws FileError.
void takeMusic(SongDetails& details, const QString& music);

} // namespace tricade::taptap
