#pragma once

#include "games/interloper/generator/puzzle_request.h"

// These work on all cores, and call what they are given from each.
namespace tricade::interloper {

/// Why no puzzle at all can meet the request, if a glance shows it.
std::optional<QString> objectionTo(const PuzzleRequest& request);

/// Tells `onPuzzle` of each as it is found, for as long as `keepGoing`.
void generatePuzzles(const PuzzleRequest& request, const std::function<bool()>& keepGoing,
                     const std::function<void(const GeneratedPuzzle&)>& onPuzzle);

/// The seed's own puzzle, which is the same on any number of cores. Nothing if it was stopped first.
std::optional<GeneratedPuzzle> generatePuzzle(const PuzzleRequest& request,
                                              const std::function<bool()>& keepGoing);

} // namespace tricade::interloper
