#include "games/core/random.h"
#include "games/taptap/content/song_info.h"
#include "games/taptap/content/song_problems.h"
#include "games/taptap/solver/feet.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

#include <QJsonArray>

namespace tricade::taptap::test {
using namespace tricade::test;

class SimfileTest : public QObject {
    Q_OBJECT

    static QByteArray saved(const Song& song) { return serializeSong(song, song.source->format); }

    static QStringList difficultiesOf(const Song& song) {
        QStringList names;
        for (const auto& chart : songInfo(song)["charts"].toArray())
            names << chart.toObject()["difficulty"].toString();
        return names;
    }

    static void toggleRandomNote(Notes& notes, Random& random) {
        const Note note{random.below(6 * 16) * (random.percent(90) ? 12 : 7), random.below(padLanes),
                        NoteType::Mine};
        const auto overlaps = [&](const Note& n) {
            return n.lane == note.lane && n.tick <= note.tick && note.tick <= n.lastTick();
        };
        if (std::erase_if(notes, overlaps) == 0)
            notes.insert(std::ranges::upper_bound(notes, note, comesBefore), note);
    }

private slots:
    void sloppyTagsAreRead() {
        const Song song =
            smSong("junk\n#title:Old;#Title:A\\;b:c #1 // note\n  #ARTIST:x\\/\\/y;#OFFSET: +0.5s;");
        QCOMPARE(song.details.title, "A;b:c #1");
        QCOMPARE(song.details.artist, "x//y");
        QCOMPARE(song.timing.offset, 0.5);
        const Song old = parseSong("#NOTES:a:b;#NOTES2:dance-single:smaniac:maniac:::1000", "a.sm");
        QCOMPARE(old.charts.size(), 1U);
        QCOMPARE(old.charts[0].label(), "Challenge 1");
    }

    void textWithNoSimfileTagIsRefused() {
        for (const char* text : {"", "hello", "# Title\n#include <x>", "// #TITLE:a;"})
            VERIFY_CONTAINS(errorOf([&] { parseSong(text, "a.sm"); }), "a.sm: is not a song");
    }

    void rowsBecomeNotes() {
        const Notes notes = smSong("", "1[7]2 0m00X 03 0003 4 ,,\n,//a,b\n00L0").charts[0].notes;
        const Notes expected{{0, 0, NoteType::Tap, {}, 7}, {0, 1, NoteType::Hold, 77},
                             {38, 1, NoteType{'m'}},       {115, 3, NoteType::LooseEnd},
                             {154, 0, NoteType::Roll},     {384, 2, NoteType::Lift}};
        QVERIFY(notes == expected);
    }

    void emptyChartTimingIsTheSongs() {
        for (const char* tags : {"#STOPS:;", "#OFFSET:-3;", "#BPMS:;#WARPS:;#LABELS:\n;"}) {
            const Song song = sscSong("#OFFSET:0;#BPMS:0=120;", "1000 0100 0010 0001", tags);
            const std::vector<qint64> expected{0, 500'000, 1'000'000, 1'500'000};
            QCOMPARE(stepTimes(song), expected);
            QCOMPARE(stepTimes(parseSong(serializeSong(song, SimfileFormat::Sm), "a.sm")), expected);
        }
        QCOMPARE(stepTimes(sscSong("#BPMS:0=120;", "1000 0100", "#STOPS:0=1;")),
                 (std::vector<qint64>{0, 3'000'000}));
    }

    void difficultiesAreStepManiasAndKeepTheirWords() {
        QByteArray text = "#BPMS:0=120;";
        for (const char* header : {"Hard::9", ":Wild:5", "b:Easy:3", "a:light:2", ":?:1"})
            text += QByteArray("\n#NOTES:dance-single:") + header + "::\n1000\n;";
        const QStringList expected{"Hard", "Medium", "Edit", "Easy", "Beginner"};
        Song song = parseSong(text, "a.sm");
        QCOMPARE(difficultiesOf(song), expected);
        QVERIFY(findProblems(song, {60}) ==
                (Problems{{Severity::Warning,
                           "Easy 3 is not the only Easy chart, so it is listed as an Edit.", QPointF(), 2}}));

        const QByteArray converted = serializeSong(song, SimfileFormat::Ssc);
        QCOMPARE(difficultiesOf(parseSong(converted, "a.ssc")), expected);
        QVERIFY(converted.contains("#DIFFICULTY:Wild;") && !converted.contains("Edit"));

        song.charts[1].meter = 6;
        song.charts[3].description = "c";
        QVERIFY(saved(song).contains(":Wild:") && saved(song).contains(":light:"));
        // By that meter "Wild" would be Hard.
        song.charts[1].meter = 7;
        QCOMPARE(difficultiesOf(parseSong(saved(song), "a.sm")), expected);
    }

    void aHoldWithANoteInsideIsDropped() {
        const Song song =
            smSong("#BPMS:0=120;", "2000 F000 3000 0000 , 0200 0M00 0300 0000 , 0040 00K0 0030 0000");
        const QJsonObject info = songInfo(song)["charts"][0].toObject();
        QCOMPARE(info["holds"].toInt(), 0);
        QCOMPARE(info["rolls"].toInt(), 1);
        const Problems problems = findProblems(song, {60});
        QCOMPARE(problems.size(), 2U);
        VERIFY_CONTAINS(problems[0].message, "measure 0, beat 1: a hold or roll has a note inside it");
        VERIFY_CONTAINS(problems[1].message, "measure 1, beat 1: a hold or roll has a note inside it");
    }

    void theShownTempoIsKeptAndCanBeCleared() {
        Song song = smSong("#DISPLAYBPM:90:180;");
        QCOMPARE(serializeSong(song, SimfileFormat::Ssc).count("#DISPLAYBPM:90:180;"), 1);
        song.details.displayBpm.clear();
        QVERIFY(!saved(song).contains("DISPLAYBPM"));
        QVERIFY(!serializeSong(song, SimfileFormat::Ssc).contains("DISPLAYBPM"));
    }

    void onlyChartsThatWouldMoveStandAgainstAnSm() {
        const QByteArray rows = "1000 0100 0010 0001";
        const QByteArray warped = sscText("#BPMS:0=120;", rows, "#BPMS:0=120;#WARPS:1=1;");
        QVERIFY(movesIn(parseSong(warped, "a.ssc"), SimfileFormat::Sm).isEmpty());
        // This one differs only after its last note.
        const Song song =
            parseSong(warped + sscText("", rows) + sscText("", rows, "#BPMS:0=120,8=60;"), "a.ssc");
        QCOMPARE(movesIn(song, SimfileFormat::Sm).size(), 1);
        VERIFY_CONTAINS(movesIn(song, SimfileFormat::Sm)[0], "Chart 0");
        QVERIFY(parseSong(serializeSong(song, SimfileFormat::Sm), "a.sm").timing == song.timing);
    }

    void styleIsOnlyHintedAt() {
        const Song song = smSong("#BPMS:0=130;", "0100 1000 0010 0001 , 0100 1000 0010 0001 , 1110");
        Problems problems = findProblems(song, {60});
        std::ranges::copy(findDoubleSteps(song), std::back_inserter(problems));
        QVERIFY(problems.size() >= 2);
        QCOMPARE(std::ranges::count(problems, Severity::Hint, &Problem::severity), std::ssize(problems));
    }

    void anEditedMeasureGetsTheFewestRows() {
        Song song = smSong("#X:y;", "1 0 0 0 0 ,//two 1000 0000 ,0");
        song.charts[0].notes.push_back({192 + 24, 3, NoteType::Hold, 3 * 192});
        QCOMPARE(saved(song),
                 smText("#X:y;",
                        "1 0 0 0 0 ,//two 1000 0002 0000 0000 0000 0000 0000 0000 ,0 , 0003 0000 0000 0000"));
    }

    void anyTextSurvivesASave() {
        Song song = smSong("#TITLE:open\n#ARTIST:a");
        song.details.title = "a:b;c\\d ///e\n#f/";
        song.details.genre = "<b>New</b>";
        song.charts[0].description = "x:y";
        const Song reread = parseSong(saved(song), "a.sm");
        QVERIFY(reread.details == song.details);
        QCOMPARE(reread.charts[0].description, "x:y");
    }

    void aChartsOffsetStaysWhenTheSongsChanges() {
        Song song = sscSong("#OFFSET:-1;", "1000", "#BPMS:0=120;");
        song.timing.offset = -2;
        QCOMPARE(stepTimes(parseSong(saved(song), "a.ssc")), std::vector<qint64>{1'000'000});
    }

    void lossesAreListedForSm() {
        QVERIFY(lossesIn(sscSong("#WARPS:1=1;#SCROLLS:0=1;"), SimfileFormat::Sm).isEmpty());
        QCOMPARE(lossesIn(sscSong("#FAKES:1=1;#SCROLLS:0=2;#SPEEDS:0=2=0=0;"), SimfileFormat::Sm).size(), 3);
    }

    void randomEditsLoseNothing() {
        const QByteArray rows =
            "2000 0100 3000 00M0 0001 ,, " + QByteArray("0 ").repeated(383) + "1 , 0100 0000";
        const QByteArray other = "#NOTES:pump-single:x:Hard:1::\n10101\n;\n#LAST:tag;";
        for (const QByteArray& file : {smText("#X:y;", rows) + other, sscText("#X:y", rows, "#Y:z;")}) {
            Random random(file.size());
            for (int round = 0; round < 200; ++round) {
                Song song = parseSong(file, "song");
                if (random.percent(30))
                    song.charts.insert(song.charts.begin(), random.percent(50) ? Chart{} : song.charts[0]);
                for (int edit = random.below(12); edit >= 0; --edit)
                    toggleRandomNote(song.charts[0].notes, random);
                const Song reread = parseSong(saved(song), "song");
                QCOMPARE(reread.charts.size(), song.charts.size());
                for (std::size_t chart = 0; chart < song.charts.size(); ++chart)
                    QVERIFY(reread.charts[chart].notes == song.charts[chart].notes);
                QVERIFY(saved(song).contains(file.endsWith(other) ? other : "#Y:z;"));
            }
        }
    }

    void problemsNameTheirPlace() {
        QStringList messages;
        for (const Problem& problem :
             findProblems(smSong("#BPMS:0=60;", "1110 0003 2000 0100"), {.seconds = 2.5}))
            messages << problem.message.mid(19, 16);
        QCOMPARE(messages, (QStringList{"beat 2: the end ", "beat 3: a hold o", "beat 1: three ke",
                                        "beat 4: the note"}));
        QVERIFY(hasError(findProblems(smSong("#MUSIC:gone.ogg;"), {})));
    }
};

TRICADE_TEST_SUITE(SimfileTest)

} // namespace tricade::taptap::test

#include "simfile_test.moc"
