#pragma once

#include "games/engine/audio/formats/file_part.h"
#include "games/engine/audio/formats/sound_stream.h"

namespace tricade {

/// Vorbis or Opus in Ogg, and any chain of them. Null if none of it can be played.
std::unique_ptr<SoundStream> openOgg(const FilePart& file);

} // namespace tricade
