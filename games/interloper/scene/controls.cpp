#include "games/interloper/scene/controls.h"

#include "games/engine/user_settings.h"
#include "games/interloper/content/map_pieces.h"

namespace tricade::interloper {
namespace {

ControlScheme boardScheme() {
    using enum PadButton;
    return {
        gameId,
        {{"go", Tr::tr("Go there"), {{Qt::Key_Z, Qt::Key_Return, Qt::Key_Space, South, numberedButton(4)}}},
         {"aim", Tr::tr("Turn the aim"), {{Qt::Key_X, West, numberedButton(5)}}},
         {"hint", Tr::tr("Ask for a hint"), {{Qt::Key_H, North}}},
         {"foresee", Tr::tr("Foresee the mobs' moves"), {{Qt::Key_F, RightShoulder}}},
         {"colours", Tr::tr("Other colours"), {{Qt::Key_C}}},
         {"undo", Tr::tr("Undo"), {{Qt::Key_U, Qt::Key_Backspace, East, numberedButton(6)}}},
         {"restart", Tr::tr("Restart"), {{Qt::Key_R}}},
         {"share", Tr::tr("Copy seed"), {{Qt::Key_K}}},
         {"describe", Tr::tr("Read the position aloud"), {{Qt::Key_D, LeftShoulder}}},
         {"up", Tr::tr("Up"), {{Qt::Key_Up, Up, numberedButton(2)}}},
         {"right", Tr::tr("Right"), {{Qt::Key_Right, Right, numberedButton(3)}}},
         {"down", Tr::tr("Down"), {{Qt::Key_Down, Down, numberedButton(1)}}},
         {"left", Tr::tr("Left"), {{Qt::Key_Left, Left, numberedButton(0)}}}}};
}

} // namespace

Bindings& bindings(UserSettings& settings) {
    return settings.bindings(boardScheme);
}

} // namespace tricade::interloper
