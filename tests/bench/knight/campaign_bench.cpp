// The figures of docs/campaign.md. Those of a level are its label.
#include "games/knight/bots/playtest.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/level_file.h"
#include "games/knight/solver/hunt.h"
#include "games/knight/solver/solver.h"
#include "tests/bench/bench.h"

namespace tricade::knight {
namespace {

std::shared_ptr<const Level> campaignLevel(const benchmark::State& bench) {
    return loadLevel(campaignOf(Project::builtIn())[bench.range() - 1]).level;
}

void campaignPlaytest(benchmark::State& bench) {
    const auto level = campaignLevel(bench);
    while (bench.KeepRunning()) {
        const PlaytestReport report = playtest(*level, {});
        QStringList label;
        for (const auto& [skill, name] : skillNames) {
            const PlaytestReport::Player& player = report.players[static_cast<std::size_t>(skill)];
            label << QString("%1 wins %2 in %3 s, fails %4")
                         .arg(name)
                         .arg(player.winRate())
                         .arg(player.median().value_or(0) / ticksPerSecond)
                         .arg(player.failuresPerRun());
        }
        const Ticks tightest = std::ranges::min(report.jumps, {}, &TimedJump::window).window;
        label << QString("tightest jump %1 ms").arg(tightest * 1000 / ticksPerSecond);
        bench.SetLabel(label.join("; ").toStdString());
    }
}
BENCHMARK(campaignPlaytest)->DenseRange(1, 12)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// The hunt is stopped before it goes on to dead ends.
void campaignSkips(benchmark::State& bench) {
    const auto level = campaignLevel(bench);
    while (bench.KeepRunning()) {
        std::size_t judged = 0;
        int unmeant = 0;
        hunt(*level, {.keepGoing = [&] { return judged < level->marks.size(); },
                      .report =
                          [&](const Finding& finding) {
                              ++judged;
                              unmeant += finding.mark && finding.trail.has_value() !=
                                                             (finding.mark->intent == Intent::Optional)
                                             ? 1
                                             : 0;
                          }});
        bench.SetLabel(QString("%1 of %2 marks judged, %3 not as meant")
                           .arg(judged)
                           .arg(level->marks.size())
                           .arg(unmeant)
                           .toStdString());
    }
}
BENCHMARK(campaignSkips)->DenseRange(1, 12)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::knight
