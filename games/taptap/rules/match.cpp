#include "games/taptap/rules/match.h"

#include "games/core/file_error.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/rules/classic_rules.h"
#include "games/taptap/rules/song_rules.h"

namespace tricade::taptap {
namespace {

int firstPlayableChart(const Song& song, const QString& file) {
    for (const Style style : {Style::Single, Style::Double}) {
        if (const auto chart = std::ranges::find(song.charts, style, &Chart::style);
            chart != song.charts.end())
            return static_cast<int>(chart - song.charts.begin());
    }
    throw FileError(file, Tr::tr("has no dance-single or dance-double chart to play"));
}

const Chart& requireChart(const Song& song, int index, const QString& file) {
    const QString place = Tr::tr("chart %1").arg(index);
    if (index < 0 || index >= std::ssize(song.charts))
        throw FileError(
            file, place,
            Tr::tr("there is no such chart: the song has %1, counted from 0").arg(song.charts.size()));
    const Chart& chart = song.charts[index];
    if (!chart.isPlayable())
        throw FileError(
            file, place,
            Tr::tr("is %1, and only dance-single and dance-double can be played").arg(chart.type));
    return chart;
}

} // namespace

Match::Match(ClassicLevel level) : m_options{.classic = level} {
    m_players.push_back(freshRules(0));
}

Match::Match(const Song& song, Options options, const QString& file) : m_options(options) {
    if (!m_options.chart)
        m_options.chart = firstPlayableChart(song, file);
    for (const auto& index : {m_options.chart, m_options.secondChart}) {
        if (!index)
            continue;
        m_charts.push_back(
            std::make_shared<const TimedChart>(song, requireChart(song, *index, file), m_options));
        if (m_options.secondChart && song.charts[*index].style() == Style::Double)
            throw FileError(file, Tr::tr("chart %1").arg(*index),
                            Tr::tr("is a double, which takes both pads and so one player"));
        m_players.push_back(freshRules(playerCount()));
    }
}

std::unique_ptr<Rules> Match::freshRules(int player) const {
    if (isClassic())
        return std::make_unique<ClassicRules>(m_options.classic);
    return std::make_unique<SongRules>(m_charts[player], m_options);
}

void Match::apply(const LaneEvent& event) {
    if (event.player >= playerCount() || static_cast<int>(event.button) >= rules(event.player).laneCount())
        return;
    m_inputs.insert(std::ranges::upper_bound(m_inputs, event.time, {}, &LaneEvent::time), event);
    std::unique_ptr<Rules>& rules = m_players[event.player];
    if (rules->canApply(event.time)) {
        rules->apply(event);
    } else {
        rules = freshRules(event.player);
        for (const LaneEvent& input : m_inputs) {
            if (input.player == event.player)
                rules->apply(input);
        }
    }
    // What falls due at the input's own instant waits, for more inputs may come with the same time.
    if (event.time <= m_time)
        rules->advanceTo(m_time);
}

void Match::advanceTo(Micros time) {
    m_time = std::max(m_time, time);
    for (const auto& rules : m_players)
        rules->advanceTo(m_time);
}

double Match::percent(int player) const {
    const int most = chart(player).mostPoints();
    return most == 0 ? 0 : 100.0 * rules(player).tally().score / most;
}

Outcome Match::outcome() const {
    const auto anybody = [&](Outcome outcome) {
        return std::ranges::any_of(m_players,
                                   [&](const auto& rules) { return rules->tally().outcome == outcome; });
    };
    return anybody(Outcome::Playing) ? Outcome::Playing
           : anybody(Outcome::Won)   ? Outcome::Won
                                     : Outcome::Lost;
}

Micros Match::time() const {
    Micros latest = Micros::min();
    for (const auto& rules : m_players)
        latest = std::max(latest, rules->endTime().value_or(m_time));
    return latest;
}

QString Match::contentHash() const {
    QStringList hashes;
    for (const auto& chart : m_charts)
        hashes << chart->hash();
    return hashes.join('+');
}

QString Match::stepsHash() const {
    QStringList hashes;
    for (const auto& chart : m_charts)
        hashes << chart->stepsHash();
    return hashes.join('+');
}

Match Match::inPrecision() const {
    Match precise;
    precise.m_options = m_options;
    precise.m_options.scoring = Scoring::Precision;
    precise.m_options.noFail = true;
    precise.m_charts = m_charts;
    for (int player = 0; player < playerCount(); ++player)
        precise.m_players.push_back(precise.freshRules(player));
    // A won game has ended by arcade's narrower window, so its last misses are still to come.
    runMatch(precise, m_inputs, outcome() == Outcome::Won ? std::nullopt : std::optional(time()));
    return precise;
}

QJsonObject Match::resultOf(int player) const {
    const Tally& tally = rules(player).tally();
    QJsonObject result{{"outcome", nameOf(outcomeNames, tally.outcome)},
                       {"score", tally.score},
                       {"hits", tally.hits},
                       {"misses", tally.misses},
                       {"max_combo", tally.maxCombo},
                       {"ms", toMillis(rules(player).endTime().value_or(m_time))}};
    if (m_options.scoring == Scoring::Precision) {
        QJsonObject judgements;
        for (const auto& [judgement, name] : precisionJudgementNames)
            judgements[name] = tally.count(judgement);
        result["judgements"] = judgements;
        result["percent"] = percent(player);
    }
    return result;
}

QJsonObject Match::result() const {
    QJsonObject result = resultOf(0);
    if (playerCount() > 1) {
        result["players"] = QJsonArray{resultOf(0), resultOf(1)};
        result["outcome"] = nameOf(outcomeNames, outcome());
        result["ms"] = toMillis(time());
    }
    return result;
}

std::vector<LaneEvent> inputsOf(const Replay& replay, const Match& match) {
    std::vector<LaneEvent> inputs = readButtonEvents(replay, laneNames);
    if (inputs.empty() && match.options().autoplay) {
        for (int player = 0; player < match.playerCount() && !match.isClassic(); ++player)
            std::ranges::copy(match.chart(player).perfectInputs(player), std::back_inserter(inputs));
        std::ranges::stable_sort(inputs, {}, &LaneEvent::time);
    }
    return inputs;
}

void runMatch(Match& match, const std::vector<LaneEvent>& inputs, std::optional<Micros> end) {
    const Micros last = inputs.empty() ? Micros::zero() : inputs.back().time;
    const Micros until = end.value_or(last + longestRunOn);
    for (const LaneEvent& input : inputs) {
        if (input.time <= until)
            match.apply(input);
    }
    match.advanceTo(until);
}

Song songOf(const Replay& replay) {
    const GameSetup& setup = replay.setup;
    return readSong(isIntact(setup.kept) ? setup.kept[mainContent] : setup.content,
                    readOptions(replay).rules().emptyTimingCounts ? EmptyTiming::Own : EmptyTiming::Songs);
}

Simulation simulate(const Replay& replay) {
    const Options options = readOptions(replay);
    const QString& file = replay.setup.content;
    Match match = file.isEmpty() ? Match(options.classic) : Match(songOf(replay), options, file);
    runMatch(match, inputsOf(replay, match), replay.end);
    return {match.result(), match.contentHash(), options.version};
}

} // namespace tricade::taptap
