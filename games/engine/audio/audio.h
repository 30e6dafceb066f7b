#pragma once

#include "games/engine/audio/music.h"

#include <QHash>
#include <QObject>

#include <optional>

class QThread;

namespace tricade {

class AudioOutput;

/// A short sound to be mixed into the music at a song time.
struct Tick {
    Micros time{};
    QString sound;
    float gain = 1;
};

/// Sound effects, one piece of music at a time, and the clock of that music. With no sound device
/// everything still works, silently. The device is not touched until it is first needed.
class Audio : public QObject {
    Q_OBJECT

public:
    explicit Audio(QObject* parent = nullptr);
    ~Audio() override;

    bool hasDevice();
    bool isMuted() const { return m_muted; }
    /// Muted music plays on unheard, so that its clock is undisturbed.
    void setMuted(bool muted);
    /// From 0 to 1. Ticks count as effects.
    void setVolumes(const Volumes& volumes);

    /// A short effect, decoded once and kept. One that cannot be read is logged and stays silent.
    void playSound(const QString& path, float gain = 1);

    /// Replaces the music; to seek or change the rate, call it again. An empty path plays silence, with a
    /// running clock. Throws FileError, and then leaves the old music playing.
    void playMusic(const QString& path, const MusicOptions& options = {});
    /// As the background of a game, which goes on without it: false, and logged, if it cannot be played.
    bool loopMusic(const QString& path);

    void pauseMusic();
    /// Goes on from the song time of the pause.
    void resumeMusic();
    void stopMusic();
    bool isMusicPlaying() const { return m_state == MusicState::Playing; }
    /// For the present music, in order of time. playMusic() clears them.
    void setTicks(const std::vector<Tick>& ticks);

    /// The point of the music that is heard at `instant`, which may be a little in the past. It stands still
    /// until the first sound is heard and in a pause, and runs on past the end of the file.
    Micros songTime(Instant instant = steadyNow()) const;

signals:
    /// The device went away while music was playing. The song's clock runs on without it.
    void deviceLost();

private:
    enum class MusicState { Stopped, Playing, Paused };

    void start(std::unique_ptr<SoundSource> source);
    void halt(MusicState state);
    void onOutputFailed(bool wasRunning);
    std::shared_ptr<const Samples> cachedSound(const QString& path);
    /// Runs `action` on the audio thread, starting it if need be.
    template <class Action>
    void post(Action action);

    QThread* m_thread = nullptr;
    AudioOutput* m_output = nullptr;
    QHash<QString, std::shared_ptr<const Samples>> m_sounds;
    bool m_muted = false;
    Volumes m_volumes;
    /// Effects do not try a device that has failed; the next music does.
    bool m_failed = false;

    MusicState m_state = MusicState::Stopped;
    QString m_musicPath;
    MusicOptions m_options;
    std::vector<Cue> m_cues;
    int m_run = 0;
    /// When the music began, if it follows the steady clock rather than a device.
    std::optional<Instant> m_steadyStart;
};

} // namespace tricade
