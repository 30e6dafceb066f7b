#pragma once

#include "games/engine/game_session.h"

namespace tricade::bench {

enum class Load { Pixels, Sprites };

/// A winning replay of the campaign, taken over at the frame that has the most of that. It says where.
SessionFactory busiestRoom(Load load, QSize window);

} // namespace tricade::bench
