#include "app/catalog/catalog.h"
#include "editors/level/enemy/enemy_editor.h"
#include "editors/level/level_editor.h"
#include "games/core/files.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/level_problems.h"
#include "games/knight/menu/knight_menu.h"
#include "games/knight/scene/knight_session.h"
#include "games/knight/scene/pictures.h"
#include "games/tilemap/map_file.h"

namespace tricade {
namespace {

SessionFactory playLevel(const PlayRequest& request) {
    return knight::sessionFactory({.level = knight::levelOrClassic(request.content),
                                   .drawSeed = [request] { return request.seedForRun(); }});
}

Solving solveLevel(const PlayRequest& request, Micros timeAllowed) {
    const Instant deadline = steadyNow() + timeAllowed;
    const auto level = knight::loadLevel(request.content).level;
    const knight::Solution solution = knight::solve(
        *level, {.seed = request.seed.value_or(1), .keepGoing = [&] { return steadyNow() < deadline; }});
    Solving solving{{{"result", nameOf(knight::verdictNames, solution.verdict)}}};
    if (solution.verdict == knight::Verdict::Impossible)
        solving.report["reason"] = solution.proof;
    if (solution.verdict == knight::Verdict::Solved) {
        knight::Run run(level, solution.script);
        run.advanceTo(solution.ticks);
        solving.solution = knight::writeReplay(run, request.content);
        solving.report["ms"] = solving.solution->result["ms"];
        solving.report["shortest"] = false;
    }
    return solving;
}

bool isLevel(const FileFacts& file) {
    return file.game() == knight::gameId;
}

Problems checkLevel(const QString& path) {
    const tilemap::Map map = tilemap::readMap(path);
    knight::EnemyLibrary enemies(path);
    return knight::findProblems(map, knight::buildLevel(map, enemies));
}

bool isEnemy(const FileFacts& file) {
    return file.jsonFormat() == knight::enemyFormat.name;
}

Problems checkEnemy(const QString& path) {
    return knight::EnemyDocument(path, knight::readEnemy(path), path).problems();
}

} // namespace

Game knightEntry() {
    return {.id = knight::gameId,
            .title = Tr::tr("Knight's Run"),
            .tagline = Tr::tr("Cut your way out of the Endless Night Wood"),
            .poster = knight::posterArt,
            .play = playLevel,
            .watch = knight::watchReplay,
            .simulate = knight::simulate,
            .solve = solveLevel,
            .menuTitle = Tr::tr("Levels"),
            .createMenu = knight::createMenu,
            .content = {{knight::levelEditorKind(), isLevel, checkLevel, true, "level-editor"},
                        {knight::enemyEditorKind(), isEnemy, checkEnemy, false,
                         "level-editor#an-enemy-step-by-step"}},
            .bindings = knight::bindings,
            .manualPage = "knights-run"};
}

} // namespace tricade
