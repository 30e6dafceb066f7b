#pragma once

#include "games/core/content_store.h"
#include "games/core/json.h"
#include "games/core/time.h"

#include <algorithm>
#include <cstdint>

namespace tricade {

/// How long a real-time game runs on after its last input before `simulate` calls it still playing.
inline constexpr Micros longestRunOn = std::chrono::minutes(10);

/// The furthest a replay's times may lie from zero.
inline constexpr Micros longestReplay = std::chrono::hours(24);
/// A replay's JSON holds no larger number exactly.
inline constexpr qint64 highestSeed = qint64{1} << 53;

/// What to play, with nothing left open, as a replay stores it. Each game reads `options` into a type of its
/// own.
struct GameSetup {
    /// An absolute path; empty for the game's classic or generated content.
    QString content;
    std::uint64_t seed = 1;
    QJsonObject options;
    /// The content as it was when it was played. While these are intact, they are read in its place.
    KeptFiles kept;
};

/// A replay file, as docs/command-line.md describes it.
struct Replay {
    /// Where it was read from, for messages.
    QString path;
    QString game;
    GameSetup setup;
    QJsonArray inputs;
    std::optional<Micros> end;

    // Only recorded replays have these.
    QString contentHash;
    std::optional<int> rulesVersion;
    QJsonObject result;

    JsonFields optionFields() const { return {setup.options, path, "options"}; }
    std::vector<JsonFields> inputFields() const {
        return JsonFields({{"inputs", inputs}}, path).objects("inputs");
    }
};

/// What running a replay's inputs through today's rules and content gives.
struct Simulation {
    /// `outcome` and the game's own fields.
    QJsonObject result;
    QString contentHash;
    int rulesVersion = 1;
};

Replay readReplay(const QString& path);
void writeReplay(const Replay& replay, const QString& path);

/// How a replay's content, rules or result differ from when it was recorded; empty if they do not.
QStringList replayWarnings(const Replay& replay, const Simulation& simulation);

/// Throws FileError unless the content that was loaded for a replay is the one that it was recorded on.
void requireRecordedContent(const Replay& replay, const QString& loadedHash);

/// A press or release in a real-time game.
template <class Button>
struct ButtonEvent {
    Micros time{};
    Button button{};
    bool pressed = true;
    /// From 0.
    int player = 0;

    bool operator==(const ButtonEvent&) const = default;
};

/// The inputs in order of time; those of one instant keep the file's order.
template <class Button, std::size_t Count>
std::vector<ButtonEvent<Button>> readButtonEvents(const Replay& replay,
                                                  const EnumNames<Button, Count>& names) {
    std::vector<ButtonEvent<Button>> events;
    for (const JsonFields& input : replay.inputFields()) {
        const bool pressed = input.has("press");
        if (pressed == input.has("release"))
            input.fail({}, Tr::tr("needs either \"press\" or \"release\""));
        events.push_back({fromMillis(input.number("ms", -toMillis(longestReplay), toMillis(longestReplay))),
                          input.choice(pressed ? "press" : "release", names), pressed,
                          input.integer("player", 0, 1, 0)});
    }
    std::ranges::stable_sort(events, {}, &ButtonEvent<Button>::time);
    return events;
}

template <class Button, std::size_t Count>
QJsonArray writeButtonEvents(const std::vector<ButtonEvent<Button>>& events,
                             const EnumNames<Button, Count>& names) {
    QJsonArray inputs;
    for (const auto& event : events) {
        QJsonObject input{{"ms", toMillis(event.time)},
                          {event.pressed ? "press" : "release", nameOf(names, event.button)}};
        if (event.player != 0)
            input["player"] = event.player;
        inputs.append(input);
    }
    return inputs;
}

} // namespace tricade
