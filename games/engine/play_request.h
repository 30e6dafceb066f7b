#pragma once

#include <QRandomGenerator>
#include <QString>

#include <memory>
#include <optional>

namespace tricade {

class SourceFile;

/// What a menu or `tricade play` asks for. The game settles what is left open, which gives a GameSetup, and
/// ignores what does not apply to it.
struct PlayRequest {
    /// Absolute. Empty for whatever the game's Play button starts.
    QString content;
    std::optional<int> chart;
    std::optional<QString> rules;
    /// Without one, each run draws its own.
    std::optional<std::uint64_t> seed;
    /// Where to take up a run that was left; see GameSession::checkpoint.
    std::optional<int> checkpoint;
    /// Whether a player who is new to the game may be eased in, rather than started at once.
    bool welcomesNewcomer = false;
    /// The content, if it has been read to tell what it is. It saves parsing it again.
    std::shared_ptr<const SourceFile> source;

    std::uint64_t seedForRun() const {
        // Short enough to read out to a friend.
        return seed ? *seed : QRandomGenerator::global()->bounded(1, 1'000'000);
    }
};

} // namespace tricade
