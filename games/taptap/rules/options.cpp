#include "games/taptap/rules/options.h"

#include "games/core/random.h"
#include "games/taptap/content/note.h"

#include <numeric>

#include <climits>

namespace tricade::taptap {

std::vector<int> turnedLanes(const Options& options, int laneCount) {
    constexpr std::array leftwards{1, 3, 0, 2};
    constexpr std::array rightwards{2, 0, 3, 1};
    std::vector<int> lanes(laneCount);
    std::iota(lanes.begin(), lanes.end(), 0);
    if (options.turn == Turn::Mirror)
        std::ranges::reverse(lanes);
    for (int lane = 0; lane < laneCount && (options.turn == Turn::Left || options.turn == Turn::Right);
         ++lane)
        lanes[lane] = lane / padLanes * padLanes +
                      (options.turn == Turn::Left ? leftwards : rightwards)[lane % padLanes];
    // Within each pad, since a double shuffled across both has jumps that no legs can span.
    for (Random random(options.shuffleSeed);
         options.turn == Turn::Shuffle && std::ranges::is_sorted(lanes);) {
        for (int lane = 0; lane < laneCount; ++lane)
            std::swap(lanes[lane], lanes[lane - random.below(lane % padLanes + 1)]);
    }
    return lanes;
}

Options readOptions(const Replay& replay) {
    const JsonFields fields = replay.optionFields();
    const auto index = [&](const QString& key) {
        return fields.has(key) ? std::optional(fields.integer(key, 0, INT_MAX)) : std::nullopt;
    };
    const auto time = [&](const QString& key) {
        const double limit = toMillis(longestReplay);
        return fields.has(key) ? std::optional(fromMillis(fields.number(key, -limit, limit))) : std::nullopt;
    };
    return {.classic = fields.choice("classic", classicLevelNames, ClassicLevel::Normal),
            .chart = index("chart"),
            .secondChart = index("second_chart"),
            .scoring = fields.choice("scoring", scoringNames, Scoring::Arcade),
            .turn =
                fields.choice("turn", turnNames, fields.boolean("mirror", false) ? Turn::Mirror : Turn::None),
            .shuffleSeed = fields.integer("shuffle_seed", 0, INT_MAX, 1),
            .noFail = fields.boolean("no_fail", false),
            .autoplay = fields.boolean("autoplay", false),
            .rate = fields.number("rate", slowestRate, fastestRate, 1),
            .from = time("from_ms"),
            .until = time("until_ms"),
            .version = std::min(replay.rulesVersion.value_or(rulesVersion), rulesVersion)};
}

QJsonObject writeOptions(const Options& options, bool classic) {
    if (classic)
        return {{"classic", nameOf(classicLevelNames, options.classic)}};
    QJsonObject fields{{"scoring", nameOf(scoringNames, options.scoring)}};
    if (options.chart)
        fields["chart"] = *options.chart;
    if (options.secondChart)
        fields["second_chart"] = *options.secondChart;
    if (options.turn == Turn::Mirror)
        fields["mirror"] = true;
    else if (options.turn != Turn::None)
        fields["turn"] = nameOf(turnNames, options.turn);
    if (options.turn == Turn::Shuffle)
        fields["shuffle_seed"] = options.shuffleSeed;
    if (options.noFail)
        fields["no_fail"] = true;
    if (options.autoplay)
        fields["autoplay"] = true;
    if (options.rate != 1)
        fields["rate"] = options.rate;
    if (options.from)
        fields["from_ms"] = toMillis(*options.from);
    if (options.until)
        fields["until_ms"] = toMillis(*options.until);
    return fields;
}

} // namespace tricade::taptap
