#pragma once

#include "games/interloper/scene/attempt.h"

class QWidget;

namespace tricade::interloper {

/// For the pause card: how the rules differ from the standard ones, and how End Game differs from Leave. Null
/// if there is nothing to say.
QWidget* createPauseNotes(const Attempt& attempt, bool canEndEarly, bool isSaved);

} // namespace tricade::interloper
