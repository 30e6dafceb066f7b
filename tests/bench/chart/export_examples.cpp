// export_examples LIST FOLDER: writes what resources/sources/drafting/fit.py fits the models on. It is a
// program of ours so that the networks are fitted on the very inputs that they will be given.
#include "editors/chart/analysis/beat_curve.h"
#include "editors/chart/analysis/meter.h"
#include "editors/chart/analysis/step_grid.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/taptap/listening/sync_check.h"
#include "games/taptap/solver/feet.h"
#include "games/taptap/solver/step_rows.h"
#include "tests/bench/chart/charted_songs.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace tricade::bench {
namespace {

using namespace taptap;

void writeSequence(const QString& path, const Sequence& sequence) {
    writeFile(path, std::as_bytes(std::span(sequence.values)));
}

QJsonObject exampleOf(const Song& song, const Chart& chart, const Timing& grid, double lateness) {
    const Timing timing(song.timingOf(chart));
    const std::vector<Footfall> falls = assignFeet(chart.notes, timing);
    QJsonArray rows;
    for (const StepRow& row : stepRowsOf(chart.notes, timing)) {
        const Ticks tick = std::max(0, toTicks(grid.beatAt(row.seconds + lateness)));
        const int slot = StepGrid::slotNear(tick);
        const bool isOnSlot =
            std::abs(grid.secondsAt(StepGrid::tickOf(slot)) - lateness - row.seconds) < 0.015;
        QJsonArray feet{-1, -1};
        for (const Footfall& fall : std::ranges::equal_range(falls, row.tick, {}, &Footfall::tick))
            feet[static_cast<int>(fall.foot)] = fall.lane;
        rows << QJsonObject{{"seconds", row.seconds + lateness},
                            {"slot", isOnSlot ? slot : -1},
                            {"feet", feet},
                            {"hold", row.holdEnd ? timing.secondsAt(*row.holdEnd) - row.seconds : 0},
                            {"held", row.held != 0}};
    }
    QJsonArray meterInputs;
    std::ranges::copy(meterInputsOf(chart.notes, timing).value_or(MeterInputs()),
                      std::back_inserter(meterInputs));
    return {{"difficulty", static_cast<int>(chart.difficulty)},
            {"meter", chart.meter},
            {"meter_inputs", meterInputs},
            {"rows", rows}};
}

void exportSong(const ChartedSong& charted, const QString& stem) {
    const AudioFeatures features = listenTo(charted.music).value_or(AudioFeatures());
    const SoundInputs sound(features);
    // A draft's own grid lies on the onsets, so the charter's is moved there.
    const double measured = toSeconds(checkSync(charted.song, features.onsets).error.value_or(Micros()));
    const double lateness = std::abs(measured) < 0.05 ? measured : 0;
    TimingData data = charted.steppedGrid();
    data.offset -= lateness;
    const Timing grid(data);

    writeSequence(stem + ".frames", BeatCurve::inputsOf(sound));
    writeSequence(stem + ".slots", StepGrid(sound, grid).inputs());
    QJsonArray beats;
    for (Ticks tick = 0; grid.secondsAt(tick) < features.seconds && tick < lastTick; tick += ticksPerBeat)
        beats << grid.secondsAt(tick);
    QJsonArray charts;
    for (const Chart& chart : charted.charts())
        charts << exampleOf(charted.song, chart, grid, lateness);
    writeFile(stem + ".json", QJsonDocument({{"simfile", charted.simfile},
                                             {"steady", charted.isSteady},
                                             {"fold", charted.fold},
                                             {"lateness", measured},
                                             {"frame_width", SoundInputs::width},
                                             {"slot_width", StepGrid::width},
                                             {"beats", beats},
                                             {"charts", charts}})
                                  .toJson(QJsonDocument::Compact));
}

} // namespace
} // namespace tricade::bench

int main(int argc, char** argv) try {
    const QCoreApplication app(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        qWarning("Usage: export_examples LIST FOLDER");
        return 2;
    }
    int number = 0;
    for (const auto& song : tricade::bench::readChartedSongs(arguments[1]))
        tricade::bench::exportSong(
            song, QDir(arguments[2]).filePath(QString("%1").arg(number++, 3, 10, QChar('0'))));
    return 0;
} catch (const std::exception& error) {
    qWarning("%s", error.what());
    return 1;
}
