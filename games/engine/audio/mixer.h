#pragma once

#include "games/engine/audio/music.h"

namespace tricade {

/// Sums the music and the sound effects. It knows no device and no thread.
class Mixer {
public:
    void setGain(float gain) { m_gain = gain; }
    void setVolumes(const Volumes& volumes) { m_volumes = volumes; }
    /// Replaces the music, or stops it if null. The old music fades for a moment, or it would click.
    void setMusic(std::shared_ptr<Music> music);
    void setCues(std::vector<Cue> cues);
    void playSound(std::shared_ptr<const Samples> sound, float gain);

    void clear();
    bool isIdle() const { return !m_music && m_voices.empty(); }
    void render(std::span<AudioFrame> mix);

private:
    struct Voice {
        std::shared_ptr<const Samples> sound;
        float gain = 1;
        std::int64_t position = 0;
    };

    std::shared_ptr<Music> m_music;
    std::vector<Voice> m_voices;
    Volumes m_volumes;
    float m_gain = 1;
};

} // namespace tricade
