#pragma once

#include "games/core/files.h"
#include "games/interloper/content/puzzle.h"

namespace tricade::interloper {

inline constexpr qint64 largestBoardFile = 64 * mebibyte;

/// The text of a .board file, with or without its header. Throws FileError, which names `file` and the line.
Puzzle parseBoardText(const QString& text, const QString& file);

/// The bytes of such a file, in any usual encoding.
Puzzle parseBoardFile(QByteArrayView bytes, const QString& file);

/// The rows alone, joined by newlines.
QString boardRows(const Board& board);

/// With its header.
QString boardText(const Puzzle& puzzle);

} // namespace tricade::interloper
