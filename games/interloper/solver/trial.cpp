#include "games/interloper/solver/trial.h"

#include <QtConcurrentMap>

#include <numeric>

namespace tricade::interloper {
namespace {

struct BotGame {
    std::uint64_t number = 0;
    bool isWon = false;
    std::optional<QPoint> death;
    QSize boardSize;
    /// From turn 0; empty if the game was never played.
    std::vector<qint64> energyGained;
};

qint64 energyMadeBy(const Ledger& ledger) {
    qint64 made = 0;
    for (const Colour colour : {Colour::Red, Colour::Green}) {
        made += ledger.amount(Flow::Spawn, colour) + ledger.amount(Flow::BlankBonus, colour) -
                ledger.amount(Flow::Hit, colour) - ledger.amount(Flow::Contact, colour) -
                ledger.amount(Flow::Fizzle, colour);
    }
    return made;
}

void playOut(Game game, BotKind kind, BotGame& record, const std::function<bool()>& isWanted) {
    Bot bot(kind, game, record.number);
    TurnReport report;
    record.energyGained.push_back(0);
    while (!game.choices().empty() && std::ssize(record.energyGained) <= longestBotGame && isWanted()) {
        game.play(bot.choose(game), &report);
        record.energyGained.push_back(record.energyGained.back() + energyMadeBy(report.ledger));
    }
    record.isWon = game.outcome() == Outcome::Won;
    record.boardSize = game.board().size;
    if (!record.isWon && game.choices().empty())
        record.death = game.player().cell;
}

} // namespace

void Tally::add(const Tally& more) {
    games += more.games;
    wins += more.wins;
    boardSize = more.boardSize;
    deaths.insert(deaths.end(), more.deaths.begin(), more.deaths.end());
    std::ranges::transform(lengths, more.lengths, lengths.begin(), std::plus());
    std::ranges::transform(energyGained, more.energyGained, energyGained.begin(), std::plus());
}

int Tally::gamesReaching(int turn) const {
    return std::accumulate(lengths.begin() + turn, lengths.end(), 0);
}

int Tally::medianLength() const {
    int turn = 0;
    while (turn < longestBotGame && 2 * gamesReaching(turn + 1) > games)
        ++turn;
    return turn;
}

Tally playGames(const std::function<Game(std::uint64_t)>& newGame, BotKind bot, int games, int firstNumber,
                TrialProgress* progress) {
    std::vector<BotGame> records(games);
    for (int index = 0; index < games; ++index)
        records[index].number = firstNumber + index;
    const auto isWanted = [&] { return !progress || !progress->isCancelled; };
    QtConcurrent::blockingMap(records, [&](BotGame& record) {
        if (isWanted())
            playOut(newGame(record.number), bot, record, isWanted);
        if (progress)
            ++progress->games;
    });
    Tally tally;
    for (const BotGame& record : records) {
        if (record.energyGained.empty())
            continue;
        ++tally.games;
        tally.wins += static_cast<int>(record.isWon);
        ++tally.lengths[record.energyGained.size() - 1];
        tally.boardSize = record.boardSize;
        if (record.death)
            tally.deaths.push_back(*record.death);
        for (std::size_t turn = 0; turn < record.energyGained.size(); ++turn)
            tally.energyGained[turn] += record.energyGained[turn];
    }
    return tally;
}

} // namespace tricade::interloper
