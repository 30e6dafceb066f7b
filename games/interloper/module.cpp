#include "games/interloper/module.h"

#include "games/interloper/commands.h"
#include "games/interloper/content/content.h"
#include "games/interloper/file_types.h"
#include "games/interloper/menu/board_menu.h"
#include "games/interloper/menu/board_play.h"
#include "games/interloper/menu/chapters.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/controls.h"
#include "games/interloper/scene/pictures.h"

namespace tricade::interloper {
namespace {

SessionFactory playRequestedBoard(const PlayRequest& request) {
    return playBoard({.content = request.content, .rules = request.rules, .seed = request.seed}, 1,
                     parsedMapOf(request));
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
            .tagline = Tr::tr("Borrow a colour, and slip past the mobs"),
            .icon = "grid-3x3-gap-fill",
            .poster = poster,
            .fileTypes = {mapType(), rulesType()},
            .play = playRequestedBoard,
            .carryOn = continueChapters,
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
