#include "games/core/files.h"
#include "games/core/replay.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tricade::test {

class ReplayTest : public QObject {
    Q_OBJECT

    enum class Side { Left, Right };
    static constexpr EnumNames<Side, 2> sideNames{{{Side::Left, "left"}, {Side::Right, "right"}}};

    QTemporaryDir m_dir;

    Replay read(const QByteArray& fields) {
        const QString path = m_dir.filePath("run.json");
        writeFile(path, R"({"format": "tricade-replay", "version": 1, "game": "taptap", )" + fields + '}');
        return readReplay(path);
    }

private slots:
    void keptFilesAreNamedFromTheReplayAndLimited() {
        const QString copy = ContentStore(m_dir.path()).keep("abc", "board");
        // The first half of the SHA-256 of "abc", from FIPS 180.
        QCOMPARE(copy, m_dir.filePath("content/ba7816bf8f01cfea414140de5dae2223.board"));
        Replay replay{.game = "any", .setup = {.kept = {{mainContent, copy}}}};
        const QString path = m_dir.filePath("replays/a.json");
        writeReplay(replay, path);
        VERIFY_CONTAINS(QString(readFile(path)), "\"../content/ba7816bf");
        QVERIFY(isIntact(readReplay(path).setup.kept));
        writeFile(copy, "abd");
        QVERIFY(!isIntact(readReplay(path).setup.kept));
        ContentStore(m_dir.path()).keep("abc", "board");
        QVERIFY(isIntact(readReplay(path).setup.kept));

        for (int index = 0; index < 4096; ++index)
            replay.setup.kept[QString::number(index)] = copy;
        writeReplay(replay, path);
        VERIFY_CONTAINS(errorOf([&] { readReplay(path); }), "limit of 4096 files");
    }

    void inputsAreSortedAndKeepTheirDecimals() {
        const Replay replay =
            read(R"("inputs": [{"ms": 20, "release": "left"}, {"ms": 9.125, "press": "right"}])");
        const std::vector<ButtonEvent<Side>> expected{{Micros(9125), Side::Right, true},
                                                      {Micros(20000), Side::Left, false}};
        QVERIFY(readButtonEvents(replay, sideNames) == expected);
    }

    void contentStaysRelativeThroughAWrite() {
        const Replay replay = read(R"("content": "songs/a.ssc", "seed": 7, "end_ms": 1500)");
        QCOMPARE(replay.setup.content, m_dir.filePath("songs/a.ssc"));
        writeReplay(replay, m_dir.filePath("out/copy.json"));
        QVERIFY(readFile(m_dir.filePath("out/copy.json")).contains("\"../songs/a.ssc\""));
        const Replay copy = readReplay(m_dir.filePath("out/copy.json"));
        QCOMPARE(copy.setup.seed, std::uint64_t{7});
        QVERIFY(copy.end == Micros(1'500'000));
    }

    void badInputsAreNamed() {
        const auto errorFor = [&](const QByteArray& fields) {
            return errorOf([&] { readButtonEvents(read(fields), sideNames); });
        };
        VERIFY_CONTAINS(errorFor(R"("inputs": [{"ms": 1, "press": "up"}])"),
                        "run.json: inputs[0].press: \"up\" is not one of: left, right");
        VERIFY_CONTAINS(errorFor(R"("inputs": [{"press": "left"}])"), "inputs[0].ms: is missing");
        VERIFY_CONTAINS(errorFor("\n\"inputs\": [}"), "line 2: not valid JSON");
    }

    void changedContentIsNoticed() {
        const Replay replay = read(R"("content_hash": "aa", "rules_version": 1, "result": {"score": 3})");
        QVERIFY(replayWarnings(replay, {{{"score", 3}, {"new", 1}}, "aa", 1}).isEmpty());
        QCOMPARE(replayWarnings(replay, {{{"score", 2}}, "bb", 2}).size(), 3);
    }
};

TRICADE_TEST_SUITE(ReplayTest)

} // namespace tricade::test

#include "replay_test.moc"
