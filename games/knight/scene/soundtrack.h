#pragma once

#include "games/knight/rules/state.h"

namespace tricade {
class Audio;
}

namespace tricade::knight {

/// The file that should be playing: the level's, or that of a boss or of her victory over one.
const QString& ownMusicFor(const State& state, const Level& level);

/// Keeps the music that suits a run playing.
class Soundtrack {
public:
    explicit Soundtrack(Audio& audio) : m_audio(audio) {}

    void follow(const State& state, const Level& level);

private:
    Audio& m_audio;
    std::optional<QString> m_playing;
};

} // namespace tricade::knight
