#pragma once

#include "games/interloper/content/puzzle.h"

class QWidget;

namespace tricade::interloper {

/// Asks for a seed and densities, showing the board that they give. Nothing if the user cancels.
std::optional<Board> askForGeneratedBoard(QWidget* parent, QSize size);

} // namespace tricade::interloper
