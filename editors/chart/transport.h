#pragma once

#include "editors/chart/chart_cursor.h"
#include "games/core/time.h"
#include "games/engine/audio/sources.h"

#include <QTimer>

namespace tricade {
class Audio;
class UserSettings;
} // namespace tricade

namespace tricade::taptap {

/// Plays the song from the cursor, and carries the cursor along.
class Transport : public QObject {
    Q_OBJECT
public:
    Transport(Audio& audio, const UserSettings& settings, ChartCursor& cursor, QObject* parent);
    ~Transport() override;

    bool isPlaying() const { return m_timer.isActive(); }
    /// Throws FileError.
    void play();
    /// The part that song lists play, and then stops. Throws FileError.
    void playPreview();
    /// Leaves the cursor on the grid.
    void stop();
    /// The beat that is being heard, or the cursor's when nothing plays.
    double beat() const;

    /// The same in seconds of the music, which go on during a stop.
    double seconds() const;
    double rate() const { return m_rate; }
    void setRate(double rate);
    void setNoteTicks(bool on);
    void setBeatTicks(bool on);
    /// Plays the selection over and over, from its first row up to its last.
    void setLooping(bool on);

signals:
    void changed();

private:
    void follow();
    void followCursor();
    /// Plays on from where the cursor now is, if it was playing.
    void restart();
    void scheduleTicks();
    /// What should loop, if the music is played from the cursor.
    std::optional<MusicSpan> wantedLoop() const;

    Audio& m_audio;
    const UserSettings& m_settings;
    ChartCursor& m_cursor;
    QTimer m_timer;
    double m_rate = 1;
    bool m_noteTicks = true;
    bool m_beatTicks = false;
    bool m_looping = false;
    Micros m_soundOffset{};
    /// Where the music last put the cursor; anywhere else means that the user has moved it.
    Ticks m_followedTick = 0;
    /// The part that the playing music repeats. Its song time runs on through the repeats.
    std::optional<MusicSpan> m_loop;
    Micros m_ticksUntil{};
    std::optional<double> m_stopSeconds;
};

} // namespace tricade::taptap
