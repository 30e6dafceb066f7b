#include "editors/level/forecast.h"
#include "games/knight/content/level_file.h"
#include "games/tilemap/map_file.h"
#include "tests/bench/bench.h"

namespace tricade::knight {
namespace {

Replay longestCampaignReplay() {
    return readReplay(TRICADE_REPLAYS "/knight/10 The Sentries' Wall.json");
}

/// The level followed by copies of itself, which the run never gets to.
std::shared_ptr<const Level> lengthened(const QString& path, int copies) {
    const tilemap::Map one = tilemap::readMap(path);
    tilemap::Map map = one;
    map.size.rwidth() *= copies;
    for (int copy = 1; copy < copies; ++copy) {
        const QPoint shift(copy * one.size.width(), 0);
        one.layers.first().cells.forEach(
            [&](QPoint cell, tilemap::Gid gid) { map.layers.first().cells.set(cell + shift, gid); });
        for (tilemap::MapObject object : one.layers.last().objects) {
            object.position += shift * cellUnits;
            map.addObject(map.layers.last().id, object);
        }
    }
    return loadLevel(map, path, EnemyLibrary(path)).level;
}

/// The argument is how many times as long the level is made.
void campaignRun(benchmark::State& bench) {
    const Replay replay = longestCampaignReplay();
    const auto level = lengthened(replay.setup.content, static_cast<int>(bench.range()));
    const Script script = readScript(replay);
    const Ticks ticks = tickAt(fromMillis(replay.result["ms"].toDouble()));
    while (bench.KeepRunning()) {
        Run run(level, script);
        run.advanceTo(ticks);
    }
    bench.counters["times_real_time"] = {toSeconds(timeOf(ticks)),
                                         benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(campaignRun)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

/// All that follows an edit: the level is made again, and a minute of input played on it.
void trailAfterAnEdit(benchmark::State& bench) {
    const Replay replay = longestCampaignReplay();
    tilemap::Map map = tilemap::readMap(replay.setup.content);
    map.properties.setText("goal", "survive");
    map.properties.setInteger("hearts", 99);
    Script script = readScript(replay);
    script.end = 60 * ticksPerSecond;
    EnemyLibrary enemies(replay.setup.content);
    while (bench.KeepRunning())
        bench.counters["trail_seconds"] = toSeconds(
            timeOf(Trail(std::make_shared<Level>(buildLevel(map, enemies)), script).lastState().tick));
}
BENCHMARK(trailAfterAnEdit)->Unit(benchmark::kMillisecond);

/// Walkers, hoppers, chasers and orbiters, all in view and many touching the knight.
void crowdStep(benchmark::State& bench) {
    const QString path = ":/art/knight/arena.tmx";
    tilemap::Map map = tilemap::readMap(path);
    tilemap::MapObject enemy = map.layers.last().objects.toList().last();
    map.layers.last().objects.remove(enemy.id);
    for (int index = 0; index < bench.range(); ++index) {
        enemy.position.setX(64 + index % 760);
        enemy.properties.setText("enemy", std::array{"beetle", "toad", "shade", "wisp", "boar"}[index % 5]);
        map.addObject(map.layers.last().id, enemy);
    }
    const auto level = loadLevel(map, path, EnemyLibrary(path)).level;
    State state = startState(*level);
    while (bench.KeepRunning()) {
        state.knights[0].hearts = 99;
        state.freeze = 0;
        step(state, *level, {});
    }
    bench.counters["enemies"] = static_cast<double>(state.enemies.size());
}
BENCHMARK(crowdStep)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::knight
