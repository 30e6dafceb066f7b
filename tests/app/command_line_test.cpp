#include "games/core/files.h"
#include "tests/support/gui.h"

#include <QImage>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace tricade::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Answer {
        int code;
        QByteArray out;
        QString error;

        QJsonObject json(int line = 0) const {
            return QJsonDocument::fromJson(out.split('\n').value(line)).object();
        }
    };

    static constexpr int patience = 60'000;
    QTemporaryDir m_dir;

    /// Every run has the German locale's numbers, which initTestCase compiles.
    QStringList decimalComma() const {
        return {"LOCPATH=" + m_dir.filePath("locales"), "LC_ALL=", "LANG=C.UTF-8", "LC_NUMERIC=de_DE.UTF-8"};
    }

    void start(QProcess& process, const QStringList& arguments, const QStringList& variables) const {
        process.setWorkingDirectory(m_dir.path());
        process.start("env", decimalComma() + variables +
                                 QStringList(QCoreApplication::applicationDirPath() + "/tricade") +
                                 arguments);
    }

    static Answer finish(QProcess& process) {
        // A program that hangs, or never started, would otherwise report an exit code of 0.
        process.waitForFinished(patience);
        const bool ended =
            process.state() == QProcess::NotRunning && process.error() != QProcess::FailedToStart;
        return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// With neither display nor sound.
    Answer run(const QStringList& arguments) const {
        QProcess process;
        start(process, arguments, {"DISPLAY=", "QT_QPA_PLATFORM=xcb", "PULSE_SERVER=unix:/nonexistent"});
        return finish(process);
    }

    static void xdotool(const QString& command) {
        QCOMPARE(QProcess::execute("timeout", QStringList{"60", "xdotool"} + command.split(' ')), 0);
    }

private slots:
    void initTestCase() {
        QVERIFY(QDir(m_dir.path()).mkdir("locales"));
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", m_dir.filePath("locales/de_DE.UTF-8")}),
                 0);
        QProcess printer;
        printer.start("env", decimalComma() + QStringList{"printf", "%.1f", "1"});
        QCOMPARE(finish(printer).out, QByteArray("1,0"));
        writeFile(m_dir.filePath("a.sm"),
                  "#TITLE:A;#BPMS:0=120;#NOTES:dance-single::Easy:1::\n0000\n1000\n0000\n0000\n;");
        writeFile(m_dir.filePath("a.board"), ".@ .\n. .\n. .\n. .\n. .\n");
        writeFile(m_dir.filePath("cut.tmx"), "<map orientation=\"orthogonal\" wid");
        writeFile(m_dir.filePath("notes.txt"), "hello");
        writeFile(m_dir.filePath("notes.sm"), "hello");
    }

    void helpAndVersionWork() {
        VERIFY_CONTAINS(run({"--help"}).out, "tricade simulate REPLAY...");
        VERIFY_CONTAINS(run({"--version"}).out, "tricade 0.");
    }

    void refusals_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* call, int code, const char* message) {
            QTest::newRow(call) << call << code << message;
        };
        row("frobnicate", 2, "neither a command nor a file");
        row("info", 2, "expected: tricade info FILE");
        row("info a.sm --loud", 2, "loud");
        row("play a.sm --chart x", 2, "--chart takes a whole number");
        row("info gone.sm", 1, "gone.sm: no such file");
        row("info notes.txt", 1, "notes.txt: is not a kind of file that can be used here");
        row("info notes.sm", 1, "notes.sm");
        row("edit cut.tmx", 1, "cut.tmx");
        row("play a.sm --chart 3", 1, "a.sm");
        row("simulate a.sm", 1, "a.sm: line 1: not valid JSON");
        row("pack :/builtin notes.txt", 1,
            "notes.txt: is damaged or is another kind of file, and is not overwritten");
        row("solve a.sm", 1, "nothing to solve");
        row("analyze notes.txt", 1, "notes.txt: is damaged");
        row("autochart gone.ogg out", 1, "gone.ogg: no such file");
        row("play a.sm", 1, "no display");
    }

    void refusals() {
        QFETCH(QString, call);
        QFETCH(QString, message);
        const Answer answer = run(call.split(' '));
        QTEST(answer.code, "code");
        VERIFY_CONTAINS(answer.error, message);
        QCOMPARE(answer.out, QByteArray());
    }

    void infoDescribesSongsAndMaps() {
        QCOMPARE(run({"info", "a.sm"}).json()["charts"][0]["note_times"].toArray(), QJsonArray({0.5}));
        QCOMPARE(run({"info", "a.board"}).json()["height"].toInt(), 5);
        QCOMPARE(run({"check", ":/builtin"}).json()["problems"].toArray(), QJsonArray());
    }

    void musicIsAnalyzedAndCharted() {
        const QString music = ":/builtin/songs/Leaf Fall/Leaf Fall.ogg";
        copyFile(music, m_dir.filePath("tune.ogg"));
        VERIFY_CONTAINS(readFile(QString(music).replace(".ogg", ".ssc")),
                        "=" + QByteArray::number(run({"analyze", "tune.ogg"}).json()["bpm"].toDouble()));
        QCOMPARE(run({"autochart", "tune.ogg", "made"}).json()["charts"].toArray().size(), 5);
        QCOMPARE(run({"check", "made/tune.ssc"}).json()["problems"].toArray(), QJsonArray());
        const QByteArray first = readFile(m_dir.filePath("made/tune.ssc"));
        VERIFY_CONTAINS(first, "#MUSIC:tune.ogg;");
        QCOMPARE(run({"autochart", "tune.ogg", "made", "--seed", "2"}).code, 0);
        QVERIFY(readFile(m_dir.filePath("made/tune.ssc")) != first);
        QCOMPARE(readFile(m_dir.filePath("made/tune.ssc.old")), first);
    }

    void simulatePrintsALineForEachReplay() {
        const QByteArray head = R"({"format": "tricade-replay", "version": 1, )";
        writeFile(m_dir.filePath("1.json"),
                  head +
                      R"("game": "taptap", "content": "a.sm", "inputs": [{"ms": 510.5, "press": "left"}]})");
        writeFile(
            m_dir.filePath("2.json"),
            head +
                R"("game": "interloper", "content": "a.board", "inputs": [{"to": [0, 2]}, {"to": [0, 4]}]})");
        const Answer answer = run({"simulate", "1.json", "2.json"});
        QCOMPARE(answer.json(0)["score"].toInt(), 100);
        QCOMPARE(answer.json(1)["outcome"].toString(), QString("won"));
    }

    void solveCanBeToldToDoWithoutButtons() {
        QCOMPARE(run({"convert", ":/art/knight/new-level.tmx", "level.tmx", "--force"}).code, 0);
        QCOMPARE(run({"solve", "level.tmx", "--without", "dash,attack"}).json()["result"], "solved");
        QCOMPARE(run({"solve", "level.tmx", "--without", "right", "--seconds", "0.2"}).json()["result"],
                 "unknown");
        const Answer wrong = run({"solve", "level.tmx", "--without", "sword"});
        QCOMPARE(wrong.code, 2);
        VERIFY_CONTAINS(wrong.error, "attack");
    }

    void playtestReportsThreeSkillsAndWhereTheyFail() {
        QCOMPARE(run({"convert", ":/art/knight/new-level.tmx", "level.tmx", "--force"}).code, 0);
        const Answer answer = run({"playtest", "level.tmx", "--runs", "5", "--seed", "3"});
        QStringList names;
        for (const auto& player : answer.json()["players"].toArray()) {
            names << player.toObject()["name"].toString();
            QVERIFY(player.toObject()["win_rate"].toDouble() >= 0.8 &&
                    player.toObject()["median_ms"].toInt() > 1000);
        }
        QCOMPARE(names, QStringList({"novice", "average", "expert"}));
        QVERIFY(answer.json()["hard_spots"].isArray());
        QCOMPARE(run({"playtest", "level.tmx", "--runs", "0"}).code, 2);
        const Answer wrong = run({"playtest", ":/builtin/enemies/toad.json"});
        QCOMPARE(wrong.code, 1);
        VERIFY_CONTAINS(wrong.error, "toad.json");
    }

    void aLevelsPictureShowsItsEnemies() {
        writeFile(m_dir.filePath("toad.tmx"),
                  R"(<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="32">)"
                  R"(<properties><property name="game" value="knight"/></properties><objectgroup>)"
                  R"(<object id="1" type="enemy" x="48" y="64" width="32" height="32"><properties>)"
                  R"(<property name="enemy" value="toad"/></properties></object></objectgroup></map>)");
        QCOMPARE(run({"convert", "toad.tmx", "toad.png"}).code, 0);
        const QImage picture(m_dir.filePath("toad.png"));
        QCOMPARE(picture.pixelColor(64, 20).alpha(), 0);
        QCOMPARE(picture.pixelColor(64, 80).alpha(), 255);
    }

    void aSolutionWinsUnderSimulate() {
        QCOMPARE(run({"convert", ":/art/knight/new-level.tmx", "level.tmx"}).code, 0);
        QCOMPARE(run({"solve", "level.tmx", "--record", "way.json"}).json()["result"].toString(),
                 QString("solved"));
        const Answer answer = run({"simulate", "way.json"});
        QCOMPARE(answer.json()["outcome"].toString(), QString("won"));
        QCOMPARE(answer.error, QString());
    }

    void withoutOpenGlOrSoundAGameStillPlaysSaysSoAndIsRecorded() {
        SKIP_WITHOUT_DISPLAY();
        QProcess process;
        start(process, {"play", "a.board", "--record", "run.json"},
              {"QT_XCB_GL_INTEGRATION=none", "PULSE_SERVER=unix:/nonexistent"});
        xdotool("search --sync --onlyvisible --name ^Tricade$ windowfocus --sync key Down Down "
                "Return Down Down Return");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_dir.filePath("run.json")), patience);
        process.terminate();
        const Answer answer = finish(process);
        QCOMPARE(answer.code, 0);
        QCOMPARE(answer.error.count("OpenGL is not available"), 1);
        QCOMPARE(answer.error.count("No sound device"), 1);
        QCOMPARE(run({"simulate", "run.json"}).json()["turns"].toInt(), 2);
    }
};

TRICADE_TEST_SUITE(CommandLineTest)

} // namespace tricade::test

#include "command_line_test.moc"
