#pragma once

#include "games/core/built_in_text.h"
#include "games/project/scores.h"

#include <map>
#include <tuple>

namespace tricade {

/// `make(values...)`, remembered, so that text which stays the same from frame to frame allocates nothing.
/// `make` is a lambda without captures; each has a memory of its own. A plain Tr::tr() needs none of this.
template <class Make, class... Values>
QString steadyText(Make make, const Values&... values) {
    static_assert(std::is_empty_v<Make>, "Pass what the text depends on as values");
    constexpr std::size_t mostRemembered = 512;
    static std::map<std::tuple<Values...>, QString> made;
    const std::tuple key(values...);
    if (const auto found = made.find(key); found != made.end())
        return found->second;
    if (made.size() == mostRemembered)
        made.clear();
    return made[key] = make(values...);
}

inline QString steadyNumber(qint64 number) {
    return steadyText([](qint64 value) { return QString::number(value); }, number);
}

inline QString steadyScore(std::optional<double> score, ScoreUnit unit = ScoreUnit::None) {
    return steadyText([](std::optional<double> value, ScoreUnit after) { return scoreText(value, after); },
                      score, unit);
}

inline QString steadyShownText(const QString& stored) {
    return steadyText([](const QString& text) { return shownText(text); }, stored);
}

} // namespace tricade
