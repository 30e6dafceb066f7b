#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/rules/simulation.h"
#include "games/tilemap/map_file.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace tricade::test {

using namespace interloper;

class ContentTest : public QObject {
    Q_OBJECT

    static constexpr auto sampleText =
        "title: A <b> & C\nrules: 74ac27e\ngoal: clear\nturn-limit: 9\npar: 4\n"
        ". r .@r2 . g12\n. r6R7 gG2 # .R1\n";

    QString simulated(const QByteArray& inputs) const {
        writeFile(m_dir.filePath("a.board"), ".@ r .\n. . .\n. . .");
        const Replay replay{.path = "run.json",
                            .setup = {m_dir.filePath("a.board")},
                            .inputs = QJsonDocument::fromJson(inputs).array()};
        QString board;
        const QString error = errorOf([&] { board = simulate(replay).result["board"].toString(); });
        return error + board;
    }

    QTemporaryDir m_dir;

private slots:
    void textReadsAsWritten() {
        const Puzzle puzzle = parseBoardText(sampleText, "a");
        QCOMPARE(puzzle.board.size, QSize(5, 2));
        QVERIFY((*puzzle.board.player == Player{{2, 0}, Colour::Red, 2}));
        QVERIFY((puzzle.board.at({4, 0}) == interloper::Tile{Colour::Green, false, 12} &&
                 puzzle.board.at({3, 1}).wall));
        QVERIFY((puzzle.board.mobs.front() == Mob{{1, 1}, Colour::Red, 7, 1}));
        QCOMPARE(boardText(puzzle), sampleText);
    }

    void spacingAndEncodingDoNotMatter() {
        writeFile(m_dir.filePath("b.board"),
                  "\xEF\xBB\xBF\r\n Goal :  NONE \r\n\r\n .@\t r   g \r\n. . #\r\n\r\n");
        QCOMPARE(boardText(puzzleFor({m_dir.filePath("b.board")})),
                 "title: b\nrules: standard\ngoal: none\n.@ r g\n. . #\n");
    }

    void badTextNamesTheLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("ragged") << ". .@\n. . ."
                                << "line 2: this row has 3 cells, but the first has 2";
        QTest::newRow("cell") << ".@ x"
                              << "line 1: \"x\" at (1, 0) is not a cell";
        QTest::newRow("zero") << ".@ r0"
                              << "from 1 to 9999";
        QTest::newRow("huge") << ".@ .R99999999999"
                              << "from 1 to 9999";
        QTest::newRow("two players") << ".@ .@"
                                     << "second player at (1, 0)";
        QTest::newRow("rules") << "rules: chess\n.@"
                               << "\"chess\" is not one of the rule sets";
        QTest::newRow("setting") << "gaol: none\n.@"
                                 << "\"gaol\" is not one of the settings";
        QTest::newRow("empty") << "goal: none\n"
                               << "holds no board";
        QTest::newRow("no start") << ". ."
                                  << "There is no start";
        QTest::newRow("wrong colour") << ".@ rG1"
                                      << "The mob at (1, 0) stands on a tile of the other colour";
        QTest::newRow("rule out of range") << "rules: standard, gray-walk=0\n.@"
                                           << "line 1: gray-walk: must be a whole number from 1 to 12";
        QTest::newRow("flag outside") << "goal: cell\nflags: 2 , 0\n.@ ."
                                      << "line 2: (2, 0) is outside the board";
        QTest::newRow("pattern") << "pattern: 0,0\n.@"
                                 << "\"0,0\" is not a place such as 3,4=r";
        QTest::newRow("second start") << "second-start: 0,0\n.@ ."
                                      << "The second start at (0, 0) must be on a free blank";
        QTest::newRow("mob with no size") << ".@ .R"
                                          << "\".R\" at (1, 0) is not a cell";
        QTest::newRow("too many cells")
            << QString(". ").repeated(4096 * 4096 + 1) << "over the limit of 16777216 cells";
        QTest::newRow("wall") << "#@ ."
                              << "The start at (0, 0) is on a wall";
    }

    void badTextNamesTheLineAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        writeFile(m_dir.filePath("bad.board"), text.toUtf8());
        const QString error = errorOf([&] { puzzleFor({m_dir.filePath("bad.board")}); });
        VERIFY_CONTAINS(error, "bad.board: ");
        VERIFY_CONTAINS(error, message);
    }

    void aBoardSurvivesEveryFormat() {
        writeFile(m_dir.filePath("c.board"), sampleText);
        QString from = m_dir.filePath("c.board");
        for (const char* name : {"c.tmx", "elsewhere/c.tmj", "d.board"}) {
            const tilemap::Map map = readAnyMap(from);
            from = m_dir.filePath(name);
            QCOMPARE(lossesAt(map, from), QStringList());
            writeAnyMap(map, from);
            QVERIFY(!readFile(from).contains(":/"));
            QCOMPARE(checkMap(readAnyMap(from)).size(), 0U);
        }
        QCOMPARE(readFile(from), sampleText);
    }

    void flagsAndPatternsSurviveEveryFormat() {
        Puzzle puzzle = parseBoardText(".@ . r", "a");
        puzzle.goal = {GoalKind::Pattern, {{1, 0}}, {{{1, 0}, Colour::Green}, {{2, 0}, Colour::None}}};
        puzzle.secondStart = QPoint(1, 0);
        puzzle.mix.rules.capture = false;
        tilemap::Map map = mapOfPuzzle(puzzle);
        writeAnyMap(map, m_dir.filePath("e.tmx"));
        QVERIFY(readPuzzle(readAnyMap(m_dir.filePath("e.tmx"))).puzzle == puzzle);
        writeAnyMap(map, m_dir.filePath("e.board"));
        QCOMPARE(readFile(m_dir.filePath("e.board")),
                 "rules: standard, capture=off\ngoal: pattern\nflags: 1,0\npattern: 1,0=g "
                 "2,0=.\nsecond-start: 1,0\n.@ . r\n");
        QVERIFY(readPuzzle(readAnyMap(m_dir.filePath("e.board"))).puzzle == puzzle);

        map = mapOfPuzzle(parseBoardText(".@ . r", "a"));
        map.addLayer({.name = "Decoration"});
        QCOMPARE(lossesAt(map, "e.board").size(), 1);
    }

    void aMapsFaultsNameTheCellOrField() {
        tilemap::Map map = mapOfPuzzle(parseBoardText(".@ .R1\n. .", "a"));
        map.properties.setText(keys::par, "soon");
        map.object(1)->properties.setInteger(keys::size, 0);
        map.addObject(2, pieceObject(map, {PieceKind::Mob, Colour::Red, 1}, {0, 0}));
        map.addObject(2, pieceObject(map, {PieceKind::Mob, Colour::Red, 1}, {5, 0}));
        QString all;
        for (const Problem& problem : checkMap(map))
            all += problem.message + '\n';
        VERIFY_CONTAINS(all, "\"par\" must be a whole number");
        VERIFY_CONTAINS(all, "The mob at (1, 0): its \"size\" must be");
        VERIFY_CONTAINS(all, "The mob at (0, 0): something else stands there");
        VERIFY_CONTAINS(all, "The mob at (5, 0): it is outside the map");
    }

    void aMissingTilesetIsNeverPlayedAsBlanks() {
        writeAnyMap(mapOfPuzzle(parseBoardText(".@ #", "a")), m_dir.filePath("lone/f.tmx"));
        QVERIFY(QFile::remove(m_dir.filePath("lone/interloper.tsx")));
        VERIFY_CONTAINS(errorOf([&] { puzzleFor({m_dir.filePath("lone/f.tmx")}); }),
                        "interloper.tsx: no such file");
    }

    void aBadMoveNamesItsTurn() {
        QCOMPARE(simulated(R"([{"to": [1, 0], "aim": "south"}])"), ". .@r1 .\n. .G1 .\n. . .");
        QCOMPARE(simulated(R"([{"to": [0, 0]}, {"to": [2, 2]}])"),
                 "run.json: turn 2: illegal move: the player cannot go from (0, 0) to (2, 2)");
        VERIFY_CONTAINS(simulated(R"([{"to": [1, 0], "aim": "north"}])"),
                        "turn 1: illegal move: no shot can go north");
        VERIFY_CONTAINS(simulated(R"([{"to": [0, 2]}, {"to": [0, 2]}])"),
                        "turn 2: illegal move: the game is already over");
        VERIFY_CONTAINS(simulated(R"([{"to": [0.5, 2]}])"), "turn 1: \"to\" must be a cell");
        VERIFY_CONTAINS(simulated(R"([{"to": [0, 0], "aim": "up"}])"), "turn 1: \"aim\" must be one of");
    }
};

TRICADE_TEST_SUITE(ContentTest)

} // namespace tricade::test

#include "content_test.moc"
