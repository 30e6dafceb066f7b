#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/solver/difficulty.h"
#include "games/interloper/solver/explanation.h"
#include "games/interloper/solver/shortcuts.h"
#include "tests/interloper/random_rules.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QSet>

#include <mutex>

namespace tricade::test {

using namespace interloper;

class ExplanationTest : public QObject {
    Q_OBJECT

    /// Plays every sequence of exactly that many moves, and remembers nothing.
    static qint64 winsOfLength(const Game& game, int turns) {
        qint64 count = 0;
        for (const Move& move : game.legalMoves()) {
            Game next = game;
            next.play(move);
            count +=
                turns == 1 ? static_cast<int>(next.outcome() == Outcome::Won) : winsOfLength(next, turns - 1);
        }
        return count;
    }

    /// Their length and number; zeros if there is none within `most` turns.
    static std::pair<int, qint64> shortestWins(const Puzzle& puzzle, int most) {
        for (int turns = 1; turns <= most; ++turns) {
            if (const qint64 count = winsOfLength(startGame(puzzle), turns); count > 0)
                return {turns, count};
        }
        return {};
    }

    /// Done on the board's text, so as to share nothing with the solver. Nothing if the cell has no piece.
    static std::optional<Puzzle> withoutPieceAt(Puzzle puzzle, QPoint cell) {
        static const QRegularExpression parts(
            R"(^([.#]|[rg]\d*)(=[rg]|[D_O]\d+|[<>^v])?(B|[RG]\d+)?(@.*)?$)");
        QStringList rows = boardRows(puzzle.board).split('\n');
        QStringList words = rows[cell.y()].split(' ');
        QStringList found = parts.match(words[cell.x()]).capturedTexts().mid(1);
        found.resize(4);
        if (!found[2].isEmpty() || !found[1].isEmpty())
            found[found[2].isEmpty() ? 1 : 2].clear();
        else if (found[0][0].isLetter())
            found[0] = ".";
        else
            return std::nullopt;
        words[cell.x()] = found.join(QString());
        rows[cell.y()] = words.join(' ');
        puzzle.board = parseBoardText(rows.join('\n'), "a").board;
        return puzzle;
    }

    static QStringList plainNeeds(const Puzzle& puzzle, int turns) {
        QStringList needs;
        for (const Rule& rule : ruleTable()) {
            Puzzle lesser = puzzle;
            rule.set(lesser.mix.rules, 0);
            if (rule.kind == RuleKind::Switch && lesser != puzzle && shortestWins(lesser, turns).first == 0)
                needs << rule.id;
        }
        return needs;
    }

    static std::vector<QPoint> plainUnused(const Puzzle& puzzle, std::pair<int, qint64> wins) {
        std::vector<QPoint> unused;
        for (int index = 0; index < std::ssize(puzzle.board.tiles); ++index) {
            const auto lesser = withoutPieceAt(puzzle, puzzle.board.cellAt(index));
            if (lesser && shortestWins(*lesser, wins.first) == wins)
                unused.push_back(puzzle.board.cellAt(index));
        }
        return unused;
    }

    static Puzzle puzzleOf(const QString& text) { return parseBoardText(text, "test"); }

private slots:
    void agreesWithExhaustiveSearch() {
        constexpr int boardsWanted = 400;
        QSet<QString> everNeeded;
        int boards = 0;
        int withNewPieces = 0;
        for (std::uint64_t seed = 1; boards < boardsWanted; ++seed) {
            Random random(seed);
            Puzzle puzzle = randomPuzzle(random, 5);
            if (seed % 3 != 0)
                puzzle.mix = {};
            puzzle.goal = randomGoal(random, puzzle.board);
            const Game game = startGame(puzzle);
            const auto wins = game.legalMoves().size() > 9 ? std::pair<int, qint64>()
                                                           : shortestWins(puzzle, *puzzle.goal.turnLimit);
            // Wins in one move would crowd out the rest.
            if (wins.first < (seed % 8 == 0 ? 1 : 2))
                continue;
            ++boards;
            withNewPieces += static_cast<int>(!puzzle.board.devices.empty() || !puzzle.board.blocks.empty());

            const QByteArray text = boardText(puzzle).toUtf8();
            const Explanation found = explain(puzzle, *puzzle.goal.turnLimit);
            QVERIFY2(std::pair(found.wins.turns, found.wins.count) == wins, text);
            QVERIFY2(found.needs == plainNeeds(puzzle, wins.first), text);
            QVERIFY2(found.unused == plainUnused(puzzle, wins), text);
            everNeeded += QSet(found.needs->begin(), found.needs->end());

            const auto& listed = found.wins.listed;
            QVERIFY2(std::ssize(listed) == std::min<qint64>(wins.second, mostSolutionsListed), text);
            for (const std::vector<Move>& win : listed)
                QVERIFY2(interloper::wins(game, win) && std::ranges::count(listed, win) == 1, text);

            FirstMoves moves;
            for (const Move& move : game.legalMoves()) {
                Game next = game;
                next.play(move);
                int more = 0;
                bool stillWins = next.outcome() == Outcome::Won;
                while (!stillWins && more + 1 < *puzzle.goal.turnLimit)
                    stillWins = winsOfLength(next, ++more) > 0;
                moves.winning += static_cast<int>(stillWins);
                moves.onPar += static_cast<int>(stillWins && more + 1 == wins.first);
            }
            QVERIFY2(found.firstMoves->winning == moves.winning && found.firstMoves->onPar == moves.onPar,
                     text);
        }
        qInfo("%d of %d boards had blocks or devices", withNewPieces, boards);
        for (const char* id : {"capture", "gates", "plates", "pushing", "portals"})
            QVERIFY2(everNeeded.contains(id), id);
    }

    void aDetourIsHarderThanALongWalk() {
        // Staying, one step and two tempt as 1, 16 and 256.
        const Game corridor = startGame(puzzleOf("goal: cell\nflags: 6,0\n.@ . . . . . ."));
        QCOMPARE(chanceOfMove(corridor, {{2, 0}}), 0.9 * 256 / 273 + 0.1 / 3);
        const auto difficulty = [](const QString& text) {
            return explain(puzzleOf(text), 12).difficulty.value();
        };
        const double walk = difficulty(".@ . . ." + QString("\n. . . .").repeated(20));
        // The block is away from the flag, and has to be pushed onto the plate.
        const double detour = difficulty("goal: cell\nflags: 7,0\n._1 .B . . . .@ .D1 .");
        QVERIFY(walk < 2.5 && detour > walk + 0.5);
    }

    void whatThereWasNoTimeForIsMissing() {
        const Explanation found = explain(puzzleOf(".@\nr\n.\n."), 2, {[] { return false; }});
        QVERIFY(found.wins.verdict == Verdict::Unknown && !found.needs && !found.unused && !found.firstMoves);
    }

    void eachPartOfTheIntentHasItsShortcut() {
        const QString rows = "goal: cell\nflags: 3,0\n.@ . . .\n.O1 # # .O1";
        const auto shortcutsOf = [&](const QString& intent) {
            return findShortcuts(puzzleOf(intent + '\n' + rows), 2, {}).value();
        };
        QCOMPARE(shortcutsOf("").size(), 0U);
        VERIFY_CONTAINS(shortcutsOf("needs: portals").at(0).message, "does without the rule \"Portals\"");
        VERIFY_CONTAINS(shortcutsOf("one-solution: yes").at(0).message, "there are 4");
        const Shortcut around = shortcutsOf("must-use: 2,0").at(0);
        QVERIFY(wins(startGame(puzzleOf(rows)), around.moves) && around.moves.front().to != QPoint(2, 0));
        QCOMPARE(shortcutsOf("must-use: 3,0").size(), 0U);
        QCOMPARE(searchedProblems(puzzleOf("needs: portals\n" + rows)).at(0).severity, Severity::Warning);
    }

    void aWayRoundCountsUpToTheStatedPar() {
        const QString rows = "goal: cell\nflags: 5,0\nneeds: portals\n.@ .O1 . . .O1 .";
        QCOMPARE(findShortcuts(puzzleOf(rows), 2, {})->size(), 0U);
        QCOMPARE(findShortcuts(puzzleOf("par: 3\n" + rows), 2, {})->at(0).moves.size(), 3U);
    }

    void everySuggestedEditMeetsTheIntentInTheMap() {
        const Puzzle puzzle = puzzleOf("goal: cell\nflags: 3,0\nneeds: portals\n.@ . . .\n.O1 # # .O1");
        std::mutex mutex;
        std::vector<Mend> mends;
        findMends(puzzle, 2, {}, [&](const Mend& mend) {
            const std::scoped_lock lock(mutex);
            mends.push_back(mend);
        });
        QVERIFY(std::ranges::any_of(
            mends, [](const Mend& mend) { return mend.cell == QPoint(1, 0) && mend.content.tile.wall; }));
        for (const Mend& mend : mends) {
            tilemap::Map map = mapOfPuzzle(puzzle);
            paintContent(map, mend.cell, mend.content);
            const Puzzle mended = playablePuzzle(map, "a");
            QVERIFY(contentAt(mended.board, mend.cell) == mend.content);
            QCOMPARE(shortestWins(mended, 4).first, mend.turns);
            QVERIFY(plainNeeds(mended, mend.turns).contains("portals"));
        }
    }
};

TRICADE_TEST_SUITE(ExplanationTest)

} // namespace tricade::test

#include "explanation_test.moc"
