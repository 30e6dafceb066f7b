#include "games/taptap/rules/performance.h"

namespace tricade::taptap {
namespace {

double roundedDown(double percent) {
    return std::floor(std::max(0.0, percent) * 100 + 1e-6) / 100;
}

ErrorSpread spreadOf(const std::vector<Verdict>& verdicts) {
    int hits = 0;
    double sum = 0;
    double squares = 0;
    for (const Verdict& verdict : verdicts) {
        if (verdict.error) {
            ++hits;
            sum += toMillis(*verdict.error);
            squares += std::pow(toMillis(*verdict.error), 2);
        }
    }
    const double mean = sum / std::max(1, hits);
    return {hits, fromMillis(mean),
            fromMillis(std::sqrt(std::max(0.0, squares / std::max(1, hits) - mean * mean)))};
}

} // namespace

Lamp comboLampOf(const Tally& tally, Scoring scoring) {
    using enum Judgement;
    if (tally.misses + tally.count(Decent) + tally.count(WayOff) + tally.count(Dropped) > 0)
        return Lamp::Cleared;
    return scoring == Scoring::Arcade || tally.count(Great) > 0 ? Lamp::FullCombo
           : tally.count(Excellent) > 0                         ? Lamp::FullExcellent
                                                                : Lamp::FullFantastic;
}

Lamp lampOf(const QJsonObject& result) {
    const auto outcome = fromName(outcomeNames, result.value("outcome").toString());
    if (outcome != Outcome::Won)
        return outcome == Outcome::Lost ? Lamp::Failed : Lamp::None;
    if (result.value("hits").toInt() == 0)
        return Lamp::Cleared;
    Tally tally{.misses = result.value("misses").toInt() > 0 ? 1 : 0};
    const QJsonObject counts = result.value("judgements").toObject();
    for (const auto& [judgement, name] : precisionJudgementNames)
        tally.counts[static_cast<std::size_t>(judgement)] = counts.value(name).toInt() > 0 ? 1 : 0;

    return comboLampOf(tally, counts.isEmpty() ? Scoring::Arcade : Scoring::Precision);
}

QString gradeOf(const QJsonObject& result) {
    if (const Lamp lamp = lampOf(result); lamp <= Lamp::Failed)
        return lamp == Lamp::Failed ? "F" : "";
    const double hits = result.value("hits").toDouble();
    return gradeFor(result.value("percent").toDouble(
        100 * hits / std::max(1.0, hits + result.value("misses").toDouble())));
}

bool ranOutOfLife(const Rules& rules) {
    return std::ranges::count(rules.verdicts(), 0, &Verdict::lifeAfter) > 0;
}

double shownScore(const Match& match, int player) {
    return match.options().scoring == Scoring::Arcade ? match.rules(player).tally().score
                                                      : roundedDown(match.percent(player));
}

bool ErrorSpread::isTelling() const {
    constexpr int fewestHits = 30;
    constexpr std::chrono::milliseconds smallest(3);
    return hits >= fewestHits && abs(mean) >= smallest && abs(mean) > 2 * deviation / std::sqrt(hits);
}

Performance::Performance(const Match& match, int player)
    : tally(match.rules(player).tally()), scoring(match.options().scoring), score(shownScore(match, player)),
      grade(match.isClassic() ? QString() : gradeOf(match.resultOf(player))),
      lamp(lampOf(match.resultOf(player))), fromSeconds(toSeconds(match.options().from.value_or(Micros()))),
      untilSeconds(
          std::max(fromSeconds + 1, toSeconds(match.isClassic() ? match.time() : match.chart(player).end))) {
    life.emplace_back(fromSeconds, 1.0 * Tally().lifeUnder(scoring) / fullLife);
    for (const Verdict& verdict : match.rules(player).verdicts()) {
        life.emplace_back(toSeconds(verdict.time), life.back().y());
        life.emplace_back(toSeconds(verdict.time), 1.0 * verdict.lifeAfter / fullLife);
    }
    if (lamp == Lamp::Cleared && ranOutOfLife(match.rules(player)))
        lamp = Lamp::None;

    const auto rejudged =
        scoring == Scoring::Arcade && !match.isClassic() ? std::optional(match.inPrecision()) : std::nullopt;
    const Match& judged = rejudged ? *rejudged : match;
    precise = judged.rules(player).tally();
    verdicts = judged.rules(player).verdicts();
    lanes = judged.rules(player).laneTallies();
    spread = spreadOf(verdicts);
    if (match.isClassic())
        return;

    const TimedChart& chart = match.chart(player);
    percent = roundedDown(judged.percent(player));
    flawless = static_cast<int>(std::ranges::count_if(verdicts, [](const Verdict& verdict) {
        return verdict.error && abs(*verdict.error) <= flawlessWindow;
    }));
    holds = chart.holds;
    mines = chart.mines;
    density = chart.density(static_cast<int>(std::clamp(untilSeconds / 1.5, 1.0, 96.0)));
    using enum Judgement;
    const double points = 0.5 * flawless + 3.0 * precise.count(Fantastic) + 2.0 * precise.count(Excellent) +
                          precise.count(Great) + precise.count(Held) - precise.count(Mine);
    exPercent =
        roundedDown(100 * points / std::max(1.0, 3.5 * static_cast<double>(chart.rows.size()) + holds));
}

} // namespace tricade::taptap
