#include "games/project/links.h"
#include "tests/audio/test_sounds.h"
#include "tests/editors/chart/made_music.h"
#include "tests/support/catalog.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"
#include "tests/taptap/fixtures.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace tricade::taptap::test {
using namespace tricade::test;

class SongCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;

    ProgramResult run(const QStringList& arguments) const { return runProgram(m_dir->path(), arguments); }
    void write(const QString& name, const QByteArray& bytes) const {
        writeFile(m_dir->filePath(name), bytes);
    }
    QByteArray read(const QString& name) const { return readFile(m_dir->filePath(name)); }

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void anMp3IsAnalyzedOnStepManiasTime() {
        SKIP_WITHOUT_SOUND_TOOLS();
        MadeMusic{.firstBeat = 0.3, .seconds = 12}.writeTo(m_dir->filePath("a.wav"));
        for (const auto& [rate, firstBeat] : {std::pair("-b 128", 0.351), {"-V 2", 0.325}}) {
            QVERIFY(runTool(m_dir->path(), QString("lame --resample 44.1 %1 a.wav a.mp3").arg(rate)));
            write("a.mp3", read("a.mp3").insert(50'000, QByteArray(3000, 'x')));
            const ProgramResult result = run({"analyze", "a.mp3"});
            QVERIFY(std::abs(result.json["first_beat_s"].toDouble() - firstBeat) < 0.004);
            QCOMPARE(result.error, QString());
        }
    }

    void opusFromFfmpegKeepsItsTempo() {
        SKIP_WITHOUT_SOUND_TOOLS();
        write("a.ogg", readFile(":/builtin/songs/Iron Gallop/Iron Gallop.ogg"));
        QVERIFY(runTool(m_dir->path(), "ffmpeg -i a.ogg a.opus"));
        const QJsonObject result = run({"analyze", "a.opus"}).json;
        QCOMPARE(result["bpm"].toDouble(), 164.0);
        QVERIFY(!result.contains("tempo_map"));
    }

    void musicThatIsCutOffIsReported() {
        write("a.ogg", readFile(":/builtin/songs/Leaf Fall/Leaf Fall.ogg").left(100'000));
        write("a.sm", smText("#MUSIC:a.ogg;#BPMS:0=2;", "1000 0100"));
        const ProgramResult result = run({"check", "a.sm"});
        VERIFY_CONTAINS(result.error, "The music file is cut off");
        VERIFY_CONTAINS(result.error, "beat 3: the notes from here on come after the music's end");
    }

    void aStandInForTheMusicIsNamed() {
        writeTone(m_dir->filePath("preview.wav"), 440, 1);
        write("a.sm", smText("#BPMS:0=120;", "1000"));
        QCOMPARE(run({"check", "a.sm"}).error, QString());
        write("a.sm", smText("#MUSIC:tune.mp3;#BPMS:0=120;", "1000"));
        VERIFY_CONTAINS(run({"check", "a.sm"}).error, "\"tune.mp3\" is missing, so \"preview.wav\" plays");
        write("song.sm", read("a.sm"));
        writeTone(m_dir->filePath("song.wav"), 440, 1);
        VERIFY_CONTAINS(run({"check", "song.sm"}).error, "so \"song.wav\" plays");
        writeTone(m_dir->filePath("tune.wav"), 440, 1);
        VERIFY_CONTAINS(run({"check", "a.sm"}).error, "so \"tune.wav\" plays");
    }

    void hintsAreCountedApart() {
        writeTone(m_dir->filePath("a.wav"), 440, 1);
        write("a.sm", smText("#BPMS:0=120;", "1110"));
        const QJsonObject result = run({"check", "a.sm"}).json;
        QCOMPARE(result["hints"].toInt(), 1);
        QCOMPARE(result["warnings"].toInt(-1), 0);
        QCOMPARE(result["problems"][0]["severity"].toString(), "hint");
    }

    void aSecondSimfileIsAWarning() {
        writeTone(m_dir->filePath("a.wav"), 440, 1);
        for (const char* name : {"a.sm", "a.ssc"})
            write(name, smText("#BPMS:0=120;", "1000"));
        // StepMania itself saves both.
        QCOMPARE(run({"check", "a.ssc"}).error, QString());
        VERIFY_CONTAINS(run({"check", "a.sm"}).error, "also has \"a.ssc\", which is played instead");
        write("b.ssc", read("a.ssc"));
        VERIFY_CONTAINS(run({"check", "a.ssc"}).error, "also has \"b.ssc\". StepMania plays only one");
    }

    void aConversionThatMovesNotesNeedsForce() {
        const QByteArray rows = "1000 0100 0010 0001";
        write("a.ssc", sscText("#BPMS:0=120;", rows, "#BPMS:0=120;#WARPS:1=1;") + sscText("", rows));
        const ProgramResult refused = run({"convert", "a.ssc", "out/a.sm"});
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.error, "out/a.sm: was not written. Chart 0");
        QVERIFY(!QFile::exists(m_dir->filePath("out/a.sm")));
        QCOMPARE(run({"convert", "a.ssc", "out/a.sm", "--force"}).code, 0);
        QCOMPARE(run({"info", "out/a.sm"}).json["charts"][1]["note_times"].toArray(),
                 (QJsonArray{0, 0.5, 1, 1.5}));
    }

    void aRenameLeavesAGuessAsItIs() {
        const auto relinked = [&](const QString& name, const QByteArray& bytes, const QString& target) {
            const QString path = m_dir->filePath(name);
            const auto redirect = [&](const Link&) { return m_dir->filePath(target); };
            return catalog().types().relink(SourceFile(path, bytes), path, redirect).value_or(QByteArray());
        };
        write("a.ogg", "");
        QCOMPARE(relinked("a.dwi", "#TITLE:\x97\x92;\r\n#file:a.ogg;", "b.ogg"),
                 "#TITLE:\x97\x92;\r\n#file:b.ogg;");
        QVERIFY(relinked(
                    "a.tsx",
                    "<tileset name='\x97\x92' tilewidth='8' tileheight='8'><image source='a.ogg'/></tileset>",
                    "b.ogg")
                    .contains("name=\"\x97\x92\""));
        VERIFY_CONTAINS(errorOf([&] { relinked("a.sm", "#TITLE:\x97\x92;#MUSIC:a.ogg;", "曲.ogg"); }),
                        "while its encoding is a guess");
    }

    void aGuessIsReportedAndNotConverted() {
        write("a.dwi", "#TITLE:\x97\x92;#BPM:120;#SINGLE:BASIC:1:4;");
        VERIFY_CONTAINS(run({"check", "a.dwi"}).error, "Western (Windows-1252) is a guess");
        VERIFY_CONTAINS(run({"convert", "a.dwi", "out/a.ssc"}).error, "is a guess");
        QVERIFY(read("out/a.ssc").contains("#TITLE:\x97\x92;"));
    }
};

TRICADE_TEST_SUITE(SongCommandsTest)

} // namespace tricade::taptap::test

#include "song_commands_test.moc"
