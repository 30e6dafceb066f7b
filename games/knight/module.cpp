#include "games/knight/module.h"

#include "games/knight/file_types.h"
#include "games/knight/look_types.h"
#include "games/knight/menu/knight_menu.h"
#include "games/knight/scene/knight_session.h"
#include "games/knight/scene/pictures.h"
#include "games/knight/scene/speed.h"
#include "games/knight/solver/solver.h"
#include "games/project/command.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::knight {
namespace {

LoadedLevel requestedLevel(const PlayRequest& request) {
    return request.source ? loadLevel(tilemap::MapType::mapOf(*request.source), request.content,
                                      EnemyLibrary(request.content))
                          : levelOrClassic(request.content);
}

SessionFactory playLevel(const PlayRequest& request) {
    return sessionFactory(
        {.level = requestedLevel(request),
         .script = {.options = {.checkpoint = request.checkpoint}},
         .drawSeed = [asked = PlayRequest{.seed = request.seed}] { return asked.seedForRun(); }});
}

SolveResult solveLevel(const PlayRequest& request, const SolveLimits& limits) {
    QList<Button> without;
    for (const QString& name : limits.without) {
        const auto button = fromName(buttonNames, name.trimmed());
        if (!button)
            throw UsageError{
                Tr::tr("--without takes some of these, with commas between: %1").arg(listNames(buttonNames))};
        without << *button;
    }
    const Instant deadline = steadyNow() + limits.time;
    const auto level = requestedLevel(request).level;
    const Solution solution =
        solve(*level, {.seed = request.seed.value_or(1), .without = without, .keepGoing = [&] {
                           return steadyNow() < deadline;
                       }});
    SolveResult found{{{"result", nameOf(verdictNames, solution.verdict)}}};
    if (solution.verdict == Verdict::Impossible)
        found.report["reason"] = solution.proof;
    if (solution.verdict == Verdict::Solved) {
        Run run(level, solution.script);
        run.advanceTo(solution.ticks);
        found.solution = writeReplay(run, request.content);
        found.report["ms"] = found.solution->result["ms"];
        found.report["shortest"] = false;
    }
    return found;
}

} // namespace

GameModule gameModule() {
    return {.id = gameId,
            .title = Tr::tr("Knight's Run"),
            .tagline = Tr::tr("Cut your way out of the Endless Night Wood"),
            .icon = "shield-shaded",
            .poster = posterArt,
            .fileTypes = {levelType(), enemyType(), heroType(), sceneryType(), skinType(), progressType()},
            .play = playLevel,
            .watch = watchReplay,
            .simulate = simulate,
            .solve = solveLevel,
            .menuTitle = Tr::tr("Levels"),
            .createMenu = createMenu,
            .bindings = bindings,
            .percentSettings =
                {{speedSetting, Tr::tr("Speed of Knight's Run"),
                  Tr::tr("From the next run on. Scores at a slower speed are marked, and kept apart."),
                  slowestPercent}},
            .sampleSound = ":/sounds/knight/gem.ogg",
            .manualPage = "knights-run"};
}

} // namespace tricade::knight
