#pragma once

#include "games/taptap/rules/rules.h"

namespace tricade::taptap {

/// An earlier run's score arrow by arrow, to measure the present one against.
class Pace {
public:
    explicit Pace(const Rules& earlier);

    /// Points ahead of the earlier run, at the last arrow that `rules` judged.
    int leadOf(const Rules& rules) const;

private:
    std::vector<int> m_scores;
};

/// True for the judgement of an arrow or a row, of which every run has the same number.
constexpr bool concernsArrow(Judgement judgement) {
    return judgement <= Judgement::Miss || judgement == Judgement::Hit;
}

} // namespace tricade::taptap
