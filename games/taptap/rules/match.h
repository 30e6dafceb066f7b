#pragma once

#include "games/taptap/rules/rules.h"
#include "games/taptap/rules/timed_chart.h"

#include <memory>

namespace tricade::taptap {

/// A whole game, of one or two players, with the inputs that it has had. The window and `simulate` both run
/// one.
class Match {
public:
    explicit Match(ClassicLevel level);
    /// Throws FileError, naming `file`, if the options ask for a chart that cannot be played.
    Match(const Song& song, Options options, const QString& file);

    /// An input may be older than the last advanceTo(): the game then turns out as if it had come in time.
    void apply(const LaneEvent& event);
    void advanceTo(Micros time);

    /// With the chart filled in.
    const Options& options() const { return m_options; }
    bool isClassic() const { return m_charts.empty(); }
    int playerCount() const { return static_cast<int>(m_players.size()); }
    const Rules& rules(int player) const { return *m_players[player]; }
    /// Not in Classic.
    const TimedChart& chart(int player) const { return *m_charts[player]; }
    const std::vector<LaneEvent>& inputs() const { return m_inputs; }
    /// The score as a percentage of the most possible, for precision scoring.
    double percent(int player) const;

    /// Won if anybody won.
    Outcome outcome() const;
    /// When it ended, or else how far it has come.
    Micros time() const;
    QString contentHash() const;
    /// What its scores belong to; empty for Classic.
    QString stepsHash() const;
    /// The same inputs, as far as they went, under precision scoring and with no failing. Not for Classic.
    Match inPrecision() const;
    /// The fields that `simulate` prints.
    QJsonObject result() const;
    QJsonObject resultOf(int player) const;

private:
    Match() = default;

    std::unique_ptr<Rules> freshRules(int player) const;

    Options m_options;
    std::vector<std::shared_ptr<const TimedChart>> m_charts;
    std::vector<std::unique_ptr<Rules>> m_players;
    std::vector<LaneEvent> m_inputs;
    Micros m_time = -longestReplay;
};

/// The replay's inputs, or a perfect game's if it is of autoplay and has none. Throws FileError.
std::vector<LaneEvent> inputsOf(const Replay& replay, const Match& match);

/// Runs the inputs through the match until it ends, or until `end`.
void runMatch(Match& match, const std::vector<LaneEvent>& inputs, std::optional<Micros> end);

/// The profile's copy if the replay has one. Throws FileError.
Song songOf(const Replay& replay);

/// Throws FileError.
Simulation simulate(const Replay& replay);

} // namespace tricade::taptap
