#pragma once

#include "games/interloper/content/puzzle.h"
#include "games/interloper/scene/look.h"

class QWidget;

namespace tricade::interloper {

/// Asks for a seed and densities, showing the board that they give. Nothing if the user cancels.
std::optional<Board> askForGeneratedBoard(QWidget* parent, QSize size, ColourPair colours);

} // namespace tricade::interloper
