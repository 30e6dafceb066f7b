#pragma once

#include "games/interloper/solver/explanation.h"

namespace tricade::interloper {

/// All of it, on one line.
QString explanationText(const Explanation& explanation);
QString difficultyText(double difficulty);
/// The names of those switches, with commas between.
QString ruleNames(const QStringList& ids);

} // namespace tricade::interloper
