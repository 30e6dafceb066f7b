// `tricade convert` beside `tiled --export-map`, each as a whole process.
#include "games/core/files.h"
#include "games/tilemap/map_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/tiles/large_map.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace tricade::bench {
namespace {

using tilemap::CellEncoding;

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
};

/// GNU time reads the peak memory: a child of this large process would be charged for ours.
Cost costOf(const QStringList& command, const QTemporaryDir& folder) {
    const QString report = folder.filePath("memory.txt");
    QProcess process;
    const Instant start = steadyNow();
    process.start("/usr/bin/time", QStringList{"-f", "%M", "-o", report} + command);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.first()), process.readAllStandardError().constData());
    return {toSeconds(steadyNow() - start), readFile(report).trimmed().toDouble() / 1024};
}

QStringList ourCommand(const QString& from, const QString& to) {
    return {QCoreApplication::applicationDirPath() + "/tricade", "convert", from, to};
}

/// The best of three runs of each, taken in turn so that both meet the same machine. A command ends in its
/// output, which is new each time.
std::array<Cost, 2> race(const std::array<QStringList, 2>& commands, const QTemporaryDir& folder) {
    std::array<Cost, 2> best;
    for (int round = 0; round < 3; ++round) {
        for (std::size_t runner = 0; runner < best.size(); ++runner) {
            QFile::remove(commands[runner].last());
            if (const Cost cost = costOf(commands[runner], folder);
                round == 0 || cost.seconds < best[runner].seconds)
                best[runner] = cost;
        }
    }
    return best;
}

void convert(benchmark::State& state, CellEncoding encoding, const QString& fromKind, const QString& toKind) {
    const QTemporaryDir folder;
    const QString from = folder.filePath("in." + fromKind);
    const QString to = folder.filePath("out." + toKind);
    tilemap::writeMap(largeMap(folder.path(), 2048, encoding), from);
    for ([[maybe_unused]] auto run : state) {
        const QStringList tiled{"tiled",
                                "-platform",
                                "offscreen",
                                "--export-map",
                                toKind == "tmx" ? "tmx" : "json",
                                from,
                                folder.filePath("tiled." + toKind)};
        const auto [ours, theirs] = race({ourCommand(from, to), tiled}, folder);
        if (tilemap::readMap(to).layers[0].cells !=
            tilemap::readMap(folder.filePath("tiled." + toKind)).layers[0].cells)
            state.SkipWithError("The two copies differ");
        // Replacing a file also checks the old one, and keeps it as a version.
        const Cost replacing = costOf(ourCommand(from, to), folder);
        state.SetIterationTime(ours.seconds);
        state.counters = {{"tiled_s", theirs.seconds},
                          {"replacing_times_faster", theirs.seconds / replacing.seconds},
                          {"times_faster", theirs.seconds / ours.seconds},
                          {"MiB", ours.mebibytes},
                          {"tiled_MiB", theirs.mebibytes},
                          {"memory_ratio", ours.mebibytes / theirs.mebibytes},
                          {"size_ratio", double(QFile(to).size()) /
                                             double(QFile(folder.filePath("tiled." + toKind)).size())}};
    }
}

void tenTimesTheCells(benchmark::State& state, CellEncoding encoding) {
    const QTemporaryDir folder;
    tilemap::writeMap(largeMap(folder.path(), 2048, encoding), folder.filePath("small.tmx"));
    tilemap::writeMap(largeMap(folder.path(), 6476, encoding), folder.filePath("large.tmx"));
    for ([[maybe_unused]] auto run : state) {
        const auto [small, large] =
            race({ourCommand(folder.filePath("small.tmx"), folder.filePath("out.tmx")),
                  ourCommand(folder.filePath("large.tmx"), folder.filePath("out2.tmx"))},
                 folder);
        state.SetIterationTime(large.seconds);
        state.counters["time_ratio"] = large.seconds / small.seconds;
    }
}

void once(benchmark::internal::Benchmark* entry) {
    entry->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(convert, csv_tmx_tmx, CellEncoding::Csv, "tmx", "tmx")->Apply(once);
BENCHMARK_CAPTURE(convert, csv_tmx_tmj, CellEncoding::Csv, "tmx", "tmj")->Apply(once);
BENCHMARK_CAPTURE(convert, csv_tmj_tmx, CellEncoding::Csv, "tmj", "tmx")->Apply(once);
BENCHMARK_CAPTURE(convert, zlib_tmx_tmx, CellEncoding::Zlib, "tmx", "tmx")->Apply(once);
BENCHMARK_CAPTURE(convert, zlib_tmx_tmj, CellEncoding::Zlib, "tmx", "tmj")->Apply(once);
BENCHMARK_CAPTURE(convert, zlib_tmj_tmx, CellEncoding::Zlib, "tmj", "tmx")->Apply(once);
BENCHMARK_CAPTURE(tenTimesTheCells, csv, CellEncoding::Csv)->Apply(once);
BENCHMARK_CAPTURE(tenTimesTheCells, zlib, CellEncoding::Zlib)->Apply(once);

} // namespace
} // namespace tricade::bench
