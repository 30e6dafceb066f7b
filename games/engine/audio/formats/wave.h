#pragma once

#include "games/engine/audio/formats/file_part.h"
#include "games/engine/audio/formats/sound_stream.h"

namespace tricade {

/// WAV, FLAC and whatever else libsndfile reads, but for MPEG audio. Null for any other file.
std::unique_ptr<SoundStream> openWave(const FilePart& file);

} // namespace tricade
