#include "editors/chart/timing_edit.h"
#include "tests/editors/chart/chart_rig.h"
#include "tests/editors/chart/made_music.h"
#include "tests/taptap/fixtures.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

namespace tricade::taptap::test {

class TimingEditingTest : public QObject, ChartRig {
    Q_OBJECT

    void keepTimes() { editor().timingEditor().keep = TimingEditor::Keep::Times; }

    std::vector<double> offsets() {
        std::vector<double> all;
        for (const Chart& chart : song().charts)
            all.push_back(song().timingOf(chart).offset);
        return all;
    }

    /// Forty seconds at 132 BPM from 0.25 s.
    bool openWithMusic(const QByteArray& text) {
        QDir().mkpath(m_rig->folder.filePath("songs/Tune"));
        MadeMusic{.bpm = 132}.writeTo(m_rig->folder.filePath("songs/Tune/Tune.wav"));
        return openText("#MUSIC:Tune.wav;" + text);
    }

    [[nodiscard]] bool chooseOffer(const QString& start) {
        auto* offers = editor().findChild<QListWidget*>("offers");
        const auto found = offers->findItems(start, Qt::MatchStartsWith);
        offers->setCurrentItem(found.value(0));
        return !found.isEmpty();
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        QVERIFY(showRig());
    }

    void cleanup() { m_rig.reset(); }

    void timingIsEditedAtTheCursor() {
        QVERIFY(open({}));
        keys({Qt::Key_PageDown, Qt::Key_1});
        editor().showTimingPanel();
        QVERIFY(m_rig->typeInto("Tempo", "240") && m_rig->typeInto("First beat at", "0.25") &&
                m_rig->typeInto("Stop", "2"));
        canvas()->setFocus();
        keys({Qt::Key_PageDown, Qt::Key_1});
        QCOMPARE(stepTimes(song()), (std::vector<qint64>{1'250'000, 4'250'000}));
    }

    void everyKindOfTimingIsSaved() {
        QVERIFY(open({}));
        keys({Qt::Key_PageDown});
        editor().showTimingPanel();
        QVERIFY(m_rig->typeInto("Delay", "1") && m_rig->typeInto("Warp", "2") &&
                m_rig->typeInto("Fakes for", "3") && m_rig->typeInto("Scroll", "4") &&
                m_rig->typeInto("Speed", "5") && m_rig->typeInto("Reached in", "6") &&
                m_rig->typeInto("Label", "Chorus"));
        QVERIFY(saveAndReopen());
        const TimingData& timing = song().timing;
        QVERIFY((timing.delays == BeatValues{{192, 1}} && timing.warps == BeatValues{{192, 2}}));
        QVERIFY((timing.fakes == BeatValues{{192, 3}} && timing.scrolls.back() == BeatValue{192, 4}));
        QVERIFY(
            (timing.speeds.back() == SpeedChange{192, 5, 6} && timing.labels.back() == Label{192, "Chorus"}));
    }

    void notesAndLabelsCanKeepTheirTimes() {
        QVERIFY(openText(sscText("#BPMS:0=120;#LABELS:4=Verse;", "0000 0000 2000 0000 , 3000")));
        keepTimes();
        editor().timingEditor().edit("Tempo", [](TimingData& timing) { timing.bpms = {{0, 180}}; });
        QVERIFY((cursor().notes() == Notes{{144, 0, NoteType::Hold, 288}}));
        QCOMPARE(song().timing.labels.front().tick, 288);
        const Song before = song();
        editor().timingEditor().edit("Offset", [](TimingData& timing) { timing.offset = -5; });
        QVERIFY(song() == before);
        VERIFY_CONTAINS(takeMessage(), "at measure 0, beat 4 cannot keep its time");
    }

    void keepingTimesNeverJoinsRowsOrPutsOneInAStop() {
        const Timing fast({.bpms = {{0, 240}}});
        QCOMPARE(firstNoteLost({{3, 0}, {4, 1}}, fast, Timing({.bpms = {{0, 120}}})), 4);
        QCOMPARE(firstNoteLost({{0, 0}, {96, 0}}, fast, Timing({.bpms = {{0, 240}}, .stops = {{48, 1}}})),
                 96);
        QVERIFY(!firstNoteLost({{4, 0}, {6, 1}}, fast, Timing({.bpms = {{0, 120}}})));
        QVERIFY((retimed({{4, 0}, {6, 1}}, fast, Timing({.bpms = {{0, 120}}})) == Notes{{2, 0}, {3, 1}}));
    }

    void beatLinesAreDragged() {
        QVERIFY(open({}));
        const auto dragBeat = [this](Qt::KeyboardModifiers modifiers, Ticks from, Ticks to) {
            const QPoint end = at(0, to);
            QTest::mousePress(canvas(), Qt::LeftButton, modifiers, at(0, from));
            QMouseEvent move(QEvent::MouseMove, end, end, Qt::NoButton, Qt::LeftButton, modifiers);
            QCoreApplication::sendEvent(canvas(), &move);
            QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, end);
        };
        dragBeat(Qt::ControlModifier, 48, 60);
        QCOMPARE(song().timing.offset, -0.125);
        dragBeat(Qt::ControlModifier | Qt::ShiftModifier, 96, 120);
        QVERIFY((song().timing.bpms == BeatValues{{0, 96}, {96, 120}}));
        // Beat 2 stays at 1.25 s after the first, so of its two beats one takes 0.78125 s and one 0.46875 s.
        dragBeat(Qt::ControlModifier | Qt::ShiftModifier, 48, 60);
        QVERIFY((song().timing.bpms == BeatValues{{0, 76.8}, {48, 128}, {96, 120}}));
    }

    void aResyncMovesEveryChartOfThatMusic() {
        QVERIFY(openText("#OFFSET:-0.1;#BPMS:0=120;" +
                         chartText("dance-single", "#OFFSET:-0.1;#BPMS:0=120;", "1000") +
                         chartText("dance-double", "", "10000000") +
                         chartText("pump-single", "#OFFSET:-0.6;#BPMS:0=60;", "10000") +
                         chartText("dance-double", "#MUSIC:other.ogg;#OFFSET:-2;#BPMS:0=90;", "10000000")));
        editor().showTimingPanel();
        QVERIFY(m_rig->typeInto("First beat at", "0.125"));
        QCOMPARE(offsets(), (std::vector{-0.125, -0.125, -0.625, -2.0}));
        editor().findChild<QCheckBox*>("Its first beat moves alone")->click();
        QVERIFY(m_rig->typeInto("First beat at", "0.5") && saveAndReopen());
        QCOMPARE(offsets(), (std::vector{-0.5, -0.125, -0.625, -2.0}));
    }

    void aChartGetsItsOwnTimingAndGivesItUp() {
        QVERIFY(openText("#BPMS:0=120;" + chartText("dance-single", "", "0000 1000") +
                         chartText("dance-double", "", "10000000")));
        editor().showTimingPanel();
        editor().findChild<QCheckBox*>("This chart has its own timing")->click();
        QVERIFY(m_rig->typeInto("Tempo", "60") && saveAndReopen());
        QVERIFY((song().charts[0].timing->bpms == BeatValues{{0, 60}} &&
                 song().timing.bpms == BeatValues{{0, 120}}));
        keepTimes();
        editor().findChild<QCheckBox*>("This chart has its own timing")->click();
        QVERIFY(saveAndReopen());
        QVERIFY((!song().charts[0].timing && song().charts[0].notes == Notes{{192, 0}}));
    }

    void aFoundTempoIsOnlyOffered() {
        QVERIFY(
            openWithMusic("#OFFSET:-0.25;#BPMS:0=132;" + chartText("dance-single", "", "0000 , 1000 0100")));
        keys({Qt::CTRL | Qt::Key_T});
        QVERIFY(!editor().document().isModified() && !cursor().trialTiming());
        VERIFY_CONTAINS(editor().findChild<QListWidget*>("offers")->item(0)->text(), "✓ 132 BPM");
        QVERIFY(chooseOffer("132 BPM, off-beat"));
        QVERIFY(std::abs(std::abs(cursor().trialTiming()->secondsAt(0) - 0.25) - 30.0 / 132) < 0.005);
        QVERIFY(!editor().document().isModified());
    }

    void aFoundTempoFollowsWhatNotesKeepAndLeavesNoStops() {
        const QByteArray timing = "#OFFSET:-0.25;#BPMS:0=132;#STOPS:2=0.909091;";
        QVERIFY(openWithMusic(timing + chartText("dance-single", timing, "0000 , 1000 0100") +
                              chartText("dance-double", timing, "00000001")));
        keys({Qt::CTRL | Qt::Key_T});
        QVERIFY(chooseOffer("264 BPM") && clickButton(editor(), "useOffer"));
        for (const Chart& chart : song().charts)
            QVERIFY((chart.timing->bpms == BeatValues{{0, 264}} && chart.timing->stops.empty()));
        QVERIFY((cursor().notes() == Notes{{192, 0}, {288, 1}}));
        QVERIFY(run("Undo"));
        keepTimes();
        QVERIFY(clickButton(editor(), "useOffer"));
        // The stop was two beats long, so they were 6 and 8 beats in. The found grid may be a few ms off.
        QVERIFY(std::abs(cursor().notes()[0].tick - 12 * 48) <= 1 &&
                std::abs(cursor().notes()[1].tick - 16 * 48) <= 1);
    }

    void beatsAreInsertedAndDeletedWithTheirTiming() {
        QVERIFY(openText("#BPMS:0=120,3=90,6=60;#STOPS:2.5=1;#LABELS:7=End;#TICKCOUNTS:0=4,6=2;" +
                         chartText("dance-single", "", "2000 0000 0100 3000 , 0010") +
                         chartText("dance-double", "", "00000000 , 00000001")));
        cursor().moveTo(96);
        answerNextForm({{"Beats", 4}});
        keys({Qt::CTRL | Qt::Key_I});
        QVERIFY((cursor().notes() == Notes{{0, 0, NoteType::Hold, 336}, {288, 1}, {384, 2}}));
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}, {336, 90}, {480, 60}} &&
                 song().timing.stops == BeatValues{{312, 1}}));
        QCOMPARE(song().timing.tickCounts, "0=4,10.000000=2");
        QVERIFY(run("Undo"));
        answerNextForm({{"Beats", 2}});
        QVERIFY(run("Delete Beats"));
        QVERIFY((cursor().notes() == Notes{{0, 0, NoteType::Hold, 95}, {96, 2}} &&
                 song().charts[1].notes == Notes{{96, 7}}));
        QVERIFY(
            (song().timing.bpms == BeatValues{{0, 120}, {96, 90}, {192, 60}} && song().timing.stops.empty()));
        QCOMPARE(song().timing.labels.front().tick, 240);
    }

    void changesOfSceneMoveWithTheBeats() {
        QVERIFY(openText("#BPMS:0=120;#BGCHANGES:0=a.png=1,\n6=b.png=1=0=0=1,\n99999=-nosongbg-=1;#FGCHANGES:"
                         "1=x=1,8=y=1;" +
                         chartText("dance-single", "", "1000")));
        cursor().moveTo(96);
        answerNextForm({{"Beats", 4}});
        QVERIFY(run("Insert Beats"));
        keepTimes();
        editor().timingEditor().edit("Slow", [](TimingData& timing) { timing.bpms = {{0, 60}}; });
        QVERIFY(saveAndReopen());
        for (const SimfileFormat format : {SimfileFormat::Sm, SimfileFormat::Ssc})
            VERIFY_CONTAINS(QString(serializeSong(song(), format)),
                            "#BGCHANGES:0=a.png=1,5.000000=b.png=1=0=0=1,\n99999=-nosongbg-=1;");
        QCOMPARE(song().details.sceneChanges.foreground, "0.500000=x=1,6.000000=y=1");
        editor().timingEditor().insert(48, TimingEditor::Reach::AllCharts);
        VERIFY_CONTAINS(QString(serializeSong(song(), SimfileFormat::Sm)), "6.000000=b.png");
    }

    void aSlipIsEvenedOutAndWhatFollowsStaysOnTheMusic() {
        // Measure 1 takes 0.25 + 0.25 + 1 + 1 s, and its stop 0.5 s more: five beats at 120 BPM.
        QVERIFY(openText(
            sscText("#BPMS:0=120,4=240,6=60,8=120,12=90;#STOPS:5=0.5;#LABELS:6=Check the beat,9=Verse;",
                    "1000 , 0100 , 0010 , 0001")));
        VERIFY_CONTAINS(editor().problems().front().message, "Check the beat at measure 1, beat 3");
        const std::vector<qint64> times = stepTimes(song());
        cursor().select(192, 384);
        answerNextForm({{"Beats", 5}});
        QVERIFY(run("Even Out the Tempo"));
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}, {624, 90}} &&
                 song().timing.stops == BeatValues{{240, 0.5}}));
        QVERIFY((song().timing.labels == std::vector<Label>{{480, "Verse"}}));
        QCOMPARE(stepTimes(song()), times);
        QVERIFY(run("Undo"));
        editor().timingEditor().evenOut({192, 384}, 96);
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}, {192, 48}, {288, 120}, {480, 90}}));
        QCOMPARE(stepTimes(song()), times);
    }

    void evenOutCountsTheLostBeatAndMayKeepTheNotesTimes() {
        // Four beats at 96 BPM take 2.5 s, as five at 120 do. The note in them falls 1.25 s in.
        QVERIFY(openText(
            sscText("#BPMS:0=120,4=96,8=120;#LABELS:4=Check the beat,8=Verse;", "1000 , 0000 0100 , 0010")));
        keepTimes();
        cursor().select(192, 384);
        answerNextForm({});
        QVERIFY(run("Even Out the Tempo"));
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}}));
        QVERIFY((cursor().notes() == Notes{{0, 0}, {192 + 120, 1}, {192 + 240, 2}}));
        QVERIFY((song().timing.labels == std::vector<Label>{{192 + 240, "Verse"}}));
    }

    void aMeasureIsStartedOnAnyBeatAndNothingChangesItsTime() {
        QVERIFY(openText(sscText("#OFFSET:-0.25;#BPMS:0=120,8=60;#STOPS:0=0.5;#BGCHANGES:4=a.png=1;",
                                 "1000 , 0100 0010 , 0001")));
        const Song before = song();
        cursor().moveTo(192 + 48);
        QVERIFY(run("Start a Measure Here"));
        QCOMPARE(cursor().tick(), 384);
        QCOMPARE(song().timing.offset, 1.25);
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}, {528, 60}}));
        QCOMPARE(song().details.sceneChanges.background, "7.000000=a.png=1");
        QCOMPARE(stepTimes(song()), stepTimes(before));
        // Beats that lie before the music are taken out, rather than more put in.
        cursor().moveTo(384 + 96);
        QVERIFY(run("Start a Measure Here"));
        QCOMPARE(cursor().tick(), 384);
        QCOMPARE(song().timing.offset, 0.25);
        QCOMPARE(stepTimes(song()), stepTimes(before));
    }

    void aSelectionBecomesAStopAndNothingChangesItsTime() {
        QVERIFY(openText(sscText("#BPMS:0=120,5=60;#STOPS:5.5=0.25;", "1000 , 0100 0010 , 0001")));
        const Song before = song();
        cursor().select(192, 384);
        QVERIFY(run("Stop for the Selection") && song() == before);
        VERIFY_CONTAINS(takeMessage(), "measure 1, beat 3");
        // One beat at 120 BPM, one at 60, and the old stop.
        cursor().select(192, 288);
        QVERIFY(run("Stop for the Selection") && saveAndReopen());
        QVERIFY(
            (song().timing.stops == BeatValues{{192, 1.75}} && song().timing.warps == BeatValues{{192, 2}}));
        QCOMPARE(stepTimes(song()), stepTimes(before));
        QVERIFY(cursor().timing().isJudged(192) && cursor().timing().isJudged(288));
    }

    void aTrimClosesTheOffersAndDropsTheMeasuresBeforeTheMusic() {
        // Measure 5 starts at 0.25 + 5 * 2 + 1 = 11.25 s, and measure 4 at 9.25 s.
        QVERIFY(
            openWithMusic("#OFFSET:-0.25;#BPMS:0=120;#STOPS:1=1;#LABELS:22=Go;#BGCHANGES:24=b.png=1;" +
                          chartText("dance-single", "", "1000 , 0000 , 0000 , 0000 , 0000 , 0100 , 0010")));
        QVERIFY(run("Find the Tempo") && editor().findChild<QListWidget*>("offers")->isVisible());
        answerNextForm({{"Keep from", 10}});
        QVERIFY(run("Trim and Convert the Music"));
        QVERIFY(!editor().findChild<QListWidget*>("offers")->isVisible() && !cursor().trialTiming());
        QCOMPARE(song().timing.offset, 0.75);
        QVERIFY((cursor().notes() == Notes{{192, 1}, {384, 2}} && cursor().tick() == 192));
        QVERIFY((song().timing.stops.empty() && song().timing.labels == std::vector<Label>{{288, "Go"}}));
        QCOMPARE(song().details.sceneChanges.background, "8.000000=b.png=1");

        QVERIFY(run("Undo"));
        answerNextForm({{"Keep from", 10}, {"Fade in over", 8}});
        QVERIFY(run("Trim and Convert the Music"));
        QVERIFY((cursor().notes() == Notes{{384, 2}}));
        editor().timingEditor().edit("Early", [](TimingData& timing) { timing.offset = 5; });
        QVERIFY(std::ranges::any_of(editor().problems(), [](const Problem& problem) {
            return problem.message.contains("before the music starts");
        }));
    }

    void thePreviewIsPlayedAndThePicturesAreShown() {
        QDir().mkpath(m_rig->folder.filePath("songs/Tune"));
        QImage banner(400, 100, QImage::Format_RGB32);
        banner.fill(Qt::red);
        QVERIFY(banner.save(m_rig->folder.filePath("songs/Tune/wide.png")));
        QVERIFY(openWithMusic("#BANNER:wide.png;#SAMPLESTART:10;#SAMPLELENGTH:0.5;#BPMS:0=120;" +
                              chartText("dance-single", "", "1000")));
        QCOMPARE(editor().findChild<QLabel*>("Banner thumbnail")->pixmap().size(), QSize(176, 44));
        QVERIFY(editor().findChild<QLabel*>("Jacket thumbnail")->isHidden());
        auto* button = editor().findChild<QPushButton*>("Play the Preview");
        editor().findChild<QWidget*>("Title")->setFocus();
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(editor().transport().isPlaying() && cursor().tick() == 20 * 48);
        QVERIFY(canvas()->hasFocus());
        QTRY_VERIFY(!editor().transport().isPlaying());
        QVERIFY(cursor().tick() >= 21 * 48);
    }

    void timingIsCopiedWithItsNotes() {
        QVERIFY(openText(sscText("#BPMS:0=120,2=240,4=120,20=100;#STOPS:1=0.5,9.5=3;", "1000 0100")));
        cursor().select(0, 191);
        keys({Qt::CTRL | Qt::Key_C, Qt::Key_PageDown, Qt::Key_PageDown, Qt::CTRL | Qt::Key_V});
        QVERIFY((song().timing.stops == BeatValues{{48, 0.5}, {432, 0.5}}));
        QVERIFY((song().timing.bpms ==
                 BeatValues{{0, 120}, {96, 240}, {192, 120}, {480, 240}, {576, 120}, {960, 100}}));
        VERIFY_CONTAINS(editor().hint(), "Timing events were pasted");
        QVERIFY(run("Undo") && !editor().document().isModified());
    }

    void eventsAreListedVisitedAndRemoved() {
        QVERIFY(openText(sscText("#BPMS:0=120,6=90;#STOPS:2.5=1;#SCROLLS:0=1;#LABELS:6=<b>;", "1000")));
        editor().findChild<QWidget*>("events")->raise();
        auto* list = editor().findChild<QTreeWidget*>("timingEvents");
        QTRY_COMPARE(list->topLevelItemCount(), 4);
        QCOMPARE(list->topLevelItem(1)->text(1) + ' ' + list->topLevelItem(1)->text(2), "3.5 Stop 1 s");
        canvas()->setFocus();
        keys({Qt::ALT | Qt::Key_Down, Qt::ALT | Qt::Key_Down, Qt::ALT | Qt::Key_Down});
        QCOMPARE(cursor().tick(), 288);
        keys({Qt::ALT | Qt::Key_Up});
        QCOMPARE(cursor().tick(), 120);
        list->setFocus();
        keys({Qt::Key_Delete});
        QVERIFY(song().timing.stops.empty() && cursor().notes().size() == 1);
        answerNextForm({{"Time", 5}});
        keys({Qt::CTRL | Qt::Key_J});
        // Six beats take 3 s, and three more at 90 BPM another two.
        QCOMPARE(cursor().tick(), 9 * 48);
    }

    void severalEventsAreRemovedInOneStep() {
        QVERIFY(openText(sscText("#BPMS:0=120,4=121,8=122,12=123;#STOPS:6=1;", "1000")));
        editor().findChild<QWidget*>("events")->raise();
        auto* list = editor().findChild<QTreeWidget*>("timingEvents");
        QTRY_COMPARE(list->topLevelItemCount(), 5);
        list->setFocus();
        keys({Qt::Key_Down, Qt::SHIFT | Qt::Key_Down, Qt::SHIFT | Qt::Key_Down, Qt::Key_Delete});
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}, {576, 123}}) && song().timing.stops.empty());
        QVERIFY(run("Undo") && !editor().document().isModified());
        keys({Qt::CTRL | Qt::Key_A, Qt::Key_Delete});
        QVERIFY((song().timing.bpms == BeatValues{{0, 120}}) && song().timing.stops.empty());
        QCOMPARE(cursor().notes().size(), 1U);
    }

    void labelsStepAsideForEachOther() {
        const std::vector<QRectF> taken{{100, 0, 50, 20}, {154, 10, 40, 20}};
        QCOMPARE(freeChipPlace({100, 15, 60, 20}, taken, 300), QRectF(198, 15, 60, 20));
        QCOMPARE(freeChipPlace({100, 31, 60, 20}, taken, 300), QRectF(100, 31, 60, 20));
        QCOMPARE(freeChipPlace({100, 15, 60, 20}, taken, 250), QRectF(100, 36, 60, 20));
        QVERIFY(!freeChipPlace({100, 0, 60, 20}, taken, 250));
    }

    void theViewSpacesByTimeOrAsPlayedAndCanScrollDown() {
        QVERIFY(openText(sscText("#BPMS:0=120;#STOPS:0.5=0.25;#SCROLLS:0=1,1=0.5;#SPEEDS:0=2=0=0;", "0000")));
        const auto pixelsTo = [this](Ticks tick) {
            return canvas()->chartGeometry().yOf(tick) - canvas()->chartGeometry().yOf(0);
        };
        const double beat = pixelsTo(48);
        QVERIFY(run("Space by Time"));
        QCOMPARE(pixelsTo(96), 2.5 * beat);
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(1, 48));
        QVERIFY(run("Preview the Scroll Effects"));
        QCOMPARE(pixelsTo(96), 3 * beat);
        QVERIFY(run("Downscroll"));
        QCOMPARE(pixelsTo(96), -3 * beat);
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(2, 72));
        keys({Qt::Key_Up, Qt::Key_4});
        QVERIFY((cursor().notes() == Notes{{24, 3}, {48, 1}, {72, 2}}));
        QVERIFY(run("Downscroll"));
    }
};

TRICADE_TEST_SUITE(TimingEditingTest)

} // namespace tricade::taptap::test

#include "timing_editing_test.moc"
