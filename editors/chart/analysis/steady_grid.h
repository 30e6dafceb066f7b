#pragma once

#include "editors/chart/analysis/pulse.h"

// Find grids of one tempo that onsets lie on.
namespace tricade::taptap {

inline constexpr double slowestFoundBpm = 60;
inline constexpr double fastestFoundBpm = 260;

struct SteadyGrid {
    double bpm = 0;
    /// In seconds.
    double beat = 0;

    double period() const { return 60 / bpm; }
};

/// The few tempos at which the onsets repeat most, to about half a percent.
std::vector<double> roughTempos(OnsetSpan onsets, std::size_t count);
/// The tempo close by on which the onsets lie most exactly.
double exactTempo(OnsetSpan onsets, double rough);
/// The grid of that tempo with the most weight on its beats.
SteadyGrid heaviestGrid(OnsetSpan onsets, double bpm);
/// Moved by up to a few hundredths of a second, onto the onsets near its half beats.
SteadyGrid movedOnto(OnsetSpan onsets, SteadyGrid grid);
/// The punch of the onsets at that part of every beat, added up.
double punchAt(OnsetSpan onsets, const SteadyGrid& grid, double part);

} // namespace tricade::taptap
