#include "app/catalog/catalog.h"

#include "editors/map/board_editor.h"
#include "editors/map/lab/rule_lab.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/menu/board_menu.h"
#include "games/interloper/menu/board_play.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/controls.h"
#include "games/interloper/scene/pictures.h"
#include "games/interloper/solver/solver.h"
#include "games/tilemap/map_report.h"

namespace tricade {
namespace {

Solving solveBoard(const PlayRequest& request, Micros timeAllowed) {
    const Instant deadline = steadyNow() + timeAllowed;
    const GameSetup setup = interloper::setupFor(request);
    const interloper::Puzzle puzzle = interloper::puzzleFor(setup);
    interloper::Game game = interloper::startGame(puzzle);
    const interloper::Solution solution =
        interloper::solve(game, {.keepGoing = [&] { return steadyNow() < deadline; }});
    Solving solving{
        {{"result", nameOf(interloper::verdictNames, solution.verdict)}, {"positions", solution.positions}}};
    if (solution.verdict != interloper::Verdict::Solved) {
        solving.report["reason"] = solution.reason;
        return solving;
    }
    for (const interloper::Move& move : solution.moves)
        game.play(move);
    solving.solution = interloper::recordReplay(setup, puzzle, solution.moves, game);
    solving.report["turns"] = game.turns();
    solving.report["shortest"] = solution.isShortest;
    return solving;
}

Problems checkInterloperMap(const QString& path) {
    const tilemap::Map map = interloper::readAnyMap(path);
    if (tilemap::gameOf(map) != interloper::gameId)
        return tilemap::mapProblems(map);
    Problems problems = interloper::checkMap(map);
    if (std::ranges::count(problems, Severity::Error, &Problem::severity) == 0)
        std::ranges::move(interloper::parProblems(interloper::puzzleOfMap(map, path)),
                          std::back_inserter(problems));
    return problems;
}

bool isRuleFile(const FileFacts& file) {
    return file.jsonFormat() == interloper::rulesFormat.name;
}

Problems checkRuleFile(const QString& path) {
    return interloper::ruleProblems(interloper::readRuleFile(path).mix.rules);
}

} // namespace

Game interloperEntry() {
    return {
        .id = interloper::gameId,
        .title = Tr::tr("Interloper"),
        .tagline = Tr::tr("Borrow a colour, slip past the mobs, reach the bottom"),
        .poster = interloper::poster,
        .play = [](const PlayRequest& request) { return interloper::playBoard(request); },
        .watch = interloper::watchBoard,
        .simulate = interloper::simulate,
        .solve = solveBoard,
        .menuTitle = Tr::tr("Maps"),
        .createMenu = interloper::createMenu,
        // It comes last, and so also takes the maps that name no game.
        .content = {{interloper::boardEditorKind(), tiledFormat().recognises, checkInterloperMap, true,
                     "map-editor"},
                    {interloper::ruleLabKind(), isRuleFile, checkRuleFile, false, "map-editor#the-rule-lab"}},
        .bindings = interloper::bindings,
        .manualPage = "interloper"};
}

} // namespace tricade
