#include "games/engine/audio/formats/chain.h"

#include "games/engine/audio/resampler.h"

#include <algorithm>

namespace tricade {
namespace {

class Chain final : public SoundStream {
public:
    Chain(std::size_t count, StreamOpener open) : m_open(std::move(open)) {
        for (std::size_t index = 0; index < count; ++index) {
            if (const auto link = m_open(index);
                link && link->facts.sampleRate > 0 && link->facts.frameCount > 0)
                add(index, link->facts);
        }
    }

    bool seek(std::int64_t frame) override {
        m_next = std::ranges::upper_bound(m_links, frame, {}, &Link::start) - m_links.begin() - 1;
        return openNext(frame - m_links[m_next].start);
    }

    std::size_t read(std::span<AudioFrame> frames) override {
        std::size_t done = m_playing ? m_playing->read(frames) : 0;
        while (done < frames.size() && m_next < m_links.size() && openNext(0))
            done += m_playing->read(frames.subspan(done));
        return done;
    }

private:
    struct Link {
        std::size_t index;
        std::int64_t start;
        /// The chain's frames for each of its own.
        double ratio;
    };

    void add(std::size_t index, const SoundFacts& link) {
        constexpr double farBeyondAnyLimit = 1e12;
        if (m_links.empty())
            facts = {.sampleRate = link.sampleRate, .encoderDelay = link.encoderDelay};
        const double ratio = 1.0 * facts.sampleRate / link.sampleRate;
        m_links.push_back({index, facts.frameCount, ratio});
        facts.frameCount +=
            std::llround(std::min(static_cast<double>(link.frameCount) * ratio, farBeyondAnyLimit));
    }

    bool openNext(std::int64_t from) {
        const Link& link = m_links[m_next++];
        std::unique_ptr<SoundStream> stream = m_open(link.index);
        if (!stream || (from > 0 && !stream->seek(std::llround(static_cast<double>(from) / link.ratio))))
            return false;
        m_playing = std::move(stream);
        if (link.ratio != 1)
            m_playing = std::make_unique<Resampler>(std::move(m_playing), link.ratio);
        return true;
    }

    StreamOpener m_open;
    std::vector<Link> m_links;
    std::size_t m_next = 0;
    std::unique_ptr<SoundSource> m_playing;
};

} // namespace

std::unique_ptr<SoundStream> openChain(std::size_t count, StreamOpener open) {
    if (count == 1)
        return open(0);
    auto chain = std::make_unique<Chain>(count, std::move(open));
    return chain->facts.frameCount > 0 ? std::move(chain) : nullptr;
}

} // namespace tricade
