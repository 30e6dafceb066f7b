#pragma once

#include "games/knight/rules/run.h"

namespace tricade::knight {

/// To the rules any attack skips a sequence. This lets through only one that is meant to, so that a player
/// who is still swinging misses nothing. Times are in seconds.
class LinePacer {
public:
    enum class Wish { None, NextLine, Skip };

    /// True if the input is not for the rules.
    bool takes(const Input& input, const State& state, double now);
    /// Each is given once.
    Wish wish(const State& state, double now);

private:
    double m_lastPress = -1;
    /// Of a press that was made during the sequence.
    std::optional<double> m_heldSince;
    bool m_wantsNext = false;
};

} // namespace tricade::knight
