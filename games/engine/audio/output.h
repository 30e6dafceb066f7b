#pragma once

#include "games/engine/audio/device_clock.h"
#include "games/engine/audio/mixer.h"

#include <QObject>
#include <QTimer>

#include <mutex>

class QAudioSink;
class QIODevice;

namespace tricade {

/// Feeds the sound device from a mixer. It lives on a thread of its own, so that a stalled window makes no
/// gap, and lets go of the device while nothing sounds.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    AudioOutput();
    ~AudioOutput() override;

    Mixer& mixer() { return m_mixer; }
    /// `run` tells this music from the last one in heardFrom().
    void startMusic(std::shared_ptr<Music> music, int run, Buffering buffering);
    /// Opens the device if the mixer has anything to play.
    void wake();

    /// When the start of that run is heard, once that is known. Safe from any thread.
    std::optional<Instant> heardFrom(int run) const;

signals:
    /// The device stopped, or never started. The mixer has been emptied.
    void failed(bool wasRunning);

private:
    void feed();
    bool writeFrames(qsizetype count);
    void stopSink();
    void fail();

    Mixer m_mixer;
    Buffering m_buffering = Buffering::Short;
    DeviceClock m_clock;
    QTimer m_timer{this};
    std::unique_ptr<QAudioSink> m_sink;
    /// After an underrun, Qt 6.4 has PulseAudio call the sink back even once it has stopped. The server
    /// answers in order, so the sink may go when the next one has started.
    std::unique_ptr<QAudioSink> m_stoppedSink;
    QIODevice* m_stream = nullptr;
    Samples m_mix;
    /// Mixed, but not yet taken by the device.
    QByteArray m_pending;
    std::int64_t m_framesMixed = 0;
    Instant m_lastProgress;
    Instant m_lastSound;
    int m_run = 0;
    std::int64_t m_runStartFrame = 0;

    mutable std::mutex m_heardMutex;
    int m_heardRun = 0;
    std::optional<Instant> m_heardFrom;
};

} // namespace tricade
