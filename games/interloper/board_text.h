#pragma once

#include "games/interloper/puzzle.h"

namespace tricade::interloper {

/// The text of a .board file, with or without its header. Throws FileError, which names `file` and the line.
Puzzle parseBoardText(const QString& text, const QString& file);

/// The rows alone, joined by newlines.
QString boardRows(const Board& board);

/// With its header. Throws FileError, which names `file`, for a goal that text cannot hold.
QString boardText(const Puzzle& puzzle, const QString& file);

} // namespace tricade::interloper
