#pragma once

#include "games/core/replay.h"
#include "games/taptap/rules/rule_versions.h"

namespace tricade::taptap {

inline constexpr auto gameId = "taptap";

/// The last four are those of a double's right pad.
enum class Lane { Left, Down, Up, Right, Left2, Down2, Up2, Right2 };
inline constexpr EnumNames<Lane, 8> laneNames{{{Lane::Left, "left"},
                                               {Lane::Down, "down"},
                                               {Lane::Up, "up"},
                                               {Lane::Right, "right"},
                                               {Lane::Left2, "left2"},
                                               {Lane::Down2, "down2"},
                                               {Lane::Up2, "up2"},
                                               {Lane::Right2, "right2"}}};

using LaneEvent = ButtonEvent<Lane>;

enum class ClassicLevel { Easy, Normal, Hard };
inline constexpr EnumNames<ClassicLevel, 3> classicLevelNames{
    {{ClassicLevel::Easy, "easy"}, {ClassicLevel::Normal, "normal"}, {ClassicLevel::Hard, "hard"}}};

enum class Scoring { Arcade, Precision };
inline constexpr EnumNames<Scoring, 2> scoringNames{
    {{Scoring::Arcade, "arcade"}, {Scoring::Precision, "precision"}}};

/// Sends each lane's notes to another.
enum class Turn { None, Mirror, Left, Right, Shuffle };
inline constexpr EnumNames<Turn, 5> turnNames{{{Turn::None, "none"},
                                               {Turn::Mirror, "mirror"},
                                               {Turn::Left, "left"},
                                               {Turn::Right, "right"},
                                               {Turn::Shuffle, "shuffle"}}};

inline constexpr double slowestRate = 0.5;
inline constexpr double fastestRate = 2;

/// Whatever changes a result. How the field looks is a preference, and not here.
struct Options {
    /// For a game with no song.
    ClassicLevel classic = ClassicLevel::Normal;
    /// Counts every chart in the file. Without it, the first single, or else the first double.
    std::optional<int> chart;
    /// With it there are two players.
    std::optional<int> secondChart;
    Scoring scoring = Scoring::Arcade;
    Turn turn = Turn::None;
    int shuffleSeed = 1;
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

/// For each of a chart's lanes, the one in which it is played.
std::vector<int> turnedLanes(const Options& options, int laneCount);

/// Throws FileError.
Options readOptions(const Replay& replay);
/// Only what applies to a song, or to Classic, and differs from the default.
QJsonObject writeOptions(const Options& options, bool classic);

} // namespace tricade::taptap
