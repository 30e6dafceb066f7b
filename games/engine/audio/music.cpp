#include "games/engine/audio/music.h"

#include <algorithm>

namespace tricade {

void addSound(std::span<AudioFrame> mix, const Samples& sound, std::int64_t start, float gain) {
    const std::int64_t end = std::min<std::int64_t>(std::ssize(mix), start + std::ssize(sound));
    for (std::int64_t i = std::max<std::int64_t>(0, start); i < end; ++i) {
        mix[i].left += sound[i - start].left * gain;
        mix[i].right += sound[i - start].right * gain;
    }
}

Music::Music(std::unique_ptr<SoundSource> source, const MusicOptions& options)
    : m_source(std::move(source)), m_options(options) {}

void Music::setCues(std::vector<Cue> cues) {
    m_cues = std::move(cues);
    const auto next =
        std::ranges::partition_point(m_cues, [&](const Cue& c) { return frameOf(c) < m_position; });
    m_firstLiveCue = next - m_cues.begin();
}

void Music::addTo(std::span<AudioFrame> mix, const Volumes& volumes) {
    if (m_source)
        addSource(mix, volumes.music);
    addCues(mix, volumes.effects);
    m_position += std::ssize(mix);
}

std::int64_t Music::frameOf(const Cue& cue) const {
    return framesIn(cue.time - m_options.from, outputRate / m_options.rate);
}

void Music::addSource(std::span<AudioFrame> mix, float volume) {
    m_buffer.resize(mix.size());
    const std::size_t count = m_source->read(m_buffer);
    const std::int64_t fadeFrames = framesIn(m_options.fadeIn);
    for (std::size_t i = 0; i < count; ++i) {
        const float fade = fadeInGain(m_position + static_cast<std::int64_t>(i), fadeFrames);
        mix[i].left += m_buffer[i].left * m_options.gain * volume * fade;
        mix[i].right += m_buffer[i].right * m_options.gain * volume * fade;
    }
}

void Music::addCues(std::span<AudioFrame> mix, float volume) {
    for (std::size_t i = m_firstLiveCue; i < m_cues.size(); ++i) {
        const Cue& cue = m_cues[i];
        const std::int64_t start = frameOf(cue) - m_position;
        if (start >= std::ssize(mix))
            break;
        addSound(mix, *cue.sound, start, cue.gain * volume);
        if (i == m_firstLiveCue && start + std::ssize(*cue.sound) <= std::ssize(mix))
            ++m_firstLiveCue;
    }
}

} // namespace tricade
