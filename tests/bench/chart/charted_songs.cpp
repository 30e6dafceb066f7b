#include "tests/bench/chart/charted_songs.h"

#include "games/core/files.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/listening/sync_check.h"
#include "games/taptap/solver/step_rows.h"

#include "games/engine/audio/decoder.h"
#include "tests/audio/test_sounds.h"

#include <sndfile.h>

#include <algorithm>

namespace tricade::bench {

using namespace taptap;

std::vector<double> rowSecondsOf(const Notes& notes, const Timing& timing) {
    std::vector<double> times;
    std::ranges::transform(stepRowsOf(notes, timing), std::back_inserter(times), &StepRow::seconds);
    return times;
}

std::vector<Chart> ChartedSong::charts() const {
    constexpr std::size_t fewestRows = 40;
    std::vector<Chart> charts = song.charts;
    std::erase_if(charts, [this](const Chart& chart) {
        return chart.style() != Style::Single || chart.difficulty == Difficulty::Edit ||
               stepRowsOf(chart.notes, Timing(song.timingOf(chart))).size() < fewestRows;
    });
    return charts;
}

namespace {

Chart fullestChartOf(const Song& song) {
    return std::ranges::max(song.charts, {}, [](const Chart& chart) { return chart.notes.size(); });
}

double speedOf(Tape tape, double seconds, double share) {
    if (tape == Tape::Changing)
        return share < 1.0 / 3 ? 1 : std::lerp(1.1, 0.92, std::max(0.0, 3 * share - 2));
    if (tape == Tape::Wandering)
        return 1 + 0.012 * std::sin(seconds / 9) + 0.008 * std::sin(seconds / 2.3);
    return share < 7.0 / 8 ? 1 : 0.93;
}

} // namespace

TimingData ChartedSong::steppedGrid() const {
    TimingData grid = beatGrid();
    const std::vector<Chart> all = charts();
    if (!isSteady || all.empty())
        return grid;
    const Chart easiest = std::ranges::min(all, {}, [](const Chart& chart) { return chart.notes.size(); });
    const double period = 60 / grid.bpms.front().value;
    const std::vector<double> rows = rowSecondsOf(easiest.notes, Timing(song.timingOf(easiest)));
    const auto rowsAt = [&](double phase) {
        return std::ranges::count_if(rows, [&](double seconds) {
            return std::abs(std::remainder(seconds + grid.offset - phase * period, period)) < 0.01;
        });
    };
    if (rowsAt(0.5) > 2 * rowsAt(0))
        grid.offset += period / 2;
    return grid;
}

bool ChartedSong::isGridOnTheBeat(const Onsets& onsets) const {
    return steppedGrid() == beatGrid() &&
           std::abs(toSeconds(checkSync(song, onsets).error.value_or(Micros()))) <= 0.02;
}

TimingData ChartedSong::beatGrid() const {
    const Chart chart = fullestChartOf(song);
    if (!isSteady)
        return song.timingOf(chart);
    const Timing timing(song.timingOf(chart));
    const double bpm = timing.mainBpm(chart.endTick());
    const double period = 60 / bpm;
    std::vector<Ticks> beats;
    for (Ticks tick = 0; tick < chart.endTick(); tick += ticksPerBeat) {
        if (timing.bpmAt(tick) == bpm)
            beats.push_back(tick);
    }
    const auto agreeing = [&](Ticks tick) {
        return std::ranges::count_if(beats, [&](Ticks other) {
            return std::abs(std::remainder(timing.secondsAt(other) - timing.secondsAt(tick), period)) < 0.005;
        });
    };
    const Ticks usual = std::ranges::max(beats, {}, agreeing);
    const double measure = timing.secondsAt(usual) - toBeats(usual % ticksPerMeasure) * period;
    return {.offset = 4 * period * std::ceil(measure / (4 * period)) - measure, .bpms = {{0, bpm}}};
}

std::vector<double> ChartedSong::beatsOf(const TimingData& data) const {
    const Chart chart = fullestChartOf(song);
    const std::vector<double> rows = rowSecondsOf(chart.notes, Timing(song.timingOf(chart)));
    const Timing grid(data);
    std::vector<double> times;
    for (Ticks tick = 0; grid.secondsAt(tick) < rows.back() + 0.01; tick += ticksPerBeat) {
        if (grid.secondsAt(tick) > rows.front() - 0.01 && grid.isJudged(tick))
            times.push_back(grid.secondsAt(tick));
    }
    return times;
}

std::vector<double> writeWithChangingSpeed(const QString& music, const QString& wavePath,
                                           std::vector<double> times, Tape tape) {
    Decoder decoder(music);
    Samples source(decoder.frameCount());
    decoder.read(source);
    const double rate = decoder.sampleRate();
    const auto length = static_cast<double>(source.size());
    std::vector<float> played;
    auto time = times.begin();
    for (double at = 0; at + 1 < length;) {
        for (; time != times.end() && *time * rate <= at; ++time)
            *time = static_cast<double>(played.size()) / rate;
        const auto frame = static_cast<std::size_t>(at);
        played.push_back(std::lerp(source[frame].left + source[frame].right,
                                   source[frame + 1].left + source[frame + 1].right,
                                   static_cast<float>(at - std::floor(at))) /
                         2);
        at += speedOf(tape, at / rate, at / length);
    }
    times.erase(time, times.end());
    test::writeSound(wavePath, SF_FORMAT_WAV | SF_FORMAT_FLOAT, decoder.sampleRate(), 1,
                     static_cast<double>(played.size() - 1) / rate,
                     [&](std::int64_t frame, int) { return played[frame]; });
    return times;
}

std::vector<ChartedSong> readChartedSongs(const QString& list) {
    std::vector<ChartedSong> songs;
    for (const QString& line : QString::fromUtf8(readFile(list)).split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split('\t');
        songs.push_back({fields.value(0), fields.value(1), fields.value(2) != "variable",
                         fields.value(3).toInt(), readSong(fields.value(0))});
    }
    return songs;
}

} // namespace tricade::bench
