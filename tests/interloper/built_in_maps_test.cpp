#include "games/core/project.h"
#include "games/interloper/board_text.h"
#include "games/interloper/content.h"
#include "tests/support/suite.h"

#include <QSet>

namespace tricade::test {

using namespace interloper;

class BuiltInMapsTest : public QObject {
    Q_OBJECT

    static QString stateOf(const Game& game) {
        QString state = boardRows(game.board());
        for (const Mob& mob : game.board().mobs)
            state += QChar(game.board().indexOf(mob.cell));
        return state;
    }

    static std::vector<Move> movesOf(const Game& game) {
        std::vector<Move> moves;
        for (const Destination& choice : game.choices()) {
            if (choice.aims.isEmpty())
                moves.push_back({choice.cell});
            for (const Direction aim : choice.aims)
                moves.push_back({choice.cell, aim});
        }
        return moves;
    }

    /// By trying every move; 0 if there is no win within `limit` turns.
    static int fewestTurnsToWin(const Game& start, int limit) {
        std::vector<Game> level{start};
        QSet<QString> seen;
        for (int turn = 1; turn <= limit; ++turn) {
            std::vector<Game> next;
            for (const Game& game : level) {
                for (const Move& move : movesOf(game)) {
                    Game after = game;
                    after.play(move);
                    if (after.outcome() == Outcome::Won)
                        return turn;
                    if (const auto count = seen.size();
                        turn < limit && (seen << stateOf(after)).size() > count)
                        next.push_back(std::move(after));
                }
            }
            level = std::move(next);
        }
        return 0;
    }

private slots:
    void parIsTheShortestWin_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : Project::builtIn().files(Shelf::Maps))
            QTest::newRow(qPrintable(path)) << path;
    }

    void parIsTheShortestWin() {
        QFETCH(QString, path);
        const Puzzle puzzle = puzzleFor({path});
        QCOMPARE(puzzleProblems(puzzle).size(), 0U);
        QCOMPARE(fewestTurnsToWin(startGame(puzzle), puzzle.par.value_or(0)), puzzle.par.value_or(-1));
    }
};

TRICADE_TEST_SUITE(BuiltInMapsTest)

} // namespace tricade::test

#include "built_in_maps_test.moc"
