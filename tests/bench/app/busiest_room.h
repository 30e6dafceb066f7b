#pragma once

#include "games/engine/game_session.h"

namespace tricade::bench {

enum class Load { Pixels, Sprites };

/// The knight stands where a frame of the campaign's winning replays has the most of that. It says where.
SessionFactory busiestRoom(Load load, QSize window);

} // namespace tricade::bench
