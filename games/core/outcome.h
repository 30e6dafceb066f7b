#pragma once

#include "games/core/enum_names.h"

namespace tricade {

enum class Outcome { Playing, Won, Lost };

inline constexpr EnumNames<Outcome, 3> outcomeNames{
    {{Outcome::Playing, "playing"}, {Outcome::Won, "won"}, {Outcome::Lost, "lost"}}};

} // namespace tricade
