#include "games/engine/audio/output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>

#include <utility>

namespace tricade {
namespace {

constexpr int bytesPerFrame = 2 * sizeof(std::int16_t);
constexpr std::chrono::milliseconds feedInterval{2};
constexpr std::chrono::seconds lingerAfterSound{3};
constexpr std::chrono::milliseconds longestDeviceStall{1500};

int bufferFrames(Buffering buffering) {
    return buffering == Buffering::Short ? 2048 : 8192;
}

// Where Qt's sinks differ: how much of its buffer one keeps filled, and what it counts as processed.
#ifdef Q_OS_WIN
/// The queue shortens a period of 10 ms at a time, so on average it reads this much too long.
constexpr std::chrono::milliseconds queueExcess(5);

DeviceClock clockFor(Buffering buffering) {
    // Its queue is counted to the frame.
    return DeviceClock(durationOfFrames(bufferFrames(buffering)) - queueExcess, 0);
}

Micros playedBy(const QAudioSink& sink) {
    // That count is of what was written.
    return Micros(sink.processedUSecs()) + queueExcess -
           durationOfFrames((sink.bufferSize() - sink.bytesFree()) / bytesPerFrame);
}
#else
DeviceClock clockFor(Buffering buffering) {
    return DeviceClock(durationOfFrames(bufferFrames(buffering) * 3 / 4));
}

Micros playedBy(const QAudioSink& sink) {
    return Micros(sink.processedUSecs());
}
#endif

QAudioFormat deviceFormat() {
    QAudioFormat format;
    format.setSampleRate(outputRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

std::int16_t toInt16(float sample) {
    return static_cast<std::int16_t>(std::lrint(sample * 32767));
}

void keepUntilExit(std::unique_ptr<QAudioSink> sink) {
    static auto* const sinks = new std::vector<std::unique_ptr<QAudioSink>>;
    sinks->push_back(std::move(sink));
}

} // namespace

AudioOutput::AudioOutput() : m_clock(clockFor(m_buffering)) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(feedInterval);
    connect(&m_timer, &QTimer::timeout, this, &AudioOutput::feed);
}

AudioOutput::~AudioOutput() {
    QCoreApplication::removePostedEvents(this);
    stopSink();
    // No later stream will show that it is safe to delete.
    if (m_stoppedSink)
        keepUntilExit(std::move(m_stoppedSink));
}

void AudioOutput::startMusic(std::shared_ptr<Music> music, int run, Buffering buffering) {
    if (std::exchange(m_buffering, buffering) != buffering) {
        m_clock = clockFor(buffering);
        stopSink();
    }
    m_mixer.setMusic(std::move(music));
    m_run = run;
    m_runStartFrame = m_framesMixed;
    wake();
}

void AudioOutput::wake() {
    if (m_sink || m_mixer.isIdle())
        return;
    // A sink runs the event loop while it is deleted, so that comes last, here and in the callers.
    const std::unique_ptr<QAudioSink> earlier = std::move(m_stoppedSink);
    m_sink = std::make_unique<QAudioSink>(QMediaDevices::defaultAudioOutput(), deviceFormat());
    m_sink->setBufferSize(bufferFrames(m_buffering) * bytesPerFrame);
    m_stream = m_sink->start();
    m_lastProgress = m_lastSound = steadyNow();
    m_timer.start();
    feed();
}

std::optional<Instant> AudioOutput::heardFrom(int run) const {
    const std::lock_guard lock(m_heardMutex);
    return run == m_heardRun ? m_heardFrom : std::nullopt;
}

void AudioOutput::feed() {
    if (!m_stream || m_sink->state() == QAudio::StoppedState)
        return fail();
    const Instant now = steadyNow();
    if (writeFrames(m_sink->bytesFree() / bytesPerFrame))
        m_lastProgress = now;
    else if (now - m_lastProgress > longestDeviceStall)
        return fail();

    const Micros taken = durationOfFrames(m_framesMixed - m_pending.size() / bytesPerFrame);
    m_clock.observe(now, taken, playedBy(*m_sink));
    if (const auto origin = m_clock.origin()) {
        const std::lock_guard lock(m_heardMutex);
        m_heardRun = m_run;
        m_heardFrom = *origin + durationOfFrames(m_runStartFrame);
    }

    if (!m_mixer.isIdle())
        m_lastSound = now;
    else if (now - m_lastSound > lingerAfterSound)
        stopSink();
}

bool AudioOutput::writeFrames(qsizetype count) {
    if (count <= 0)
        return false;
    if (m_pending.isEmpty()) {
        m_mix.resize(count);
        m_mixer.render(m_mix);
        m_framesMixed += count;
        m_pending.resize(count * bytesPerFrame);
        auto* out = reinterpret_cast<std::int16_t*>(m_pending.data());
        for (const AudioFrame& frame : m_mix) {
            *out++ = toInt16(frame.left);
            *out++ = toInt16(frame.right);
        }
    }
    const qint64 written = m_stream->write(m_pending);
    if (written > 0)
        m_pending.remove(0, written);
    return written > 0;
}

void AudioOutput::stopSink() {
    m_timer.stop();
    m_stream = nullptr;
    m_pending.clear();
    m_framesMixed = m_runStartFrame = 0;
    m_run = 0;
    m_clock.restart();
    if (m_sink) {
        m_sink->stop();
        m_stoppedSink = std::move(m_sink);
    }
}

void AudioOutput::fail() {
    emit failed(m_clock.origin().has_value());
    m_clock = clockFor(m_buffering);
    m_mixer.clear();
    stopSink();
}

} // namespace tricade
