#include "games/engine/audio/sources.h"

#include "games/engine/audio/decoder.h"
#include "games/engine/audio/resampler.h"
#include "games/engine/audio/stretcher.h"

#include <algorithm>
#include <array>

namespace tricade {
namespace {

constexpr std::size_t chunkFrames = 256;
constexpr Micros longestEffect = std::chrono::seconds(30);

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

} // namespace

std::unique_ptr<SoundSource> openMusic(const QString& path, const MusicOptions& options) {
    auto decoder = std::make_unique<Decoder>(path);
    const double ratio = 1.0 * outputRate / decoder->sampleRate();
    std::unique_ptr<SoundSource> source =
        std::make_unique<FileSection>(std::move(decoder), options.from, options.loop);
    if (ratio != 1)
        source = std::make_unique<Resampler>(std::move(source), ratio);
    if (options.rate != 1)
        source = std::make_unique<Stretcher>(std::move(source), options.rate);
    return source;
}

Samples loadSound(const QString& path) {
    const auto source = openMusic(path, {});
    Samples samples;
    std::array<AudioFrame, chunkFrames> chunk;
    while (std::ssize(samples) < framesIn(longestEffect)) {
        const std::size_t count = source->read(chunk);
        if (count == 0)
            break;
        samples.insert(samples.end(), chunk.begin(), chunk.begin() + count);
    }
    return samples;
}

} // namespace tricade
