#include "games/taptap/rules/tally.h"

namespace tricade::taptap {
namespace {

constexpr int arcadePoints = 100;
constexpr int stepsToHeal = 5;

struct Worth {
    int points;
    int life;
};

/// In the order of Judgement. Life is in thousandths.
constexpr std::array<Worth, precisionJudgementNames.size()> precisionWorth{
    {{5, 8}, {4, 8}, {2, 4}, {0, 0}, {-6, -50}, {-12, -100}, {5, 8}, {0, -80}, {-6, -50}}};

void addArcade(Tally& tally, Judgement judgement) {
    if (judgement == Judgement::Hit) {
        tally.score += arcadePoints;
        ++tally.hits;
        ++tally.combo;
    } else if (judgement != Judgement::Held) {
        ++tally.misses;
        tally.combo = 0;
    }
}

void addPrecision(Tally& tally, Judgement judgement, const RuleVersion& rules) {
    Worth worth = precisionWorth[static_cast<std::size_t>(judgement)];
    tally.score += worth.points;
    if (judgement <= Judgement::Miss) {
        ++(judgement == Judgement::Miss ? tally.misses : tally.hits);
        tally.combo = judgement <= Judgement::Great ? tally.combo + 1 : 0;
    }
    if (worth.life < 0 && tally.life == fullLife)
        worth.life = std::min(worth.life, -rules.leastLossAtFullLife);
    if (worth.life < 0)
        tally.stepsUntilHealing = std::min(tally.stepsUntilHealing + stepsToHeal, rules.longestHealingDelay);
    else if (tally.stepsUntilHealing > 0)
        --tally.stepsUntilHealing;
    if (worth.life < 0 || tally.stepsUntilHealing == 0)
        tally.life = std::clamp(tally.life + worth.life, 0, fullLife);
}

} // namespace

void Tally::add(Judgement judgement, Scoring scoring, const RuleVersion& rules) {
    ++counts[static_cast<std::size_t>(judgement)];
    if (scoring == Scoring::Arcade)
        addArcade(*this, judgement);
    else
        addPrecision(*this, judgement, rules);
    maxCombo = std::max(maxCombo, combo);
}

int precisionPointsFor(Judgement judgement) {
    return precisionWorth[static_cast<std::size_t>(judgement)].points;
}

QString gradeFor(double percent) {
    constexpr std::array<std::pair<double, const char*>, 16> grades{{{100, "★★★★"},
                                                                     {99, "★★★"},
                                                                     {98, "★★"},
                                                                     {96, "★"},
                                                                     {94, "S+"},
                                                                     {92, "S"},
                                                                     {89, "S−"},
                                                                     {86, "A+"},
                                                                     {83, "A"},
                                                                     {80, "A−"},
                                                                     {76, "B+"},
                                                                     {72, "B"},
                                                                     {68, "B−"},
                                                                     {64, "C+"},
                                                                     {60, "C"},
                                                                     {55, "C−"}}};
    for (const auto& [least, name] : grades) {
        if (percent >= least)
            return QString::fromUtf8(name);
    }
    return "D";
}

} // namespace tricade::taptap
