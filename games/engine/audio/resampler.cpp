#include "games/engine/audio/resampler.h"

#include <samplerate.h>

#include <algorithm>

namespace tricade {

Resampler::Resampler(std::unique_ptr<SoundSource> source, double ratio)
    : m_source(std::move(source)), m_ratio(ratio),
      m_state(src_callback_new(supply, SRC_SINC_FASTEST, 2, nullptr, this), src_delete) {}

std::size_t Resampler::read(std::span<AudioFrame> frames) {
    return std::max(0L, src_callback_read(m_state.get(), m_ratio, std::ssize(frames), interleaved(frames)));
}

long Resampler::supply(void* data, float** frames) {
    auto& self = *static_cast<Resampler*>(data);
    *frames = interleaved(self.m_chunk);
    return static_cast<long>(self.m_source->read(self.m_chunk));
}

} // namespace tricade
