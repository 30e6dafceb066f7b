#pragma once

#include "games/core/replay.h"
#include "games/taptap/rules/rule_versions.h"

namespace tricade::taptap {

inline constexpr auto gameId = "taptap";

enum class Lane { Left, Down, Up, Right };
inline constexpr EnumNames<Lane, 4> laneNames{
    {{Lane::Left, "left"}, {Lane::Down, "down"}, {Lane::Up, "up"}, {Lane::Right, "right"}}};

using LaneEvent = ButtonEvent<Lane>;

enum class ClassicLevel { Easy, Normal, Hard };
inline constexpr EnumNames<ClassicLevel, 3> classicLevelNames{
    {{ClassicLevel::Easy, "easy"}, {ClassicLevel::Normal, "normal"}, {ClassicLevel::Hard, "hard"}}};

enum class Scoring { Arcade, Precision };
inline constexpr EnumNames<Scoring, 2> scoringNames{
    {{Scoring::Arcade, "arcade"}, {Scoring::Precision, "precision"}}};

inline constexpr double slowestRate = 0.5;
inline constexpr double fastestRate = 2;

/// Whatever changes a result. How the field looks is a preference, and not here.
struct Options {
    /// For a game with no song.
    ClassicLevel classic = ClassicLevel::Normal;
    /// Counts every chart in the file. Without it, the first dance-single chart.
    std::optional<int> chart;
    /// With it there are two players.
    std::optional<int> secondChart;
    Scoring scoring = Scoring::Arcade;
    bool mirror = false;
    bool noFail = false;
    bool autoplay = false;
    /// Song time per real time. The windows keep their real length.
    double rate = 1;
    /// Only the notes from this song time on, and before that one, are played.
    std::optional<Micros> from;
    std::optional<Micros> until;
    /// Older than the newest only for a replay.
    int version = rulesVersion;

    const RuleVersion& rules() const { return ruleVersions[version - 1]; }
    bool operator==(const Options&) const = default;
};

/// Throws FileError.
Options readOptions(const Replay& replay);
/// Only what applies to a song, or to Classic, and differs from the default.
QJsonObject writeOptions(const Options& options, bool classic);

} // namespace tricade::taptap
