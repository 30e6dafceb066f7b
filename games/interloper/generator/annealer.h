#pragma once

#include "games/interloper/generator/puzzle_request.h"

namespace tricade::interloper {

/// One of the endless attempts that a request's seed gives: it changes a random board cell by cell, keeping
/// what brings it nearer to the request. Its effort is counted and not timed, and it decides by whole numbers
/// alone, so it gives the same on every system. Nothing if it fails, or is stopped.
std::optional<GeneratedPuzzle> attemptPuzzle(const PuzzleRequest& request, int number,
                                             const std::function<bool()>& keepGoing);

} // namespace tricade::interloper
