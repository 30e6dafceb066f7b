#pragma once

#include "games/interloper/generator/puzzle_request.h"

#include <QDate>

namespace tricade::interloper {

/// Made from the date alone. It grows harder from Monday to Sunday, and each weekday has a rule that it
/// needs.
GeneratedPuzzle dailyPuzzle(QDate date);

} // namespace tricade::interloper
