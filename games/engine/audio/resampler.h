#pragma once

#include "games/engine/audio/sound.h"

#include <array>
#include <memory>

struct SRC_STATE_tag;

namespace tricade {

/// Another source at another sample rate.
class Resampler final : public SoundSource {
public:
    /// `ratio` is frames out per frame in.
    Resampler(std::unique_ptr<SoundSource> source, double ratio);

    std::size_t read(std::span<AudioFrame> frames) override;

private:
    static long supply(void* data, float** frames);

    std::unique_ptr<SoundSource> m_source;
    double m_ratio;
    std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> m_state;
    std::array<AudioFrame, 256> m_chunk;
};

/// Left and right in turn, as sound libraries take them.
inline float* interleaved(std::span<AudioFrame> frames) {
    static_assert(sizeof(AudioFrame) == 2 * sizeof(float));
    return reinterpret_cast<float*>(frames.data());
}

} // namespace tricade
