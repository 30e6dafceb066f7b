#include "games/taptap/content/simfile/dwi.h"
#include "games/taptap/content/song_files.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {
using namespace tricade::test;

class DwiTest : public QObject {
    Q_OBJECT

    static Notes notesOf(const QByteArray& steps) {
        return parseSong("#SINGLE:BASIC:1:" + steps + ';', "a.dwi").charts.at(0).notes;
    }

private slots:
    void theHeaderIsRead() {
        const Song song =
            parseSong("#TITLE:Old;#FILE:.\\a\\b.mp3;#BPM:120;#GAP:250;#CHANGEBPM:8=60;#FREEZE:4=500;\n"
                      "#SAMPLESTART:1500;#SAMPLELENGTH:0:12;#DISPLAYBPM:60..120;\n"
                      "#SINGLE:MANIAC:7:40206080;",
                      "a.DWI");
        QCOMPARE(song.details.title, "Old");
        QCOMPARE(song.details.music, ".\\a\\b.mp3");
        QCOMPARE(song.details.sampleStart, 1.5);
        QCOMPARE(song.details.sampleLength, 12.0);
        QCOMPARE(song.details.displayBpm, "60:120");
        QCOMPARE(song.charts.at(0).label(), "Hard 7");
        // A stop of half a second after beat 1, and a second a beat from beat 2.
        QCOMPARE(stepTimes(song), (std::vector<qint64>{250'000, 750'000, 1'750'000, 2'750'000}));
    }

    void bracketsSetTheLengthOfAStep() {
        QVERIFY(
            notesOf("4(2 8)\n[66]{44}`22'8") ==
            (Notes{{0, 0}, {24, 1}, {36, 2}, {48, 3}, {56, 3}, {64, 0}, {67, 0}, {70, 1}, {71, 1}, {72, 2}}));
        QVERIFY(notesOf("<404>6") == (Notes{{0, 0}, {2, 0}, {3, 3}}));
    }

    void jumpsAndHoldsAreRead() {
        QVERIFY(notesOf("B<18>") == (Notes{{0, 0}, {0, 3}, {24, 0}, {24, 1}, {24, 2}}));
        QVERIFY(notesOf("7!4069 4") ==
                (Notes{{0, 0, NoteType::Hold, 96}, {0, 2}, {48, 3}, {72, 2}, {72, 3}}));
    }

    void otherStylesSurviveConversion() {
        const Song song = parseSong("#DOUBLE:ANOTHER:5:40:02;#SOLO:BASIC:2:M;", "a.dwi");
        const QByteArray saved = serializeSong(song, SimfileFormat::Ssc);
        VERIFY_CONTAINS(saved, "#STEPSTYPE:dance-double;\n#DESCRIPTION:;\n#DIFFICULTY:Medium;");
        VERIFY_CONTAINS(saved, "#NOTES:\n10000000\n00000100\n");
        VERIFY_CONTAINS(saved, "#NOTES:\n010010\n");
    }

    void badFilesAreRefused() {
        VERIFY_CONTAINS(errorOf([] { parseSong("hello", "a.dwi"); }), "a.dwi: is not a song");
        VERIFY_CONTAINS(errorOf([] { notesOf(QByteArray(largestDwi, '0')); }), "limit of 256 KiB");
    }

    void aNewerFormatHidesAnOlder() {
        QCOMPARE(visibleSimfiles({"a/x.dwi", "a/x.SM", "b/x.dwi", "c/x.sm", "c/x.ssc", "c/x.ogg"}),
                 (QStringList{"a/x.SM", "b/x.dwi", "c/x.ssc"}));
    }
};

TRICADE_TEST_SUITE(DwiTest)

} // namespace tricade::taptap::test

#include "dwi_test.moc"
