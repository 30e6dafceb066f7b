#pragma once

#include "games/engine/audio/formats/sound_stream.h"

#include <functional>
#include <memory>

namespace tricade {

inline constexpr std::size_t mostChainedStreams = 1000;

/// Opens the stream with that index; null if it cannot be played.
using StreamOpener = std::function<std::unique_ptr<SoundStream>(std::size_t index)>;

/// Streams one after another, at the first one's sample rate. Only one is open at a time. Null if none can be
/// played.
std::unique_ptr<SoundStream> openChain(std::size_t count, StreamOpener open);

} // namespace tricade
