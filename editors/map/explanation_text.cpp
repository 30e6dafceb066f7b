#include "editors/map/explanation_text.h"

#include "games/core/tr.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/solver/difficulty.h"

namespace tricade::interloper {

QString difficultyText(double difficulty) {
    return Tr::tr("Difficulty %L1 of %2").arg(difficulty, 0, 'f', 1).arg(hardestDifficulty);
}

QString ruleNames(const QStringList& ids) {
    QStringList names;
    std::ranges::transform(rulesNamed(ids), std::back_inserter(names), &Rule::name);
    return names.join(", ");
}

QString explanationText(const Explanation& explanation) {
    const ShortestWins& wins = explanation.wins;
    if (wins.verdict != Verdict::Solved)
        return Tr::tr("The map has too many positions to explain.");
    QStringList parts{wins.count > mostSolutionsListed
                          ? Tr::tr("Over %L1 shortest solutions").arg(mostSolutionsListed)
                          : Tr::tr("%n shortest solution(s)", nullptr, static_cast<int>(wins.count))};
    if (explanation.difficulty)
        parts << difficultyText(*explanation.difficulty);
    if (const auto& moves = explanation.firstMoves) {
        parts << (moves->undecided == 0
                      ? Tr::tr("First moves that still win: %1 of %2, %3 in the fewest turns")
                      : Tr::tr("First moves that still win: at least %1 of %2, %3 in the fewest turns"))
                     .arg(moves->winning)
                     .arg(moves->legal)
                     .arg(moves->onPar);
    }
    if (const auto& unused = explanation.unused)
        parts << (unused->empty() ? Tr::tr("Every piece matters")
                                  : Tr::tr("%n idle piece(s), dimmed, would not be missed", nullptr,
                                           static_cast<int>(unused->size())));
    if (const auto& needs = explanation.needs)
        parts << (needs->isEmpty() ? Tr::tr("Needs no particular rule")
                                   : Tr::tr("Needs: %1").arg(ruleNames(*needs)));
    if (!explanation.firstMoves || !explanation.unused || !explanation.needs)
        parts << Tr::tr("The rest took too long to find");
    return parts.join(" · ");
}

} // namespace tricade::interloper
