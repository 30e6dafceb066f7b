#include "editors/chart/panels/song_panel.h"
#include "games/taptap/solver/feet.h"
#include "games/taptap/solver/step_rows.h"
#include "tests/editors/chart/chart_rig.h"
#include "tests/editors/chart/made_music.h"

#include <QListWidget>

namespace tricade::taptap::test {

class DraftingTest : public QObject, ChartRig {
    Q_OBJECT

    QTemporaryDir m_music;

    /// Its figure is two measures long, and measure 0 starts at 0.25 s.
    bool openMadeSong(const QByteArray& charts) {
        return openText("#MUSIC:" + m_music.filePath("Made.wav").toUtf8() + ";#OFFSET:-0.25;#BPMS:0=132;" +
                        charts);
    }

private slots:
    void initTestCase() { MadeMusic{.bpm = 132}.writeTo(m_music.filePath("Made.wav")); }

    void init() {
        SKIP_WITHOUT_DISPLAY();
        QVERIFY(showRig());
    }

    void cleanup() { m_rig.reset(); }

    void bareMusicBecomesFiveCharts() {
        QVERIFY(open({}));
        editor().startFromMusic(m_music.filePath("Made.wav"));
        // While they are untouched, another tempo has them drafted again.
        auto* offers = editor().findChild<QListWidget*>("offers");
        offers->setCurrentItem(offers->findItems("264 BPM", Qt::MatchStartsWith).value(0));
        QVERIFY(clickButton(editor(), "useOffer"));
        QCOMPARE(song().timing.bpms.front().value, 264.0);
        QVERIFY(Timing(song().timing).secondsAt(cursor().notes().back().tick) > 37);
        QVERIFY(run("Undo") && saveAndReopen());
        QVERIFY((song().timing.bpms == BeatValues{{0, 132}}));
        QCOMPARE(song().charts.size(), 5U);
        QVERIFY(editor().document().problems().empty());

        cursor().setChart(3);
        const Song drafted = song();
        const TickSpan span{4 * ticksPerMeasure, 8 * ticksPerMeasure};
        cursor().select(span.start, span.end - 1);
        cursor().erase();
        QVERIFY(run("Draft the Selection or Chart"));
        QVERIFY(!notesIn(cursor().notes(), span).empty());
        QVERIFY(notesOutside(cursor().notes(), span) == notesOutside(drafted.charts[3].notes, span));
        QVERIFY(run("Delete Chart") && run("Draft the Missing Difficulties"));
        QCOMPARE(song().charts.size(), 5U);
        QVERIFY(song().charts[0] == drafted.charts[0]);
    }

    void firstDraftsAreWrittenAgainForMendedBeats() {
        QVERIFY(open({}));
        editor().startFromMusic(m_music.filePath("Made.wav"));
        cursor().setChart(0);
        cursor().moveTo(4 * ticksPerMeasure + 24);
        const double seconds = cursor().timing().secondsAt(cursor().tick());
        QVERIFY(run("Start a Measure Here"));
        QCOMPARE(cursor().tick() % ticksPerMeasure, 0);
        QVERIFY(std::abs(cursor().timing().secondsAt(cursor().tick()) - seconds) < 1e-5);
        QVERIFY(editor().drafter().isUntouched());
        QCOMPARE(editor().document().undoStack().undoText(), "Draft from the Music");

        const Song drafted = song();
        cursor().select(4 * ticksPerMeasure, 6 * ticksPerMeasure);
        answerNextForm({{"Beats", 9}});
        QVERIFY(run("Even Out the Tempo"));
        QVERIFY(editor().drafter().isUntouched() && song().timing.bpms.size() == 3);
        QVERIFY(run("Undo") && run("Undo") && song() == drafted);
    }

    void aBlankSongIsDraftedAtItsMusicsTempo_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("one") << "Draft the Selection or Chart";
        QTest::newRow("all") << "Draft the Missing Difficulties";
    }

    void aBlankSongIsDraftedAtItsMusicsTempo() {
        QFETCH(const QString, command);
        QVERIFY(open({}));
        editor().songPanel().setMusic(m_music.filePath("Made.wav"));
        QVERIFY(run(command) && !cursor().notes().empty());
        QVERIFY((song().timing.bpms == BeatValues{{0, 132}}));
        QVERIFY(run("Undo") && cursor().notes().empty());
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}}));
    }

    void thePanelSetsTheMeterAndTheShares() {
        QVERIFY(openMadeSong(chartText("dance-single", "#DIFFICULTY:Hard;", "0000")));
        editor().findChild<QWidget*>("draft")->raise();
        QVERIFY(m_rig->typeInto("Target meter", "4") && m_rig->typeInto("Holds", "0") &&
                m_rig->typeInto("Jumps", "30"));
        QVERIFY(clickButton(editor(), "Draft the Selection or Chart"));
        const std::vector<StepRow> rows = stepRowsOf(cursor().notes(), cursor().timing());
        QCOMPARE(cursor().chart()->meter, 4);
        QCOMPARE(std::ranges::count(cursor().notes(), NoteType::Hold, &Note::type), 0);
        QCOMPARE(std::ranges::count_if(rows, &StepRow::isJump),
                 std::lround(0.3 * static_cast<double>(rows.size())));

        const QJsonObject state = editor().viewState();
        QVERIFY(saveAndReopen());
        editor().restoreViewState(state);
        const DraftStyle style = editor().drafter().style();
        QVERIFY(style.meter == 4 && style.accents.holds == 0 && style.accents.jumps == 0.3);
        QCOMPARE(style.arrows.repeats, usualStyles[3].arrows.repeats);
    }

    void writtenMeasuresAreCarriedToTheirRepeats() {
        QVERIFY(openMadeSong(
            chartText("dance-single", "", "0000 , 0000 , 1000 0M00 0010 0000 , 2000 0001 3000 0000")));
        const Notes written = cursor().notes();
        QVERIFY(run("Carry to the Repeats"));
        for (const int measure : {4, 10, 18})
            QVERIFY(shifted(notesIn(cursor().notes(), {measure * 192, (measure + 2) * 192}),
                            (2 - measure) * 192) == written);
        cursor().stroke(3, 3 * 192 + 144, 3 * 192 + 144);
        cursor().select(3 * 192, 4 * 192);
        const Ticks before = cursor().tick();
        whenDialogOpens([this](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            list->findItems("7", Qt::MatchExactly).at(0)->setCheckState(Qt::Unchecked);
            list->setCurrentItem(list->findItems("11", Qt::MatchExactly).at(0));
            const Ticks shown = cursor().target().start;
            dialog.accept();
            QCOMPARE(shown, 11 * 192);
        });
        QVERIFY(run("Carry to the Repeats"));
        QCOMPARE(cursor().tick(), before);
        QCOMPARE(cursor().target().start, 3 * 192);
        QVERIFY(!noteAt(cursor().notes(), 3, 7 * 192 + 144));
        QVERIFY(noteAt(cursor().notes(), 3, 11 * 192 + 144) && !noteAt(cursor().notes(), 3, 10 * 192 + 144));
    }

    void justWhatIsSelectedIsCarried() {
        QVERIFY(openMadeSong(
            chartText("dance-double", "", "00000000 , 00000000 , 10000000 01000000 , 00100000 , 00010000")));
        const auto carry = [this](Ticks from, Ticks to) {
            cursor().select(from, to);
            whenDialogOpens([](QDialog& dialog) { dialog.accept(); });
            return run("Carry to the Repeats");
        };
        // From the middle of measure 2 to the note that opens measure 4.
        cursor().stroke(7, 10 * 192 + 48, 10 * 192 + 48);
        cursor().stroke(7, 11 * 192 + 48, 11 * 192 + 48);
        QVERIFY(carry(2 * 192 + 96, 4 * 192));
        QVERIFY((notesIn(cursor().notes(), {10 * 192 + 1, 12 * 192 + 1}) ==
                 Notes{{10 * 192 + 48, 7}, {10 * 192 + 96, 1}, {11 * 192, 2}, {12 * 192, 3}}));
        // The repeat that comes before a selection does not land on its first row.
        const Notes written = notesIn(cursor().notes(), {4 * 192, 6 * 192 + 1});
        cursor().stroke(5, 6 * 192, 6 * 192);
        QVERIFY(carry(4 * 192, 6 * 192));
        QVERIFY(notesIn(cursor().notes(), {4 * 192, 4 * 192 + 1}) == Notes{written.front()});
        QVERIFY(noteAt(cursor().notes(), 5, 6 * 192));
    }

    void easierChartsAreDerivedAndNoneIsReplacedUnasked() {
        QVERIFY(openMadeSong(chartText("dance-single", "#DIFFICULTY:Easy;", "1000") +
                             chartText("dance-single", "#DIFFICULTY:Hard;", "0000")));
        cursor().setChart(1);
        QVERIFY(run("Draft the Selection or Chart"));
        answerNextQuestion(QMessageBox::No);
        QVERIFY(run("Derive the Easier Charts"));
        QCOMPARE(song().charts.size(), 4U);
        QCOMPARE(song().charts[0].notes.size(), 1U);
        answerNextQuestion(QMessageBox::Yes);
        QVERIFY(run("Derive the Easier Charts"));
        QVERIFY(song().charts.size() == 4 && song().charts[0].notes.size() > 20 &&
                findDoubleSteps(song()).empty());
    }
};

TRICADE_TEST_SUITE(DraftingTest)

} // namespace tricade::taptap::test

#include "drafting_test.moc"
