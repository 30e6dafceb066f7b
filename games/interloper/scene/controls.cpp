#include "games/interloper/scene/controls.h"

#include "games/engine/user_settings.h"
#include "games/interloper/content/map_pieces.h"

namespace tricade::interloper {
namespace {

ControlScheme boardScheme() {
    using enum PadButton;
    return {
        gameId,
        {{"go", Tr::tr("Go there"), {{KeyPlace::Z, Qt::Key_Return, Qt::Key_Space, South, numberedButton(4)}}},
         {"aim", Tr::tr("Turn the aim"), {{KeyPlace::X, West, numberedButton(5)}}},
         {"hint", Tr::tr("Ask for a hint"), {{KeyPlace::H, North}}},
         {"foresee", Tr::tr("Foresee the mobs' moves"), {{KeyPlace::F, RightShoulder}}},
         {"colours", Tr::tr("Other colours"), {{KeyPlace::C}}},
         {"undo", Tr::tr("Undo"), {{KeyPlace::U, Qt::Key_Backspace, East, numberedButton(6)}}},
         {"restart", Tr::tr("Restart"), {{KeyPlace::R}}},
         {"share", Tr::tr("Copy seed"), {{KeyPlace::K}}},
         {"describe", Tr::tr("Read the position aloud"), {{KeyPlace::D, LeftShoulder}}},
         {"up", Tr::tr("Up"), {{Qt::Key_Up, Up, numberedButton(2)}}},
         {"right", Tr::tr("Right"), {{Qt::Key_Right, Right, numberedButton(3)}}},
         {"down", Tr::tr("Down"), {{Qt::Key_Down, Down, numberedButton(1)}}},
         {"left", Tr::tr("Left"), {{Qt::Key_Left, Left, numberedButton(0)}}},
         // Last, so that it does not take its key from a player who has long had that for something else.
         {"inspect", Tr::tr("Show the next mob's range"), {{KeyPlace::E}}}}};
}

} // namespace

Bindings& bindings(UserSettings& settings) {
    return settings.bindings(boardScheme);
}

} // namespace tricade::interloper
