#pragma once

#include "games/engine/audio/sources.h"

namespace tricade {

/// A short sound that starts at a song time.
struct Cue {
    Micros time{};
    std::shared_ptr<const Samples> sound;
    float gain = 1;
};

struct Volumes {
    float music = 1;
    float effects = 1;
};

/// One run of a piece of music, from its starting point, with cues mixed in at their exact frames.
class Music {
public:
    /// With no source only the cues sound.
    Music(std::unique_ptr<SoundSource> source, const MusicOptions& options);

    /// In order of time. Those already past stay silent.
    void setCues(std::vector<Cue> cues);
    void addTo(std::span<AudioFrame> mix, const Volumes& volumes = {});

private:
    std::int64_t frameOf(const Cue& cue) const;
    void addSource(std::span<AudioFrame> mix, float volume);
    void addCues(std::span<AudioFrame> mix, float volume);

    std::unique_ptr<SoundSource> m_source;
    MusicOptions m_options;
    std::vector<Cue> m_cues;
    std::size_t m_firstLiveCue = 0;
    std::int64_t m_position = 0;
    Samples m_buffer;
};

/// Adds the part of `sound` that falls in `mix`, when it begins at frame `start` of it.
void addSound(std::span<AudioFrame> mix, const Samples& sound, std::int64_t start, float gain);

} // namespace tricade
