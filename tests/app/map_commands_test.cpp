#include "games/core/files.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace tricade::test {

/// `info`, `check`, `convert` and `simulate` on maps, through the real program and with no display.
class MapCommandsTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    };

    Run tricade(const QStringList& arguments) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_dir.path());
        process.start(QCoreApplication::applicationDirPath() + "/tricade", arguments);
        const bool finished = process.waitForFinished(-1);
        return {finished && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir m_dir;

private slots:
    void aTilesetMayBeADrawingWithText() {
        writeFile(m_dir.filePath("sheet.svg"),
                  "<svg xmlns='http://www.w3.org/2000/svg'><rect width='32' height='32' "
                  "fill='red'/><text x='2' y='12'>A</text></svg>");
        writeFile(m_dir.filePath("drawn.tmx"),
                  "<map width='1' height='1' tilewidth='16' tileheight='16'>"
                  "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.svg'/></tileset>"
                  "<layer><data encoding='csv'>4</data></layer></map>");
        QCOMPARE(tricade({"check", "drawn.tmx"}).status, 0);
        QCOMPARE(tricade({"convert", "drawn.tmx", "drawn.png"}).status, 0);
        QCOMPARE(QImage(m_dir.filePath("drawn.png")).pixel(8, 8), qRgb(255, 0, 0));
    }

    void solveExplains() {
        // The tile is out of reach, and the flag is two steps past the portals: by a stop on either.
        writeFile(m_dir.filePath("a.board"), "goal: cell\nflags: 4,0\n.@ .O1 # .O1 . # r");
        const QJsonObject result = tricade({"solve", "a.board", "--explain"}).json();
        QCOMPARE(result["turns"].toInt(), 2);
        QCOMPARE(result["solutions"].toInt(), 2);
        QCOMPARE(result["needs"].toArray(), QJsonArray{"portals"});
        QCOMPARE(QJsonDocument(result["unused"].toArray()).toJson(QJsonDocument::Compact), "[[6,0]]");
        QCOMPARE(result["first_moves"].toObject(),
                 QJsonObject({{"legal", 3}, {"on_par", 2}, {"winning", 3}, {"undecided", 0}}));
        QVERIFY(!tricade({"solve", "a.board"}).json().contains("solutions"));
    }

    void generateWritesItsSeedsPuzzleOrSaysWhyNot() {
        for (const char* name : {"one.board", "two.board"})
            QCOMPARE(tricade({"generate", name, "--par", "4", "--needs", "capture", "--size", "4x4", "--seed",
                              "9", "--seconds", "500"})
                         .status,
                     0);
        QCOMPARE(readFile(m_dir.filePath("one.board")), readFile(m_dir.filePath("two.board")));
        const QJsonObject result = tricade({"solve", "one.board", "--explain"}).json();
        QVERIFY(result["turns"] == 4 && result["solutions"] == 1 &&
                result["needs"].toArray().contains("capture"));

        const Run none =
            tricade({"generate", "none.board", "--par", "25", "--size", "2x2", "--seconds", "0.2"});
        QCOMPARE(none.status, 1);
        VERIFY_CONTAINS(none.errors, "none.board: was not written. No such puzzle was found in 0.2 s");
        QVERIFY(!QFile::exists(m_dir.filePath("none.board")));
        QCOMPARE(tricade({"generate", "x.board", "--par", "4", "--needs", "luck"}).status, 2);
        QCOMPARE(tricade({"generate", "x.board", "--par", "4", "--size", "4"}).status, 2);
        QCOMPARE(tricade({"generate", "x.board"}).status, 2);
    }

    void textIsDrawnIntoAPictureWithNoDisplay() {
        writeFile(m_dir.filePath("text.tmx"),
                  "<map width='4' height='2' tilewidth='16' tileheight='16'><objectgroup><object width='64' "
                  "height='32'>"
                  "<text color='#ff0000' pixelsize='30' bold='1'>HH</text></object></objectgroup></map>");
        QCOMPARE(tricade({"convert", "text.tmx", "text.png"}).status, 0);
        const QImage picture(m_dir.filePath("text.png"));
        int red = 0;
        for (int index = 0; index < 64 * 32; ++index)
            red += picture.pixel(index % 64, index / 64) == qRgb(255, 0, 0) ? 1 : 0;
        QVERIFY2(red > 100 && red < 1000, qPrintable(QString::number(red)));
    }

    void aBoardIsConvertedDescribedAndPlayed() {
        const QByteArray text = "rules: standard\ngoal: bottom\n.@ r2 #\n. .G1 .\n";
        writeFile(m_dir.filePath("a.board"), text);
        for (const QStringList& files : {QStringList{"a.board", "b.tmx"},
                                         {"b.tmx", "sub/c.tmj"},
                                         {"sub/c.tmj", "d.board"},
                                         {"b.tmx", "e.png"}}) {
            const Run run = tricade(QStringList{"convert"} + files);
            QCOMPARE(run.errors, "");
            QCOMPARE(run.status, 0);
        }
        QCOMPARE(readFile(m_dir.filePath("d.board")), text);
        QCOMPARE(QImage(m_dir.filePath("e.png")).size(), QSize(3 * 48, 2 * 48));
        for (const char* name : {"a.board", "sub/c.tmj"}) {
            const QJsonObject info = tricade({"info", name}).json();
            QVERIFY(info["kind"] == "map" && info["width"] == 3 && info["height"] == 2 &&
                    info["tile_layers"] == 1);
            QVERIFY(info["nonempty_cells"] == 6 && info["objects"] == 2);
            QCOMPARE(tricade({"check", name}).status, 0);
        }
        writeFile(m_dir.filePath("run.json"),
                  R"({"format": "tricade-replay", "version": 1, "game": "interloper",
                                                  "content": "sub/c.tmj", "inputs": [{"to": [0, 1]}]})");
        QCOMPARE(tricade({"simulate", "run.json"}).json()["outcome"], "won");
    }

    void aMapIsSolvedUnderAnyRules() {
        writeFile(m_dir.filePath("s.board"), ".@\n.\n.\n.\n");
        const QJsonObject solved = tricade({"solve", "s.board", "--record", "s.json"}).json();
        QVERIFY(solved["result"] == "solved" && solved["turns"] == 2 && solved["shortest"] == true);
        const Run simulated = tricade({"simulate", "s.json"});
        QVERIFY(simulated.json()["outcome"] == "won" && simulated.errors.isEmpty());
        QCOMPARE(tricade({"solve", "s.board", "--rules", "7a6b4b5"}).json()["turns"], 1);
        QCOMPARE(tricade({"solve", "s.board", "--seconds", "0"}).json()["result"], "unknown");
        writeFile(m_dir.filePath("r.json"),
                  R"({"format": "tricade-rules", "version": 1, "changes": {"gray-walk": 99}})");
        VERIFY_CONTAINS(tricade({"solve", "s.board", "--rules", "r.json"}).errors, "gray-walk: must be");
        QCOMPARE(tricade({"check", "r.json"}).status, 1);
        writeFile(m_dir.filePath("s.board"), ".@\n#\n.\n");
        const Run walled = tricade({"solve", "s.board"});
        QVERIFY(walled.status == 0 && walled.json()["result"] == "impossible");
    }

    void aParThatCannotBeReachedIsAWarning() {
        // Five rows, at two steps a turn, take three turns.
        for (const int par : {1, 2, 3, 4}) {
            writeFile(m_dir.filePath("par.board"),
                      "par: " + QByteArray::number(par) + "\n.@\n.\n.\n.\n.\n.\n");
            const Run check = tricade({"check", "par.board"});
            QCOMPARE(check.status, 0);
            QCOMPARE(check.json()["warnings"].toInt(), par < 3 ? 1 : 0);
            QCOMPARE(check.errors.contains("cannot be reached"), par < 3);
        }
    }

    void solveReportsAMapsErrorOnce() {
        writeFile(m_dir.filePath("empty.board"), ". .");
        const Run run = tricade({"solve", "empty.board"});
        QCOMPARE(run.status, 1);
        QCOMPARE((run.output + run.errors).count("There is no start"), 1);
    }

    void badInputFailsAndLeavesTheTargetAlone() {
        writeFile(m_dir.filePath("ragged.board"), ".@ .\n.");
        writeFile(m_dir.filePath("kept.tmx"), "precious");
        const Run run = tricade({"convert", "ragged.board", "kept.tmx"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "ragged.board: line 2");
        QCOMPARE(readFile(m_dir.filePath("kept.tmx")), "precious");

        writeFile(m_dir.filePath("nobody.board"), ". .");
        QCOMPARE(tricade({"convert", "nobody.board", "song.sm"}).status, 1);
        const Run check = tricade({"check", "nobody.board"});
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.output + check.errors, "There is no start");
    }

    void aForeignMapIsCheckedOnlyAsAMap() {
        writeFile(m_dir.filePath("foreign.tmx"), "<map width='1' height='1' tilewidth='8' tileheight='8'/>");
        QCOMPARE(tricade({"check", "foreign.tmx"}).status, 0);
        const Run check = tricade({"check", sourcePath("tests/tilemap/files/everything.tmx")});
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.output + check.errors, "absent.tsx");
    }
};

TRICADE_TEST_SUITE(MapCommandsTest)

} // namespace tricade::test

#include "map_commands_test.moc"
