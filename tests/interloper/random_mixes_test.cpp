#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/solver/bots.h"
#include "tests/interloper/random_rules.h"
#include "tests/support/suite.h"

#include <QSet>

namespace tricade::test {

using namespace interloper;

/// What must hold whatever the rules are.
class RandomMixesTest : public QObject {
    Q_OBJECT

    static Energy afterFlows(const Energy& before, const Ledger& ledger, Colour colour) {
        const auto by = [&](Flow flow) { return ledger.amount(flow, colour); };
        return {before.tiles - by(Flow::PickUp) + by(Flow::Lay) + by(Flow::Capture) + by(Flow::BlankBonus),
                before.mobs + by(Flow::Fire) + by(Flow::Spawn) - by(Flow::Hit) - by(Flow::Contact) -
                    by(Flow::Capture),
                before.held + by(Flow::PickUp) - by(Flow::Lay) - by(Flow::Fire) - by(Flow::Fizzle)};
    }

    static bool isAllowed(Flow flow, const Rules& rules) {
        switch (flow) {
        case Flow::Lay: return rules.dropLaysTile;
        case Flow::Fire:
        case Flow::Fizzle: return !rules.dropLaysTile;
        case Flow::Hit: return rules.firesAtEnemies;
        case Flow::Contact: return rules.contactCancels;
        case Flow::Capture: return rules.capture;
        case Flow::BlankBonus: return rules.capture && rules.blankWorthInCapture > 0;
        default: return rules.trading != Trading::Never;
        }
    }

    static bool isSound(const Board& board) {
        QSet<QPoint> taken;
        for (const Player* player : board.players()) {
            taken << player->cell;
            if (board.at(player->cell).wall || player->held < 0 || player->isGray() != (player->held == 0))
                return false;
        }
        for (const Mob& mob : board.mobs) {
            taken << mob.cell;
            if (mob.size < 1 || !board.at(mob.cell).admits(mob.colour))
                return false;
        }
        for (const QPoint block : board.blocks) {
            taken << block;
            if (board.at(block).wall)
                return false;
        }
        return taken.size() == board.players().size() + std::ssize(board.mobs) + std::ssize(board.blocks) &&
               std::ranges::all_of(board.tiles, [](const interloper::Tile& tile) {
                   return (tile.worth > 0) == (tile.colour != Colour::None);
               });
    }

private slots:
    void everyTurnIsSoundAndAccountedFor() {
        std::array<int, flowCount> uses{};
        for (std::uint64_t seed = 1; seed <= 3000; ++seed) {
            Random random(seed);
            Puzzle puzzle = randomPuzzle(random, 9);
            puzzle.goal.kind = GoalKind::None;
            if (seed % 4 == 0)
                addRival(puzzle);
            const QByteArray story = boardText(puzzle).toUtf8();
            Game game = startGame(puzzle);
            Bot bot(BotKind::Random, game, seed);
            while (!game.choices().empty() && game.turns() < 30) {
                const Board before = game.board();
                TurnReport report;
                QVERIFY2(game.play(bot.choose(game), &report), story);
                QVERIFY2(isSound(game.board()), story);
                for (const Colour colour : {Colour::Red, Colour::Green}) {
                    QVERIFY2(energyOf(game.board(), colour) ==
                                 afterFlows(energyOf(before, colour), report.ledger, colour),
                             story);
                    for (int flow = 0; flow < flowCount; ++flow) {
                        const int amount = report.ledger.amount(static_cast<Flow>(flow), colour);
                        QVERIFY2(amount == 0 ||
                                     (amount > 0 && isAllowed(static_cast<Flow>(flow), game.rules())),
                                 story);
                        uses[flow] += amount;
                    }
                }
            }
        }
        QVERIFY(std::ranges::min(uses) > 0);
    }

    void everyMixSurvivesBeingWrittenDown() {
        Random random(5);
        for (int run = 0; run < 200; ++run) {
            const Puzzle puzzle = randomPuzzle(random, 6);
            QVERIFY(parseBoardText(boardText(puzzle), "a") == puzzle);
            QVERIFY(parseRuleFile(serializeRuleFile({"A", puzzle.mix}), "a").mix == puzzle.mix);
        }
    }
};

TRICADE_TEST_SUITE(RandomMixesTest)

} // namespace tricade::test

#include "random_mixes_test.moc"
