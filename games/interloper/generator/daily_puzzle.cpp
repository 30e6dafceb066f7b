#include "games/interloper/generator/daily_puzzle.h"

#include "games/interloper/generator/puzzle_generator.h"

namespace tricade::interloper {
namespace {

struct Weekday {
    int par;
    const char* need;
    const char* hint;
};

/// Players compare results, so a change here or in the generator gives them different puzzles until all
/// upgrade.
constexpr std::array<Weekday, 7> week{{
    {4, "passes-friends",
     QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it goes through a friend.")},
    {5, "fires-at-enemies",
     QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it takes a shot at an enemy.")},
    {5, "capture", QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it takes a capture.")},
    {5, "gates", QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it needs a gate.")},
    {6, "portals", QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it needs the portals.")},
    {6, "pushing", QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it takes a push.")},
    {6, "capture", QT_TRANSLATE_NOOP("Content", "There is one way to make par, and it takes a capture.")},
}};

} // namespace

GeneratedPuzzle dailyPuzzle(QDate date) {
    const Weekday& day = week[date.dayOfWeek() - 1];
    GeneratedPuzzle found = generatePuzzle({.size = {5, 5},
                                            .par = day.par,
                                            .needs = {day.need},
                                            .seed = static_cast<std::uint64_t>(date.toJulianDay()),
                                            .positionsForOneBoard = 1200},
                                           [] { return true; })
                                .value();
    found.puzzle.title = date.toString(Qt::ISODate);
    found.puzzle.hint = day.hint;
    return found;
}

} // namespace tricade::interloper
