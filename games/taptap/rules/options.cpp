#include "games/taptap/rules/options.h"

#include <climits>

namespace tricade::taptap {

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
            .mirror = fields.boolean("mirror", false),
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
    if (options.mirror)
        fields["mirror"] = true;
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
