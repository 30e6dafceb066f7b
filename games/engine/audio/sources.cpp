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

/// A file from some frame on, with silence before its start. Within a loop there is silence after its end
/// too.
class FileSection final : public SoundSource {
public:
    FileSection(std::unique_ptr<Decoder> decoder, const MusicOptions& options)
        : m_decoder(std::move(decoder)) {
        const auto frameAt = [this](Micros time) { return framesIn(time, m_decoder->sampleRate()); };
        if (options.loopedPart)
            m_loop = {frameAt(options.loopedPart->from), frameAt(options.loopedPart->until)};
        else if (options.loop)
            m_loop = {0, m_decoder->frameCount()};
        if (m_loop && m_loop->end <= m_loop->start)
            m_loop.reset();
        m_position = frameAt(options.from);
        if (m_loop && m_position >= m_loop->end)
            m_position = m_loop->start + (m_position - m_loop->start) % (m_loop->end - m_loop->start);
        if (m_position > 0)
            m_decoder->seek(m_position);
    }

    std::size_t read(std::span<AudioFrame> frames) override {
        if (!m_loop)
            return readOn(frames);
        for (std::span rest = frames; !rest.empty();) {
            if (m_position == m_loop->end) {
                m_position = m_loop->start;
                m_decoder->seek(std::max<std::int64_t>(0, m_position));
            }
            const std::span part = rest.first(std::min<std::size_t>(rest.size(), m_loop->end - m_position));
            std::ranges::fill(part.subspan(readOn(part)), AudioFrame{});
            rest = rest.subspan(part.size());
        }
        return frames.size();
    }

private:
    struct Loop {
        std::int64_t start = 0;
        std::int64_t end = 0;
    };

    std::size_t readOn(std::span<AudioFrame> frames) {
        const auto silence =
            static_cast<std::size_t>(std::clamp<std::int64_t>(-m_position, 0, std::ssize(frames)));
        m_position += std::ssize(frames);
        std::fill_n(frames.begin(), silence, AudioFrame{});
        return silence + m_decoder->read(frames.subspan(silence));
    }

    std::unique_ptr<Decoder> m_decoder;
    std::optional<Loop> m_loop;
    std::int64_t m_position = 0;
};

} // namespace

std::unique_ptr<SoundSource> openMusic(const QString& path, const MusicOptions& options) {
    auto decoder = std::make_unique<Decoder>(path);
    const double ratio = 1.0 * outputRate / decoder->sampleRate();
    std::unique_ptr<SoundSource> source = std::make_unique<FileSection>(std::move(decoder), options);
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
