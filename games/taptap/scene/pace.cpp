#include "games/taptap/scene/pace.h"

namespace tricade::taptap {

Pace::Pace(const Rules& earlier) : m_scores{0} {
    for (const Verdict& verdict : earlier.verdicts()) {
        if (concernsArrow(verdict.judgement))
            m_scores.push_back(verdict.scoreAfter);
    }
}

int Pace::leadOf(const Rules& rules) const {
    const std::vector<Verdict>& verdicts = rules.verdicts();
    const auto last = std::find_if(verdicts.rbegin(), verdicts.rend(),
                                   [](const Verdict& v) { return concernsArrow(v.judgement); });
    const std::size_t arrows = rules.tally().hits + rules.tally().count(Judgement::Miss);
    return last == verdicts.rend() ? 0 : last->scoreAfter - m_scores[std::min(arrows, m_scores.size() - 1)];
}

} // namespace tricade::taptap
