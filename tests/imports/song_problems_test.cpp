#include "editors/chart/chart_editor.h"
#include "editors/chart/module.h"
#include "games/taptap/menu/song_list.h"
#include "games/taptap/scene/soundtrack.h"
#include "tests/audio/test_sounds.h"
#include "tests/editors/chart/made_music.h"
#include "tests/imports/problem_rows.h"
#include "tests/support/editor_rig.h"
#include "tests/support/tools.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {
using namespace tricade::test;

class SongProblemsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorRig> m_rig;

    ChartEditor& editor() const { return dynamic_cast<ChartEditor&>(*m_rig->workspace->currentEditor()); }
    ProblemRows rows() const { return ProblemRows(m_rig->window); }

    QString write(const QString& name, const QByteArray& bytes) const {
        writeFile(m_rig->folder.filePath(name), bytes);
        return m_rig->folder.filePath(name);
    }

    /// How much later than at no bias the song's arrows come.
    Micros biasOf(const QString& path, bool byDefault) const {
        const auto startOf = [&](const QString& file, bool packBias) {
            SessionSetup setup = loadSetup(GameSetup{path});
            setup.file = file;
            return Soundtrack(m_rig->audio, setup, setup.newMatch(), {.packBias = packBias}, {}).timeAt({});
        };
        return startOf(":/builtin/a.sm", true) - startOf(path, byDefault);
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<EditorRig>(std::vector{chartEditorKind()});
        QVERIFY(showWindow(m_rig->window));
    }

    void cleanup() { m_rig.reset(); }

    void aSongSyncedToGaplessPlaybackIsPutRight_data() {
        QTest::addColumn<QString>("rate");
        QTest::addColumn<int>("delay");
        QTest::newRow("Info") << "-b 128" << 2257;
        QTest::newRow("Xing") << "-V 2" << 1105;
    }

    void aSongSyncedToGaplessPlaybackIsPutRight() {
        SKIP_WITHOUT_SOUND_TOOLS();
        QFETCH(QString, rate);
        QFETCH(int, delay);
        MadeMusic{.seconds = 16}.writeTo(m_rig->folder.filePath("a.wav"));
        QVERIFY(runTool(m_rig->folder.path(), "lame --resample 44.1 " + rate + " a.wav a.mp3"));
        const auto openAt = [&](double firstBeat) {
            const QByteArray tags =
                "#MUSIC:a.mp3;#BPMS:0=120;#OFFSET:" + QByteArray::number(-firstBeat) + ';';
            return m_rig->workspace->closeAll() &&
                   m_rig->workspace->open(
                       "song",
                       write("a.sm", smText(tags, QByteArray("1000 0100 0010 0001 , ").repeated(7)))) &&
                   QTest::qWaitFor([&] { return editor().listener().features(); }, patienceMillis);
        };
        // Right, biased for In The Groove, and wrong by another amount.
        for (const double off : {0.0, -0.009, -0.038, 0.025}) {
            QVERIFY(openAt(0.25 + delay / 44'100.0 + off));
            QVERIFY(editor().problems().empty());
        }
        QVERIFY(openAt(0.25));
        QVERIFY(rows().click(QString("Move the Arrows %1 ms Later").arg(qRound(delay / 44.1))));
        QVERIFY(std::abs(editor().chartCursor().timing().secondsAt(0) - 0.25 - delay / 44'100.0) < 1e-5);
        QVERIFY(rows().has("No problems"));
    }

    void hintsAreFoldedAndStayDismissed() {
        const QString path = write("a.sm", smText("#BPMS:0=60;", "1110 0111 1011"));
        QVERIFY(m_rig->workspace->open("song", path));
        QVERIFY(rows().has("no music") && !rows().has("three keys"));
        QVERIFY(rows().click("Hints on style (3)") && rows().click("beat 1: three keys"));
        QTest::keyClick(&rows().list(), Qt::Key_Delete);
        VERIFY_CONTAINS(rows().list().currentItem()->text(), "beat 2.33");
        QVERIFY(!rows().has("beat 1") && !editor().document().isModified());
        QVERIFY(m_rig->workspace->closeAll() && m_rig->workspace->open("song", path));
        QVERIFY(rows().has("Hints on style (2)") && rows().click("Dismiss All"));
        QVERIFY(!rows().has("three keys") && rows().click("Bring Back the Dismissed (3)"));
        QVERIFY(rows().has("beat 1: three keys"));
    }

    void aDwiIsSavedBesideItself() {
        const QByteArray bytes = "#TITLE:Old;\n#BPM:120;\n#GAP:0;\n#SINGLE:BASIC:1:40206080;\n";
        const QString path = write("songs/Old/old.dwi", bytes);
        QCOMPARE(summarise(QFileInfo(path)).charts.at(0).stats.steps, 4);
        QVERIFY(m_rig->workspace->open("song", path));
        QVERIFY(m_rig->typeInto("Artist", "Me") && m_rig->workspace->save(editor()));
        QCOMPARE(readFile(path), bytes);
        QCOMPARE(editor().document().path(), withExtension(path, "ssc"));
        const Song saved = readSong(editor().document().path());
        QCOMPARE(saved.details.artist, "Me");
        QCOMPARE(stepTimes(saved), (std::vector<qint64>{0, 500'000, 1'000'000, 1'500'000}));
    }

    void theListShowsTheTempoThatTheSongAsksFor() {
        for (const auto& [tag, shown] : {std::pair("", "120 BPM"),
                                         {"0", "120 BPM"},
                                         {"240.000", "240 BPM"},
                                         {"90:180", "90–180 BPM"},
                                         {"*", "??? BPM"}}) {
            const QString path =
                write("a.sm", smText(QByteArray("#BPMS:0=120;#DISPLAYBPM:") + tag + ';', "1000"));
            QCOMPARE(tempoText(summarise(QFileInfo(path))), shown);
        }
    }

    void eachPackHasItsOwnSync() {
        constexpr Micros bias{9000};
        m_rig->project();
        const QByteArray song = smText("#BPMS:0=120;", "1000");
        write("songs/Cabinet/pack.INI",
              "\xEF\xBB\xBF[Other]\r\nSyncOffset=NULL\r\n[Group]\r\nVersion=1\r\nSyncOffset = ITG\r\n");
        write("songs/Home/Pack.ini", "[Group]\nVersion=1\nSyncOffset=NULL");
        write("songs/Quiet/Pack.ini", "[Group]\nVersion=1\n[Other]\nSyncOffset=ITG\n");
        for (const bool byDefault : {false, true}) {
            QCOMPARE(biasOf(write("songs/Cabinet/A/a.sm", song), byDefault), bias);
            QCOMPARE(biasOf(write("songs/Home/A/a.sm", song), byDefault), Micros());
            QCOMPARE(biasOf(write("songs/Quiet/A/a.sm", song), byDefault), byDefault ? bias : Micros());
            QCOMPARE(biasOf(write("songs/Bare/A/a.sm", song), byDefault), byDefault ? bias : Micros());
            QCOMPARE(biasOf(write("songs/Mine/a.sm", song), byDefault), Micros());
            QCOMPARE(biasOf(write("songs/Bare/Drafted/a.sm", "#ORIGIN:Tricade;" + song), byDefault),
                     Micros());
        }
    }
};

TRICADE_TEST_SUITE(SongProblemsTest)

} // namespace tricade::taptap::test

#include "song_problems_test.moc"
