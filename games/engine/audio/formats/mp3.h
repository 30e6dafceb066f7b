#pragma once

#include "games/engine/audio/formats/file_part.h"
#include "games/engine/audio/formats/sound_stream.h"

namespace tricade {

/// An MP3 on StepMania's time. Null if it has no MPEG audio in it.
std::unique_ptr<SoundStream> openMp3(const FilePart& file);

} // namespace tricade
