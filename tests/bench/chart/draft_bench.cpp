// Compares the tempos found and the drafts written with people's charts, and autochart's time with aubio's.
#include "editors/chart/analysis/draft.h"
#include "games/core/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/chart/draft_scores.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tricade::bench {
namespace {

using namespace taptap;

/// Empty, and the benchmark skipped, unless TRICADE_CHARTED_SONGS names a list.
std::vector<ChartedSong> listedSongs(benchmark::State& state) {
    const QString list = qEnvironmentVariable("TRICADE_CHARTED_SONGS");
    if (isFile(list))
        return readChartedSongs(list);
    state.SkipWithError("TRICADE_CHARTED_SONGS names no list of songs.");
    return {};
}

/// TRICADE_HELD_OUT_MODELS has a folder for each fold, with the models that were fitted without it.
DraftModels modelsFor(const ChartedSong& song) {
    const QString folder = qEnvironmentVariable("TRICADE_HELD_OUT_MODELS");
    return folder.isEmpty() ? DraftModels::builtIn() : DraftModels(folder + '/' + QString::number(song.fold));
}

void report(benchmark::State& state, const DraftScores& scores) {
    for (const auto& [name, figure] : scores.figures())
        state.counters[name] = figure;
    state.SetLabel(qEnvironmentVariableIsEmpty("TRICADE_HELD_OUT_MODELS") ? "NOT held out" : "held out");
}

void draftsOnChartedSongs(benchmark::State& state) {
    const std::vector<ChartedSong> songs = listedSongs(state);
    while (state.KeepRunning()) {
        DraftScores scores;
        DraftScores onTheBeat;
        for (const ChartedSong& song : songs) {
            const DraftModels models = modelsFor(song);
            const AudioFeatures features = listenTo(song.music).value_or(AudioFeatures());
            const SoundInputs sound(features);
            const TempoFinding finding = findTempo(sound, models);
            const auto timing = finding.bestTiming();
            const Song draft = timing ? draftSong(sound, *timing, 1, models) : Song();
            const QString line = scores.add(song, finding, draft, models.habits);
            qInfo("%s: %s", qPrintable(QFileInfo(song.simfile).dir().dirName()), qPrintable(line));
            if (song.isSteady && song.isGridOnTheBeat(features.onsets))
                onTheBeat.add(song, finding, draft, models.habits);
        }
        report(state, scores);
        for (const std::string name : {"steady_right", "confidence_auc", "f1"})
            state.counters["on_the_beat_" + name] = onTheBeat.figures()[name];
    }
}

/// Few charters follow a changing tempo to within 30 ms. Here the true beats are known.
void temposAtChangingSpeed(benchmark::State& state, Tape tape) {
    const std::vector<ChartedSong> songs = listedSongs(state);
    const QTemporaryDir folder;
    while (state.KeepRunning()) {
        DraftScores scores;
        for (const ChartedSong& song : songs) {
            if (!song.isSteady)
                continue;
            const auto beats = writeWithChangingSpeed(song.music, folder.filePath("tape.wav"),
                                                      song.beatsOf(song.beatGrid()), tape);
            const AudioFeatures features = listenTo(folder.filePath("tape.wav")).value_or(AudioFeatures());
            scores.addBeats("changing", beats, findTempo(SoundInputs(features), modelsFor(song)));
        }
        report(state, scores);
    }
}

/// Not a number if it fails.
double secondsToRun(const QString& program, const QStringList& arguments) {
    QProcess process;
    const Instant start = steadyNow();
    process.start(program, arguments);
    return process.waitForFinished() && process.exitCode() == 0 ? toSeconds(steadyNow() - start)
                                                                : std::nan("");
}

void autochartAgainstAubio(benchmark::State& state) {
    const std::vector<ChartedSong> songs = listedSongs(state);
    const QString aubio = QStandardPaths::findExecutable("aubio");
    if (aubio.isEmpty() && !songs.empty())
        return state.SkipWithError("aubio is not installed.");
    while (state.KeepRunning()) {
        std::vector<double> ratios;
        for (std::size_t index = 0; index < songs.size(); index += 4) {
            const QTemporaryDir folder;
            const QString& music = songs[index].music;
            const double theirs = secondsToRun(aubio, {"tempo", music});
            const double ours = secondsToRun(QCoreApplication::applicationDirPath() + "/tricade",
                                             {"autochart", music, folder.path()});
            if (!std::isnan(ours / theirs))
                ratios.push_back(ours / theirs);
        }
        state.counters["songs"] = static_cast<double>(ratios.size());
        state.counters["median_ratio"] = percentile(ratios, 0.5);
        state.counters["worst_ratio"] = percentile(ratios, 1);
    }
}

BENCHMARK(draftsOnChartedSongs)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(temposAtChangingSpeed, changing, Tape::Changing)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(temposAtChangingSpeed, wandering, Tape::Wandering)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(temposAtChangingSpeed, slow_ending, Tape::SlowEnding)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(autochartAgainstAubio)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
