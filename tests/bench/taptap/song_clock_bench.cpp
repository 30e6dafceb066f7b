// Song time against a recording of the sink, while the game draws.
#include "games/engine/audio/audio.h"
#include "games/engine/screen/game_screen.h"
#include "games/engine/user_settings.h"
#include "tests/audio/test_sounds.h"
#include "tests/bench/bench.h"
#include "tests/bench/taptap/long_song.h"

#include <QTemporaryDir>

#include <sndfile.h>

#include <map>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

/// Not a multiple of any buffer's length, so that the clicks fall on every part of one.
constexpr int clickFrames = 12'011;
constexpr int rampFrames = 200;
constexpr float rampStep = 1.0F / 1024;

/// Clicks at the left. At the right a ramp, in which any lost or added frame shows.
void writeClickTrack(const QString& path, double seconds) {
    test::writeSound(path, SF_FORMAT_WAV | SF_FORMAT_PCM_16, outputRate, 2, seconds,
                     [](std::int64_t frame, int channel) {
                         if (channel == 1)
                             return static_cast<float>(frame % rampFrames + 1) * rampStep;
                         return frame % clickFrames < 48 ? 0.8F : 0.0F;
                     });
}

int countGaps(std::span<const AudioFrame> sound) {
    const auto step = [&](std::size_t frame) { return std::lround(sound[frame].right / rampStep); };
    int gaps = 0;
    for (std::size_t frame = 1; frame < sound.size(); ++frame) {
        if (step(frame - 1) != 0 && step(frame) != step(frame - 1) % rampFrames + 1)
            ++gaps;
    }
    return gaps;
}

/// Asks for the song time every few milliseconds, as a game would.
class ClockLog {
public:
    struct Reading {
        Instant instant;
        Micros songTime;
        double rate;
        std::string part;
    };

    explicit ClockLog(Audio& audio) : m_audio(audio) {}

    void run(const std::string& part, std::chrono::milliseconds time, double rate = 1) {
        const Micros from = m_audio.songTime();
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            const Instant now = steadyNow();
            if (m_audio.songTime(now) != from)
                m_readings.push_back({now, m_audio.songTime(now), rate, part});
        });
        timer.start(10ms);
        runEventsFor(time);
    }

    /// For each part, how far the clock was ahead of each click, in real milliseconds.
    std::map<std::string, std::vector<double>> errors(const test::SinkRecorder& recorder) const {
        std::map<std::string, std::vector<double>> byPart;
        for (const std::int64_t click : test::findAttacks(recorder.sound(), 0.2F)) {
            const Instant heard = recorder.timeOf(click);
            const auto after = std::ranges::lower_bound(m_readings, heard, {}, &Reading::instant);
            // Around a change, the old sound is still on its way out.
            if (after == m_readings.begin() || after == m_readings.end() || !isOneRun(after[-1], after[0]))
                continue;
            const double clock = toSeconds(after->songTime) + toSeconds(heard - after->instant) * after->rate;
            byPart[after->part].push_back(1000 * std::remainder(clock, 1.0 * clickFrames / outputRate) /
                                          after->rate);
        }
        return byPart;
    }

private:
    static bool isOneRun(const Reading& a, const Reading& b) {
        return a.rate == b.rate && std::abs(toSeconds(b.songTime - a.songTime) / a.rate -
                                            toSeconds(b.instant - a.instant)) < 0.02;
    }

    Audio& m_audio;
    std::vector<Reading> m_readings;
};

void disturb(Audio& audio, ClockLog& log, const QString& music) {
    // The longer pause lets go of the device.
    for (const auto pause : {300ms, 4000ms, 700ms, 4000ms}) {
        audio.pauseMusic();
        runEventsFor(pause);
        audio.resumeMusic();
        log.run("pause", 4s);
    }
    for (const Micros from : {41'234ms, 3'777ms, 22'100ms, 9'050ms}) {
        audio.playMusic(music, {.from = from, .buffering = Buffering::Deep});
        log.run("seek", 3s);
    }
    for (const double rate : {0.5, 0.75, 1.25, 1.5, 2.0}) {
        audio.playMusic(music, {.from = 1111ms, .rate = rate, .buffering = Buffering::Deep});
        log.run("rate_" + QString::number(rate).toStdString(), 8s, rate);
    }
}

void songClock(benchmark::State& state) {
    const std::chrono::seconds length(state.range(0));
    const QTemporaryDir folder;
    const QString music = folder.filePath("clicks.wav");
    writeClickTrack(music, toSeconds(length + 60s));
    test::SinkRecorder recorder;
    Audio audio;
    UserSettings settings;
    GameScreen screen(audio, settings, nullptr);
    screen.resize(1280, 720);
    screen.show();
    screen.play(taptap::sessionFactory(
        longSong(20'000, {.scoring = taptap::Scoring::Precision, .noFail = true, .autoplay = true}, music)));
    ClockLog log(audio);
    const FrameCounter frames(screen);
    for ([[maybe_unused]] auto iteration : state) {
        log.run("steady", length);
        disturb(audio, log, music);
    }
    state.counters["fps"] = frames.perSecond();
    recorder.stop();

    const auto errors = log.errors(recorder);
    const std::vector<double>& steady = errors.at("steady");
    const double offset = percentile(steady, 0.5);
    double worst = 0;
    for (auto [part, values] : errors) {
        worst = std::max({worst, std::ranges::max(values), -std::ranges::min(values)});
        std::ranges::transform(values, values.begin(),
                               [&](double value) { return std::abs(value - offset); });
        state.counters[part + "_p99_ms"] = percentile(values, 0.99);
    }
    const auto tenth = std::ssize(steady) / 10;
    const std::int64_t firstClick = test::findAttacks(recorder.sound(), 0.2F).front();
    state.counters["offset_ms"] = offset;
    state.counters["worst_with_offset_ms"] = worst;
    state.counters["drift_ms"] = percentile({steady.end() - tenth, steady.end()}, 0.5) -
                                 percentile({steady.begin(), steady.begin() + tenth}, 0.5);
    state.counters["gaps"] =
        countGaps(std::span(recorder.sound()).subspan(firstClick, framesIn(length - 1s)));
}

BENCHMARK(songClock)->ArgName("seconds")->Arg(20)->Arg(600)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
