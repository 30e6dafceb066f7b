#pragma once

#include "games/engine/audio/sound.h"

#include <QString>
#include <QThread>

#include <atomic>
#include <functional>

namespace tricade::test {

/// Writes a file of one of libsndfile's formats. `sampleAt` is given a frame and a channel.
void writeSound(const QString& path, int format, int sampleRate, int channels, double seconds,
                const std::function<float(std::int64_t frame, int channel)>& sampleAt);

/// A 16-bit WAV file of one sine wave.
void writeTone(const QString& path, double hertz, double seconds);

/// The frames at which the left channel rises through `level` after at least 50 ms below it.
std::vector<std::int64_t> findAttacks(const Samples& sound, float level);

/// Records what the "null" sink of scripts/headless plays, and notes when each part arrives.
class SinkRecorder {
public:
    /// False outside scripts/headless.
    static bool isAvailable();

    SinkRecorder();
    ~SinkRecorder();

    /// How much has been recorded so far.
    Micros length() const { return durationOfFrames(m_frames); }
    void stop();
    // These are for after stop().
    const Samples& sound() const { return m_sound; }
    /// When a frame was played. The sink hands over each block as it starts to play it, so this goes by when
    /// the blocks of the nearest two seconds began to arrive.
    Instant timeOf(std::int64_t frame) const;

private:
    struct Arrival {
        Instant time;
        std::int64_t firstFrame = 0;
    };

    void record();

    std::atomic<bool> m_started = false;
    std::atomic<bool> m_stopping = false;
    std::atomic<std::int64_t> m_frames = 0;
    Samples m_sound;
    std::vector<Arrival> m_arrivals;
    std::unique_ptr<QThread> m_thread;
};

} // namespace tricade::test
