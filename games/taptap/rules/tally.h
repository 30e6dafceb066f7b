#pragma once

#include "games/core/outcome.h"
#include "games/taptap/rules/options.h"

namespace tricade::taptap {

enum class Judgement { Fantastic, Excellent, Great, Decent, WayOff, Miss, Held, Dropped, Mine, Hit, Stray };

/// Those of precision scoring. Classic and arcade scoring have Hit and Stray in place of the first five.
inline constexpr EnumNames<Judgement, 9> precisionJudgementNames{{{Judgement::Fantastic, "fantastic"},
                                                                  {Judgement::Excellent, "excellent"},
                                                                  {Judgement::Great, "great"},
                                                                  {Judgement::Decent, "decent"},
                                                                  {Judgement::WayOff, "way_off"},
                                                                  {Judgement::Miss, "miss"},
                                                                  {Judgement::Held, "held"},
                                                                  {Judgement::Dropped, "dropped"},
                                                                  {Judgement::Mine, "mine"}}};
inline constexpr std::array rowJudgements{Judgement::Fantastic, Judgement::Excellent, Judgement::Great,
                                          Judgement::Decent,    Judgement::WayOff,    Judgement::Miss};
inline constexpr std::size_t judgementCount = 11;

/// The widest error of each of the first five judgements, in real time.
inline constexpr std::array<Micros, 5> precisionWindows{Micros(23'000), Micros(44'500), Micros(103'500),
                                                        Micros(136'500), Micros(181'500)};
inline constexpr Micros arcadeWindow{135'000};
inline constexpr int missesToLose = 20;
inline constexpr int fullLife = 1000;
/// For each row, and for each hold or roll.
inline constexpr int bestPrecisionPoints = 5;

/// One judgement, as it happened.
struct Verdict {
    Micros time{};
    Judgement judgement = Judgement::Miss;
    /// A bit for each lane that it concerns.
    unsigned lanes = 0;
    /// In real time; negative is early. Only where a key was pressed for an arrow.
    std::optional<Micros> error;
    int scoreAfter = 0;
    /// Out of fullLife, under either scoring.
    int lifeAfter = 0;
    /// Under precision scoring, the row of arrows that it judges.
    std::optional<int> row;
};

/// How the arrows of one lane were hit.
struct LaneTally {
    int hits = 0;
    int misses = 0;
    Micros errorSum{};

    Micros meanError() const { return errorSum / std::max(1, hits); }
};

/// One player's score.
struct Tally {
    Outcome outcome = Outcome::Playing;
    int score = 0;
    int hits = 0;
    int misses = 0;
    int combo = 0;
    int maxCombo = 0;
    std::array<int, judgementCount> counts{};
    /// Precision only.
    int life = fullLife / 2;
    /// After a loss of life, how many good steps it takes before any comes back.
    int stepsUntilHealing = 0;

    int count(Judgement judgement) const { return counts[static_cast<std::size_t>(judgement)]; }
    void add(Judgement judgement, Scoring scoring, const RuleVersion& rules);
    /// Out of fullLife.
    int lifeUnder(Scoring scoring) const {
        return scoring == Scoring::Arcade ? std::max(0, missesToLose - misses) * fullLife / missesToLose
                                          : life;
    }
    bool hasFailed(Scoring scoring) const {
        return scoring == Scoring::Arcade ? misses >= missesToLose : life == 0;
    }
    bool operator==(const Tally&) const = default;
};

/// What precision scoring gives for one of its judgements.
int precisionPointsFor(Judgement judgement);

/// From "★★★★" at 100 percent down to "D".
QString gradeFor(double percent);

} // namespace tricade::taptap
