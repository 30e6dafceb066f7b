#pragma once

#include "games/taptap/scene/preferences.h"
#include "games/taptap/scene/session_setup.h"

namespace tricade::taptap {

/// A game's music and its clock.
class Soundtrack {
public:
    /// `correction` is by how much the music comes after the steps, if the player has had that measured.
    Soundtrack(Audio& audio, const SessionSetup& setup, const Match& match, const Preferences& preferences,
               std::optional<Micros> correction);

    /// Has start() count a bar before the first arrow.
    void addCountIn(const Match& match);
    /// From 4 down to 1 during that bar.
    std::optional<int> countAt(Micros time) const;

    /// From the beginning, with time to see the first arrow coming.
    void start(const Match& match);
    /// The time that the rules go by: the music's, less the player's offset.
    Micros timeAt(Instant instant) const;
    /// Why the song's own music is not playing; empty if it is.
    const QString& trouble() const { return m_trouble; }

private:
    Audio& m_audio;
    QString m_music;
    QString m_trouble;
    bool m_assistTick;
    /// What is added to the music's time to give the game's.
    Micros m_shift{};
    /// The part of that by which the song's steps are early.
    Micros m_bias{};
    Micros m_from{};
    /// When each beat of the count-in starts, and when the last ends.
    std::vector<Micros> m_countIn;
    bool m_started = false;
};

} // namespace tricade::taptap
