#include "games/engine/audio/sources.h"

#include "games/engine/audio/decoder.h"
#include "games/engine/audio/stretcher.h"

#include <samplerate.h>

#include <algorithm>
#include <array>

namespace tricade {
namespace {

constexpr std::size_t chunkFrames = 256;
constexpr Micros longestSound = std::chrono::seconds(30);

float* interleaved(std::span<AudioFrame> frames) {
    static_assert(sizeof(AudioFrame) == 2 * sizeof(float));
    return reinterpret_cast<float*>(frames.data());
}

/// A file from some frame on, which may lie before its start.
class FileSection final : public SoundSource {
public:
    FileSection(std::unique_ptr<Decoder> decoder, Micros from, bool loop)
        : m_decoder(std::move(decoder)), m_loop(loop && m_decoder->frameCount() > 0) {
        const std::int64_t first = framesIn(from, m_decoder->sampleRate());
        if (first > 0)
            m_decoder->seek(m_loop ? first % m_decoder->frameCount() : first);
        else
            m_silence = static_cast<std::size_t>(-first);
    }

    std::size_t read(std::span<AudioFrame> frames) override {
        std::size_t done = std::min(m_silence, frames.size());
        m_silence -= done;
        std::fill_n(frames.begin(), done, AudioFrame{});
        done += m_decoder->read(frames.subspan(done));
        while (m_loop && done < frames.size()) {
            m_decoder->seek(0);
            const std::size_t count = m_decoder->read(frames.subspan(done));
            m_loop = count > 0;
            done += count;
        }
        return done;
    }

private:
    std::unique_ptr<Decoder> m_decoder;
    bool m_loop;
    std::size_t m_silence = 0;
};

class Resampled final : public SoundSource {
public:
    /// `ratio` is frames out per frame in.
    Resampled(std::unique_ptr<SoundSource> source, double ratio)
        : m_source(std::move(source)), m_ratio(ratio),
          m_state(src_callback_new(supply, SRC_SINC_FASTEST, 2, nullptr, this), src_delete) {}

    std::size_t read(std::span<AudioFrame> frames) override {
        return std::max(0L,
                        src_callback_read(m_state.get(), m_ratio, std::ssize(frames), interleaved(frames)));
    }

private:
    static long supply(void* data, float** frames) {
        auto& self = *static_cast<Resampled*>(data);
        *frames = interleaved(self.m_chunk);
        return static_cast<long>(self.m_source->read(self.m_chunk));
    }

    std::unique_ptr<SoundSource> m_source;
    double m_ratio;
    std::unique_ptr<SRC_STATE, SRC_STATE* (*)(SRC_STATE*)> m_state;
    std::array<AudioFrame, chunkFrames> m_chunk;
};

} // namespace

std::unique_ptr<SoundSource> openMusic(const QString& path, const MusicOptions& options) {
    auto decoder = std::make_unique<Decoder>(path);
    const double ratio = 1.0 * outputRate / decoder->sampleRate();
    std::unique_ptr<SoundSource> source =
        std::make_unique<FileSection>(std::move(decoder), options.from, options.loop);
    if (ratio != 1)
        source = std::make_unique<Resampled>(std::move(source), ratio);
    if (options.rate != 1)
        source = std::make_unique<Stretcher>(std::move(source), options.rate);
    return source;
}

Samples loadSound(const QString& path) {
    const auto source = openMusic(path, {});
    Samples samples;
    std::array<AudioFrame, chunkFrames> chunk;
    while (std::ssize(samples) < framesIn(longestSound)) {
        const std::size_t count = source->read(chunk);
        if (count == 0)
            break;
        samples.insert(samples.end(), chunk.begin(), chunk.begin() + count);
    }
    return samples;
}

} // namespace tricade
