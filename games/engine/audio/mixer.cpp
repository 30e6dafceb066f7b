#include "games/engine/audio/mixer.h"

#include <algorithm>

namespace tricade {
namespace {

constexpr std::size_t mostVoices = 32;
constexpr int fadeOutFrames = outputRate / 200;

} // namespace

void Mixer::setMusic(std::shared_ptr<Music> music) {
    if (m_music) {
        Samples tail(fadeOutFrames);
        m_music->addTo(tail, m_volumes);
        for (int i = 0; i < fadeOutFrames; ++i) {
            const float fade = 1 - static_cast<float>(i) / fadeOutFrames;
            tail[i] = {tail[i].left * fade, tail[i].right * fade};
        }
        m_voices.push_back({std::make_shared<const Samples>(std::move(tail)), 1});
    }
    m_music = std::move(music);
}

void Mixer::setCues(std::vector<Cue> cues) {
    if (m_music)
        m_music->setCues(std::move(cues));
}

void Mixer::playSound(std::shared_ptr<const Samples> sound, float gain) {
    if (m_voices.size() >= mostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({std::move(sound), gain * m_volumes.effects});
}

void Mixer::clear() {
    m_music.reset();
    m_voices.clear();
}

void Mixer::render(std::span<AudioFrame> mix) {
    std::ranges::fill(mix, AudioFrame{});
    if (m_music)
        m_music->addTo(mix, m_volumes);
    for (Voice& voice : m_voices) {
        addSound(mix, *voice.sound, -voice.position, voice.gain);
        voice.position += std::ssize(mix);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.position >= std::ssize(*voice.sound); });
    for (AudioFrame& frame : mix)
        frame = {std::clamp(frame.left * m_gain, -1.0F, 1.0F), std::clamp(frame.right * m_gain, -1.0F, 1.0F)};
}

} // namespace tricade
