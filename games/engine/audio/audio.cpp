#include "games/engine/audio/audio.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/audio/output.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QThread>

#include <algorithm>

namespace tricade {

Audio::Audio(QObject* parent) : QObject(parent) {}

Audio::~Audio() {
    if (m_thread) {
        m_thread->quit();
        m_thread->wait();
    }
}

template <class Action>
void Audio::post(Action action) {
    if (!m_thread) {
        m_thread = new QThread(this);
        m_thread->setObjectName("audio");
        m_output = new AudioOutput;
        m_output->mixer().setGain(m_muted ? 0 : 1);
        m_output->mixer().setVolumes(m_volumes);
        m_output->moveToThread(m_thread);
        connect(m_thread, &QThread::finished, m_output, &QObject::deleteLater);
        connect(m_output, &AudioOutput::failed, this, &Audio::onOutputFailed);
        m_thread->start(QThread::TimeCriticalPriority);
    }
    QMetaObject::invokeMethod(m_output, [output = m_output, action = std::move(action)] { action(*output); });
}

bool Audio::hasDevice() {
    return !QMediaDevices::defaultAudioOutput().isNull();
}

void Audio::setMuted(bool muted) {
    m_muted = muted;
    if (m_output)
        post([muted](AudioOutput& output) { output.mixer().setGain(muted ? 0 : 1); });
}

void Audio::setVolumes(const Volumes& volumes) {
    m_volumes = volumes;
    if (m_output)
        post([volumes](AudioOutput& output) { output.mixer().setVolumes(volumes); });
}

std::shared_ptr<const Samples> Audio::cachedSound(const QString& path) {
    auto& sound = m_sounds[isBuiltIn(path) ? path : fileStamp(path)];
    if (!sound) {
        try {
            sound = std::make_shared<const Samples>(loadSound(path));
        } catch (const FileError& error) {
            qWarning("%s", error.what());
            sound = std::make_shared<const Samples>();
        }
    }
    return sound;
}

void Audio::playSound(const QString& path, float gain) {
    if (m_muted || m_failed || !hasDevice())
        return;
    post([sound = cachedSound(path), gain](AudioOutput& output) {
        output.mixer().playSound(sound, gain);
        output.wake();
    });
}

void Audio::playMusic(const QString& path, const MusicOptions& options) {
    auto source = path.isEmpty() ? nullptr : openMusic(path, options);
    m_musicPath = path;
    m_options = options;
    m_cues.clear();
    start(std::move(source));
}

bool Audio::loopMusic(const QString& path) {
    // Under the effects.
    constexpr float gain = 0.55F;
    try {
        playMusic(path, {.loop = true, .gain = gain});
        return true;
    } catch (const FileError& error) {
        qWarning("%s", error.what());
        return false;
    }
}

void Audio::start(std::unique_ptr<SoundSource> source) {
    m_state = MusicState::Playing;
    m_failed = false;
    m_steadyStart.reset();
    ++m_run;
    if (!hasDevice()) {
        m_steadyStart = steadyNow();
        return;
    }
    auto music = std::make_shared<Music>(std::move(source), m_options);
    music->setCues(m_cues);
    post([music, run = m_run, buffering = m_options.buffering](AudioOutput& output) {
        output.startMusic(music, run, buffering);
    });
}

void Audio::halt(MusicState state) {
    m_options.from = songTime();
    m_state = state;
    if (m_output)
        post([](AudioOutput& output) { output.mixer().setMusic(nullptr); });
}

void Audio::pauseMusic() {
    if (m_state == MusicState::Playing)
        halt(MusicState::Paused);
}

void Audio::stopMusic() {
    halt(MusicState::Stopped);
}

void Audio::resumeMusic() {
    if (m_state != MusicState::Paused)
        return;
    m_options.fadeIn = std::chrono::milliseconds(5);
    std::unique_ptr<SoundSource> source;
    try {
        if (!m_musicPath.isEmpty())
            source = openMusic(m_musicPath, m_options);
    } catch (const FileError& error) {
        // The file went away during the pause, which is no reason to lose the game.
        qWarning("%s", error.what());
    }
    start(std::move(source));
}

void Audio::setTicks(const std::vector<Tick>& ticks) {
    m_cues.clear();
    for (const Tick& tick : ticks)
        m_cues.push_back({tick.time, cachedSound(tick.sound), tick.gain});
    if (m_output)
        post([cues = m_cues](AudioOutput& output) { output.mixer().setCues(cues); });
}

Micros Audio::songTime(Instant instant) const {
    if (m_state != MusicState::Playing)
        return m_options.from;
    const auto start = m_steadyStart ? m_steadyStart : m_output->heardFrom(m_run);
    if (!start || instant < *start)
        return m_options.from;
    return m_options.from + fromSeconds(toSeconds(instant - *start) * m_options.rate);
}

void Audio::onOutputFailed(bool wasRunning) {
    m_failed = true;
    if (m_state != MusicState::Playing || m_steadyStart)
        return;
    m_steadyStart = m_output->heardFrom(m_run).value_or(steadyNow());
    if (wasRunning)
        emit deviceLost();
}

} // namespace tricade
