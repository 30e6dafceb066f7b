#include "games/interloper/module.h"

#include "games/interloper/content/content.h"
#include "games/interloper/file_types.h"
#include "games/interloper/menu/board_menu.h"
#include "games/interloper/menu/board_play.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/controls.h"
#include "games/interloper/scene/pictures.h"
#include "games/interloper/solver/solver.h"
#include "games/project/command.h"

namespace tricade::interloper {
namespace {

/// Telling that a Tiled map is this game's has parsed it.
const tilemap::Map* parsedMapOf(const PlayRequest& request) {
    return request.source && !isBoardText(request.content) ? &anyMapOf(*request.source) : nullptr;
}

SessionFactory playRequestedBoard(const PlayRequest& request) {
    return playBoard({.content = request.content, .rules = request.rules, .seed = request.seed}, 1,
                     parsedMapOf(request));
}

SolveResult solveBoard(const PlayRequest& request, const SolveLimits& limits) {
    if (!limits.without.isEmpty())
        throw UsageError{Tr::tr("--without is for levels, and this is a map")};
    const Instant deadline = steadyNow() + limits.time;
    const GameSetup setup = setupFor(request);
    const Puzzle puzzle = puzzleFor(setup, {}, parsedMapOf(request));
    Game game = startGame(puzzle);
    const Solution solution = solve(game, {.keepGoing = [&] { return steadyNow() < deadline; }});
    SolveResult found{
        {{"result", nameOf(verdictNames, solution.verdict)}, {"positions", solution.positions}}};
    if (solution.verdict != Verdict::Solved) {
        found.report["reason"] = solution.reason;
        return found;
    }
    for (const Move& move : solution.moves)
        game.play(move);
    found.solution = recordReplay(setup, puzzle, solution.moves, game);
    found.report["turns"] = game.turns();
    found.report["shortest"] = solution.isShortest;
    return found;
}

/// The game's own key for its colours may overrule this afterwards.
void followPalette(UserSettings& settings, Palette palette) {
    setPreferredColours(settings,
                        palette == Palette::RedGreenSafe ? ColourPair::OrangeBlue : ColourPair::RedGreen);
}

} // namespace

GameModule gameModule() {
    return {.id = gameId,
            .title = Tr::tr("Interloper"),
            .tagline = Tr::tr("Borrow a colour, slip past the mobs, reach the bottom"),
            .icon = "grid-3x3-gap-fill",
            .poster = poster,
            .fileTypes = {mapType(), rulesType()},
            .play = playRequestedBoard,
            .watch = watchBoard,
            .simulate = simulate,
            .solve = solveBoard,
            .menuTitle = Tr::tr("Maps"),
            .createMenu = createMenu,
            .bindings = bindings,
            .followPalette = followPalette,
            .manualPage = "interloper"};
}

} // namespace tricade::interloper
