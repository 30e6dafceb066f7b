#include "games/core/random.h"
#include "games/taptap/content/song_problems.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {
using namespace tricade::test;

class SimfileTest : public QObject {
    Q_OBJECT

    static QByteArray saved(const Song& song) { return serializeSong(song, song.source->format); }

    static void toggleRandomNote(Notes& notes, Random& random) {
        const Note note{random.below(6 * 16) * (random.percent(90) ? 12 : 7), random.below(laneCount),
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

    void oldEncodingsAreToldApart() {
        const QList<std::pair<QString, Encoding>> titles{{"Café – Don’t Stop", Encoding::Windows1252},
                                                         {"Rêveries éternelles", Encoding::Windows1252},
                                                         {"Don’t", Encoding::Windows1252},
                                                         {"ソウル", Encoding::ShiftJis},
                                                         {"東方", Encoding::ShiftJis},
                                                         {"LOVE☆SHINE", Encoding::ShiftJis},
                                                         {"사랑해요", Encoding::Korean}};
        for (const auto& [title, encoding] : titles) {
            Song song = smSong("#TITLE:" + *encode(title, encoding) + ";#ARTIST:;");
            QCOMPARE(song.details.title, title);
            song.details.artist = "Plain";
            QVERIFY(saved(song).contains(*encode(title, encoding)));
            song.details.artist = "🎵";
            QVERIFY(saved(song).contains(title.toUtf8()));
        }
    }

    void aBadByteSurvivesAnEdit() {
        Song song = smSong("#TITLE:\x81\xFF\x90;#ARTIST:;");
        song.details.artist = "A";
        QCOMPARE(saved(song), smText("#TITLE:\x81\xFF\x90;#ARTIST:A;", "0000"));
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
            messages << problem.message.left(24);
        QCOMPARE(messages, (QStringList{"Hard 5, beat 1: the end ", "Hard 5, beat 2: a hold o",
                                        "Hard 5, beat 0: three ke", "Hard 5, beat 3: the note"}));
        QVERIFY(hasError(findProblems(smSong("#MUSIC:gone.ogg;"), {})));
    }
};

TRICADE_TEST_SUITE(SimfileTest)

} // namespace tricade::taptap::test

#include "simfile_test.moc"
