#pragma once

#include "games/interloper/solver/bots.h"

#include <atomic>
#include <functional>

namespace tricade::interloper {

/// A game that has not ended by then counts as neither won nor lost.
inline constexpr int longestBotGame = 200;

/// What many games by one bot came to.
struct Tally {
    int games = 0;
    int wins = 0;
    /// How many games ended after each number of turns, from 0 to longestBotGame.
    std::vector<int> lengths = std::vector<int>(longestBotGame + 1);
    QSize boardSize;
    /// Where each lost or stuck game ended.
    std::vector<QPoint> deaths;
    /// For each turn, the energy gained since the start, both colours together, summed over the games that
    /// lasted that long.
    std::vector<qint64> energyGained = std::vector<qint64>(longestBotGame + 1);

    void add(const Tally& more);
    int gamesReaching(int turn) const;
    int medianLength() const;
    bool operator==(const Tally&) const = default;
};

struct TrialProgress {
    std::atomic<int> games = 0;
    std::atomic<bool> isCancelled = false;
};

/// Plays that many games on all cores, with the same result however many those are. `newGame` is called
/// from many threads.
Tally playGames(const std::function<Game(std::uint64_t number)>& newGame, BotKind bot, int games,
                int firstNumber = 1, TrialProgress* progress = nullptr);

} // namespace tricade::interloper
