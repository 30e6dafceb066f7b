#include "tests/audio/test_sounds.h"

#include <QFile>

#include <sndfile.h>

#include <algorithm>
#include <numbers>
#include <utility>

namespace tricade::test {

void writeSound(const QString& path, int format, int sampleRate, int channels, double seconds,
                const std::function<float(std::int64_t, int)>& sampleAt) {
    constexpr std::int64_t blockFrames = 1000;
    SF_INFO info{.samplerate = sampleRate, .channels = channels, .format = format};
    SNDFILE* file = sf_open(path.toLocal8Bit().constData(), SFM_WRITE, &info);
    if (!file)
        qFatal("%s: %s", qPrintable(path), sf_strerror(nullptr));
    std::vector<float> block(blockFrames * channels);
    for (std::int64_t start = 0; start < std::llround(seconds * sampleRate); start += blockFrames) {
        for (int index = 0; index < std::ssize(block); ++index)
            block[index] = sampleAt(start + index / channels, index % channels);
        sf_writef_float(file, block.data(), blockFrames);
    }
    sf_close(file);
}

void writeTone(const QString& path, double hertz, double seconds) {
    writeSound(path, SF_FORMAT_WAV | SF_FORMAT_PCM_16, outputRate, 1, seconds, [&](std::int64_t frame, int) {
        return static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * frame / outputRate));
    });
}

std::vector<std::int64_t> findAttacks(const Samples& sound, float level) {
    constexpr int quietFrames = outputRate / 20;
    std::vector<std::int64_t> attacks;
    std::int64_t lastLoud = -quietFrames;
    for (std::int64_t frame = 0; frame < std::ssize(sound); ++frame) {
        if (std::abs(sound[frame].left) >= level && frame - std::exchange(lastLoud, frame) >= quietFrames)
            attacks.push_back(frame);
    }
    return attacks;
}

bool SinkRecorder::isAvailable() {
    return qEnvironmentVariableIsSet("TRICADE_SINK_PIPE");
}

SinkRecorder::SinkRecorder() : m_thread(QThread::create(&SinkRecorder::record, this)) {
    m_thread->start();
    m_started.wait(false);
    // An empty recording would pass for silence.
    if (m_frames == 0)
        qFatal("parec records nothing from the null sink");
}

SinkRecorder::~SinkRecorder() {
    stop();
}

void SinkRecorder::stop() {
    m_stopping = true;
    m_thread->wait();
}

void SinkRecorder::record() {
    // Short, since a read waits until it is full.
    std::array<AudioFrame, 24> piece;
    QFile pipe(qEnvironmentVariable("TRICADE_SINK_PIPE"));
    const bool isOpen = pipe.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    Instant lastRead;
    while (isOpen && !m_stopping &&
           pipe.read(reinterpret_cast<char*>(piece.data()), sizeof piece) == sizeof piece) {
        const Instant now = steadyNow();
        const bool hadToWait = now - std::exchange(lastRead, now) > durationOfFrames(2 * std::ssize(piece));
        if (hadToWait)
            m_arrivals.push_back({now, std::ssize(m_sound)});
        m_sound.insert(m_sound.end(), piece.begin(), piece.end());
        m_frames = std::ssize(m_sound);
        m_started = true;
        m_started.notify_one();
    }
    m_started = true;
    m_started.notify_one();
}

Instant SinkRecorder::timeOf(std::int64_t frame) const {
    std::vector<Instant> times;
    auto arrival = std::ranges::lower_bound(m_arrivals, frame - outputRate, {}, &Arrival::firstFrame);
    for (; arrival != m_arrivals.end() && arrival->firstFrame < frame + outputRate; ++arrival)
        times.push_back(arrival->time + durationOfFrames(frame - arrival->firstFrame));
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace tricade::test
