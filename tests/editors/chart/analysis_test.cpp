#include "editors/chart/analysis/draft.h"
#include "editors/chart/analysis/grid_chain.h"
#include "editors/chart/analysis/meter.h"
#include "editors/chart/analysis/tempo.h"
#include "games/core/random.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_problems.h"
#include "games/taptap/solver/feet.h"
#include "tests/audio/test_sounds.h"
#include "tests/editors/chart/made_music.h"
#include "tests/support/suite.h"

#include <QFloat16>
#include <QTemporaryDir>

#include <sndfile.h>

#include <numbers>
#include <numeric>
#include <set>

namespace tricade::taptap::test {
using namespace tricade::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    std::vector<double> m_starts;

    AudioFeatures hear(const MadeMusic& music) {
        m_starts = music.writeTo(m_dir.filePath("made.wav"));
        return *listenTo(m_dir.filePath("made.wav"));
    }

    static TempoFinding tempoIn(const AudioFeatures& features) { return findTempo(SoundInputs(features)); }

    static QString halves(const std::vector<qfloat16>& values) {
        return QByteArray(reinterpret_cast<const char*>(values.data()), 2 * std::ssize(values)).toBase64();
    }

    static QJsonObject layer(std::initializer_list<float> weights, float bias) {
        return {{"weights", halves({weights.begin(), weights.end()})}, {"biases", halves({qfloat16(bias)})}};
    }

    static std::vector<double> rowTimes(const Chart& chart, const Timing& timing) {
        std::set<double> times;
        for (const Note& note : chart.notes) {
            if (isStep(note.type))
                times.insert(timing.secondsAt(note.tick));
        }
        return {times.begin(), times.end()};
    }

    /// How many of `times` are within 20 ms of one of `truth`.
    static double matches(const std::vector<double>& times, const std::vector<double>& truth) {
        return static_cast<double>(std::ranges::count_if(times, [&](double time) {
            const auto near = std::ranges::lower_bound(truth, time - 0.02);
            return near != truth.end() && *near <= time + 0.02;
        }));
    }

    /// The tempo, its half or its double is first, the tempo is a candidate, and both grids are on the beat.
    static void verifyTempo(const TempoFinding& finding, double bpm, double firstBeat) {
        QVERIFY(!finding.candidates.empty() && !finding.map);
        const Tempo best = finding.candidates.front();
        qInfo("%.3f BPM from %.3f s: found %.3f from %.3f", bpm, firstBeat, best.bpm, best.firstBeat);
        QVERIFY(std::abs(best.bpm * std::exp2(std::round(std::log2(bpm / best.bpm))) - bpm) < 0.05);
        const auto same = std::ranges::find_if(
            finding.candidates, [&](const Tempo& tempo) { return std::abs(tempo.bpm - bpm) < 0.05; });
        QVERIFY(same != finding.candidates.end());
        QVERIFY(std::abs(std::remainder(same->firstBeat - firstBeat, 60 / bpm)) < 0.015);
        QVERIFY(std::abs(std::remainder(best.firstBeat - firstBeat, 60 / std::max(bpm, best.bpm))) < 0.015);
    }

    /// "L", "R", or "!" for a double step, for arrows written as L, D, U and R.
    static QString feetOf(const QString& arrows, Ticks gap) {
        Notes notes;
        for (const QChar arrow : arrows)
            notes.push_back(
                {static_cast<Ticks>(notes.size()) * gap, static_cast<int>(QString("LDUR").indexOf(arrow))});
        QString feet;
        for (const Footfall& fall : assignFeet(notes, Timing({.bpms = {{0, 120}}})))
            feet += fall.doubleStep ? '!' : fall.foot == Foot::Left ? 'L' : 'R';
        return feet;
    }

private slots:
    void oddTemposAreFound_data() {
        QTest::addColumn<double>("bpm");
        QTest::addColumn<double>("swing");
        QTest::addColumn<double>("noise");
        for (const double bpm : {73.3, 97.31, 128.0, 143.77, 174.5, 201.9}) {
            QTest::addRow("%g straight", bpm) << bpm << 0.5 << 0.0;
            QTest::addRow("%g lilting in hiss", bpm) << bpm << 0.58 << 0.02;
            QTest::addRow("%g swung in noise", bpm) << bpm << 2.0 / 3 << 0.08;
        }
    }

    void oddTemposAreFound() {
        QFETCH(double, bpm);
        QFETCH(double, swing);
        QFETCH(double, noise);
        verifyTempo(tempoIn(hear({.bpm = bpm, .firstBeat = 0.137, .swing = swing, .noise = noise})), bpm,
                    0.137);
    }

    void aMetronomeOrABareDrumMachineIsHeardAsItIs() {
        for (const double bpm : {75.0, 100.0, 120.0, 150.0, 190.0}) {
            for (const char* figure : {"t.T.t.t.", "KhShKhSh"}) {
                const AudioFeatures features =
                    hear({.bpm = bpm, .firstBeat = 0.31, .seconds = 25, .figure = figure});
                const TempoFinding finding = tempoIn(features);
                verifyTempo(finding, bpm, 0.31);
                const Tempo best = finding.candidates.front();
                const double beatsIn = (best.firstMeasure - 0.31) * bpm / 60;
                QCOMPARE(best.bpm, bpm);
                QVERIFY(std::abs(*figure == 't' ? beatsIn - 1 : std::remainder(beatsIn, 2)) < 0.05);
                const Song draft = draftSong(SoundInputs(features), best.timing(), 1);
                const std::vector<double> steps = rowTimes(draft.charts.back(), Timing(draft.timing));
                QVERIFY(matches(steps, m_starts) == static_cast<double>(steps.size()) &&
                        static_cast<double>(steps.size()) > 21 * bpm / 60);
            }
        }
    }

    void soundWithNoBeatHasNoTempo() {
        QVERIFY(!tempoIn(hear({.rest = {0, 99}})).bestTiming());
        QVERIFY(!tempoIn(hear({.noise = 0.5, .rest = {0, 99}})).bestTiming());
        writeTone(m_dir.filePath("tone.wav"), 440, 20);
        QVERIFY(tempoIn(*listenTo(m_dir.filePath("tone.wav"))).toJson()["bpm"].isNull());
        Random random;
        const AudioFeatures scattered =
            hear({.bpmAt = [&](double) { return 45 / (0.12 + 0.8 * random.fraction()); }});
        QVERIFY(scattered.onsets.size() > 30);
        QVERIFY(!tempoIn(scattered).bestTiming());
    }

    void aChangingTempoGetsAMap() {
        const std::array<std::function<double(double)>, 2> changes{
            [](double time) { return time < 30 ? 120 : 141; }, [](double time) { return 124 + time / 6; }};
        for (const auto& bpmAt : changes) {
            const TempoFinding finding = tempoIn(hear({.seconds = 60, .bpmAt = bpmAt}));
            QVERIFY(finding.map);
            const Timing timing(finding.map->timing);
            std::vector<double> halfBeats(400);
            for (int half = 0; half < std::ssize(halfBeats); ++half)
                halfBeats[half] = timing.secondsAt(half * ticksPerBeat / 2);
            const double share = matches(m_starts, halfBeats) / static_cast<double>(m_starts.size());
            qInfo("%zu tempos put %.3f on the grid", finding.map->timing.bpms.size(), share);
            QVERIFY(share > 0.95);
        }
    }

    void aMapHasOnlyTheTemposThatAreThere() {
        // A long rest comes first, and the last 32 beats are slower.
        const TempoFinding finding =
            tempoIn(hear({.firstBeat = 0, .seconds = 137, .rest = {40, 52}, .bpmAt = [](double time) {
                              return time < 120 ? 120 : 112;
                          }}));
        QVERIFY(finding.map && finding.map->doubts.empty());
        const TimingData& timing = finding.map->timing;
        QCOMPARE(timing.bpms.size(), 2U);
        QVERIFY(timing.bpms[0].value == 120 && timing.bpms[1].value == 112);
        QVERIFY(std::abs(Timing(timing).secondsAt(timing.bpms[1].tick) - 120) < 0.01);
    }

    void onlyLoudSoundsLeadAwayFromAGridThatComesBack() {
        // In a break of 24 beats, 23 other sounds come evenly, and the tracker has followed them.
        const AudioFeatures features = hear({.firstBeat = 0, .seconds = 60, .rest = {20, 32}});
        const BeatCurve curve(SoundInputs(features), DraftModels::builtIn().beats);
        const auto beatsInTheBreak = [&](double strength) {
            Onsets onsets = features.onsets;
            std::vector<TrackedBeat> tracked;
            for (int beat = 0; beat < 119; ++beat) {
                const int inBreak = std::clamp(beat - 40, 0, 23);
                tracked.push_back({(beat - inBreak) / 2.0 + inBreak * 12.0 / 23, 1});
                if (inBreak > 0 && inBreak < 23)
                    onsets.push_back({tracked.back().seconds, strength, strength});
            }
            std::ranges::sort(onsets, {}, &Onset::seconds);
            return std::ranges::count_if(chainGrids(tracked, {120, 0}, curve, onsets), [](const auto& beat) {
                return beat.seconds > 19.9 && beat.seconds < 31.9;
            });
        };
        QCOMPARE(beatsInTheBreak(1.3), 24);
        QCOMPARE(beatsInTheBreak(3), 23);
    }

    void aNewNoteIsHeardWithoutAnOnset() {
        // A tone glides from 440 Hz up a fifth at 2 s, as loud as before.
        writeSound(m_dir.filePath("legato.wav"), SF_FORMAT_WAV | SF_FORMAT_FLOAT, 44'100, 1, 4,
                   [](std::int64_t frame, int) {
                       const double time = static_cast<double>(frame) / 44'100;
                       return static_cast<float>(
                           0.3 *
                           std::sin(2 * std::numbers::pi * (440 * time + 220 * std::max(0.0, time - 2))));
                   });
        const AudioFeatures features = *listenTo(m_dir.filePath("legato.wav"));
        const auto loudestAt = [&](double seconds) {
            const auto& frame = features.pitches.frames[std::lround(features.pitches.frameAt(seconds))];
            return std::ranges::max_element(frame) - frame.begin();
        };
        QVERIFY(loudestAt(1) == 24 && loudestAt(3) == 31);
        const NoteInputs notes(features.pitches);
        std::pair most{-9.0F, 0};
        for (int hundredths = 100; hundredths < 300; ++hundredths) {
            std::array<float, NoteInputs::width> inputs{};
            notes.describe(hundredths / 100.0, inputs);
            most = std::max(most, {inputs[NoteInputs::NoteRise], hundredths});
        }
        QVERIFY2(std::abs(most.second - 200) <= 2, qPrintable(QString::number(most.second)));
    }

    void aSlotIsProminentIfItsPatternDoesNotHaveIt() {
        // Of nine beats of two slots, each has a sound of 1 on the beat, and the middle one another after it.
        Sequence sounds{SoundInputs::width, std::vector<float>(std::size_t{18} * SoundInputs::width)};
        for (const int slot : {0, 2, 4, 6, 8, 9, 10, 12, 14, 16})
            sounds[slot][SoundInputs::firstOfOnset] = 1;
        const Sequence prominence = prominenceOf(sounds, 2);
        QCOMPARE(prominence[8][4], 0.0F);
        QCOMPARE(prominence[9][4], 1.5F * 8 / 9);
        QCOMPARE(prominence[9][5], 2.0F * 10 / 18);
    }

    void draftsStepOnWhatIsHeard() {
        for (const double swing : {0.5, 2.0 / 3}) {
            const AudioFeatures features =
                hear({.bpm = 133.7, .seconds = 60, .swing = swing, .noise = 0.01, .rest = {25, 33}});
            const Song song = draftSong(SoundInputs(features), *tempoIn(features).bestTiming(), 1);
            QCOMPARE(song.charts.size(), 5U);
            std::size_t easier = 10;
            for (const Chart& chart : song.charts) {
                const std::vector<double> times = rowTimes(chart, Timing(song.timing));
                qInfo("%s: %.0f of %zu steps on an onset", qPrintable(chart.label()),
                      matches(times, m_starts), times.size());
                QVERIFY(matches(times, m_starts) >= 0.95 * static_cast<double>(times.size()));
                QVERIFY(std::ranges::none_of(times, [](double time) { return time > 25.1 && time < 32.9; }));
                QVERIFY(times.size() > std::exchange(easier, times.size()));
            }
            const Notes& hardest = song.charts.back().notes;
            QVERIFY(hardest.size() > easier);
            QVERIFY(std::ranges::count(hardest, NoteType::Hold, &Note::type) > 5);
            QVERIFY(findProblems(song, {features.seconds}).empty() && findDoubleSteps(song).empty());
        }
    }

    void draftsRepeatWithTheMusicAndFollowTheirSeed() {
        const AudioFeatures features = hear({.bpm = 125, .firstBeat = 0});
        const TimingData timing{.bpms = {{0, 125}}};
        const Song song = draftSong(SoundInputs(features), timing, 5);
        QVERIFY(song == draftSong(SoundInputs(features), timing, 5) &&
                song != draftSong(SoundInputs(features), timing, 6));
        std::array<std::set<Ticks>, 2> figures;
        for (const Note& note : song.charts[2].notes) {
            if (const int figure = note.tick / (2 * ticksPerMeasure); figure == 3 || figure == 6)
                figures[figure / 6].insert(note.tick % (2 * ticksPerMeasure));
        }
        QVERIFY(!figures[0].empty() && figures[0] == figures[1]);
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            QVERIFY(findDoubleSteps(draftSong(SoundInputs(features), timing, seed)).empty());
    }

    void repeatsAreFoundThatNeverSoundQuiteTheSame_data() {
        QTest::addColumn<double>("noise");
        QTest::newRow("clean") << 0.0;
        QTest::newRow("under loud hiss") << 0.5;
    }

    void repeatsAreFoundThatNeverSoundQuiteTheSame() {
        QFETCH(const double, noise);
        // The figure is two measures long, and 40 seconds at 120 BPM hold nine whole ones.
        const AudioFeatures features = hear({.noise = noise});
        const StepGrid grid(SoundInputs(features), Timing({.offset = -0.25, .bpms = {{0, 120}}}));
        const Repeats repeats(grid, features.chromagram);
        QCOMPARE(repeats.placesLike(2, 2), (std::vector{0, 4, 6, 8, 10, 12, 14, 16}));
        // One measure is less to go by: most of its nine repeats must be found, and nothing else.
        const std::vector<int> places = repeats.placesLike(2, 1);
        QVERIFY(places.size() >= 7);
        QVERIFY(std::ranges::includes(std::vector{0, 4, 6, 8, 10, 12, 14, 16, 18}, places));
    }

    void aRealSongIsTimedAndDrafted() {
        SKIP_WITHOUT_SAMPLES();
        const AudioFeatures features = *listenTo(samplePath("song/Goin' Under/Goin' Under.ogg"));
        const TempoFinding finding = tempoIn(features);
        verifyTempo(finding, 210, 0);
        const Song draft = draftSong(SoundInputs(features), *finding.bestTiming(), 1);
        const Song published = readSong(samplePath("song/Goin' Under/Goin' Under.sm"));
        const auto theirs =
            rowTimes(published.charts[published.playableCharts()[3]], Timing(published.timing));
        const auto ours = rowTimes(draft.charts[3], Timing(draft.timing));
        const double score = 2 * matches(ours, theirs) / static_cast<double>(ours.size() + theirs.size());
        qInfo("F1 %.3f with %zu steps against %zu", score, ours.size(), theirs.size());
        QVERIFY(score >= 0.76 && ours.size() * 4 <= theirs.size() * 5 &&
                ours.size() * 4 >= theirs.size() * 3);
    }

    void aNetworkLooksToBothSidesByItsDilation() {
        const QJsonObject block{
            {"dilation", 2}, {"convolution", layer({1, 0, -2}, 0)}, {"mix", layer({10}, 1)}};
        const Network network(
            {{{"input", layer({1, 2}, 0)}, {"blocks", QJsonArray{block}}, {"output", layer({0.5}, -1)}},
             "test"});
        // The state starts as 3, 2, 1, 4. The block sees -2, -8, 3, 2, and adds 1, 1, 31, 21.
        QCOMPARE(network.run({2, {1, 1, 2, 0, 1, 0, 0, 2}}).values, (std::vector<float>{1, 0.5, 15, 11.5}));
    }

    void aLongSequenceHasNoSeam() {
        QJsonArray blocks;
        for (const int dilation : {2, 5})
            blocks.append(QJsonObject{
                {"dilation", dilation}, {"convolution", layer({1, 0, 1}, 0)}, {"mix", layer({1}, 0)}});
        const Network network(
            {{{"input", layer({1}, 0)}, {"blocks", blocks}, {"output", layer({1}, 0)}}, "test"});
        Sequence ramp{1, std::vector<float>(101)};
        std::iota(ramp.values.begin(), ramp.values.end(), 0.0F);
        const Sequence outputs = network.run(ramp);
        QCOMPARE(outputs.length(), 101);
        // Away from the ends, each block triples a ramp.
        for (int moment = 7; moment < 101 - 7; ++moment)
            QCOMPARE(outputs[moment][0], 9 * ramp[moment][0]);
        QVERIFY(network.run({}).values.empty());
    }

    void measuresStartOnTheDownbeatAndTheOffBeatIsOffered() {
        // Their scores start on a downbeat, as do the published charts that were made from those.
        for (const char* name : {"Iron Gallop", "Leaf Fall"}) {
            const QString stem = QString(":/builtin/songs/%1/%1").arg(name);
            const TimingData written = readSong(stem + ".ssc").timing;
            const TempoFinding finding = tempoIn(*listenTo(stem + ".ogg"));
            const Tempo best = finding.candidates.front();
            const double beat = 60 / written.bpms.front().value;
            QCOMPARE(best.bpm, written.bpms.front().value);
            QVERIFY(std::abs(std::remainder(best.firstMeasure + written.offset, 4 * beat)) < 0.01);
            QVERIFY(std::abs(std::remainder(best.timing().offset - written.offset, 4 * beat)) < 0.01);
            QVERIFY(std::ranges::any_of(finding.candidates, [&](const Tempo& other) {
                return other.bpm == best.bpm && other.confidence < best.confidence &&
                       std::abs(std::remainder(other.firstBeat - best.firstBeat + beat / 2, beat)) < 0.01;
            }));
        }
    }

    void aMapMarksWhereTheBeatJumps() {
        // The half beat that starts at 30 s is 0.15 s too long.
        const TempoFinding finding = tempoIn(hear(
            {.firstBeat = 0, .seconds = 60, .bpmAt = [](double time) { return time == 30 ? 75 : 120; }}));
        QVERIFY(finding.map);
        const TimingData& timing = finding.map->timing;
        QCOMPARE(timing.labels.size(), 1U);
        QVERIFY(std::abs(Timing(timing).secondsAt(timing.labels.front().tick) - 30) < 1.1);
        QCOMPARE(finding.toJson()["tempo_map_doubts_s"].toArray().size(), 1);
    }

    void aDraftedPartJoinsAnyNeighbours() {
        const AudioFeatures features = hear({.bpm = 150, .firstBeat = 0, .seconds = 16});
        const SoundInputs sound(features);
        const TimingData data{.bpms = {{0, 150}}};
        const Choreographer writer(sound, data);
        Random random;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            // Neighbours from other drafts have their feet the wrong way round half of the time.
            const Ticks start = random.between(16, 40) * 24;
            const TickSpan span{start, start + random.between(4, 16) * 24};
            Notes kept = writer.draft(usualStyles[4], seed, {0, span.start});
            std::ranges::copy(writer.draft(usualStyles[4], seed + 100, {span.end, lastTick}),
                              std::back_inserter(kept));
            const Notes part = writer.draft(usualStyles[4], seed, span, kept);
            QVERIFY(!part.empty() && span.contains(part.front().tick) &&
                    span.contains(part.back().lastTick()));
            Notes whole;
            std::ranges::merge(kept, part, std::back_inserter(whole), comesBefore);
            QVERIFY2(std::ranges::none_of(assignFeet(whole, Timing(data)), &Footfall::doubleStep),
                     qPrintable(QString::number(seed)));
        }
    }

    void crossoversComeAsOftenAsAskedFor() {
        const AudioFeatures features = *listenTo(":/builtin/songs/Iron Gallop/Iron Gallop.ogg");
        const SoundInputs sound(features);
        const TimingData data = readSong(":/builtin/songs/Iron Gallop/Iron Gallop.ssc").timing;
        const Choreographer writer(sound, data);
        for (const double share : {0.0, 0.03, 0.1}) {
            const auto falls = assignFeet(writer.draft({5, {}, {0.05, share}}, 1), Timing(data));
            const double found = static_cast<double>(std::ranges::count_if(falls, &Footfall::crossover)) /
                                 static_cast<double>(falls.size());
            QVERIFY2(found >= 0.7 * share && found <= 1.3 * share, qPrintable(QString::number(found)));
            QVERIFY(std::ranges::none_of(falls, &Footfall::doubleStep));
        }
    }

    void easierChartsAreThinnedFromTheHardOne() {
        const AudioFeatures features = *listenTo(":/builtin/songs/Iron Gallop/Iron Gallop.ogg");
        const SoundInputs sound(features);
        Song song = readSong(":/builtin/songs/Iron Gallop/Iron Gallop.ssc");
        const Chart hard = *std::ranges::find(song.charts, Difficulty::Hard, &Chart::difficulty);
        song.charts = Choreographer(sound, song.timing).easierCharts(hard, usualStyles, 1);
        QCOMPARE(song.charts.size(), 3U);
        QVERIFY(findDoubleSteps(song).empty());
        std::vector<double> harder = rowTimes(hard, Timing(song.timing));
        for (const Chart& chart : song.charts) {
            const std::vector<double> times = rowTimes(chart, Timing(song.timing));
            qInfo("%s keeps %zu of %zu rows", qPrintable(chart.label()), times.size(), harder.size());
            QVERIFY(std::ranges::includes(harder, times));
            QVERIFY(times.size() * 10 < harder.size() * 9 && times.size() * 3 > harder.size());
            harder = times;
        }
        const auto keepsItsArrow = [&](const Note& note) {
            return std::ranges::binary_search(hard.notes, note, comesBefore);
        };
        QVERIFY(std::ranges::count_if(song.charts[0].notes, keepsItsArrow) * 3 >
                std::ssize(song.charts[0].notes) * 2);
    }

    void derivedChartsKeepTheArrowsOfWhatTheyKeepWhole() {
        const AudioFeatures features = hear({.bpm = 75, .firstBeat = 0});
        const SoundInputs sound(features);
        Chart hard{.difficulty = Difficulty::Hard};
        for (Ticks start = ticksPerMeasure; start < 11 * ticksPerMeasure; start += ticksPerMeasure) {
            for (int step = 0; step < 8; ++step)
                hard.notes.push_back({start + step * 24, std::array{0, 1, 2, 3, 0, 2, 1, 3}[step]});
        }
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Notes medium =
                Choreographer(sound, {.bpms = {{0, 75}}}).easierCharts(hard, usualStyles, seed).front().notes;
            const auto changed = std::ranges::count_if(medium, [&](const Note& note) {
                return !std::ranges::binary_search(hard.notes, note, comesBefore);
            });
            // A row that is left out puts the feet the wrong way round, which one other arrow can mend.
            QVERIFY2(changed <= std::ssize(hard.notes) - std::ssize(medium),
                     qPrintable(QString::number(changed)));
        }
    }

    void aBeginnerTapsTheAuthorsBriefHolds() {
        const AudioFeatures features = hear({.bpm = 160, .firstBeat = 0});
        const SoundInputs sound(features);
        Chart hard{.difficulty = Difficulty::Hard};
        for (Ticks start = ticksPerMeasure; start < 20 * ticksPerMeasure; start += ticksPerMeasure) {
            hard.notes.push_back({start, 0, NoteType::Hold, start + 24});
            hard.notes.push_back({start + 48, 1});
            hard.notes.push_back({start + 96, 3, NoteType::Hold, start + 168});
        }
        const Chart beginner =
            Choreographer(sound, {.bpms = {{0, 160}}}).easierCharts(hard, usualStyles, 1).back();
        std::set<Ticks> lengths;
        for (const Note& note : beginner.notes)
            lengths.insert(note.lastTick() - note.tick);
        QCOMPARE(lengths, (std::set<Ticks>{0, 72}));
    }

    void easyChartsLeaveOutTheAuthorsSyncopation() {
        const AudioFeatures features = hear({.bpm = 120, .firstBeat = 0});
        const SoundInputs sound(features);
        // The jumps, which are otherwise the last to go, come a sixteenth before beats 2 and 4.
        Chart hard{.difficulty = Difficulty::Hard};
        for (Ticks start = ticksPerMeasure; start < 11 * ticksPerMeasure; start += 96) {
            for (const auto& [tick, lane] : {std::pair{0, 1}, {36, 0}, {36, 3}, {72, 2}})
                hard.notes.push_back({start + tick, lane});
        }
        const std::vector<Chart> charts =
            Choreographer(sound, {.bpms = {{0, 120}}}).easierCharts(hard, usualStyles, 1);
        for (const auto& [index, grid] : {std::pair{1, 24}, {2, 48}}) {
            QVERIFY(charts[index].notes.size() > 10);
            QVERIFY(std::ranges::all_of(charts[index].notes,
                                        [grid = grid](const Note& note) { return note.tick % grid == 0; }));
        }
    }

    void fewJumpsAreHeldAndBeginnersStepOnTheBeat() {
        const AudioFeatures features = *listenTo(":/builtin/songs/Iron Gallop/Iron Gallop.ogg");
        const Song song = draftSong(SoundInputs(features),
                                    readSong(":/builtin/songs/Iron Gallop/Iron Gallop.ssc").timing, 1);
        std::vector<StepRow> jumps;
        for (const Chart& chart : song.charts)
            std::ranges::copy_if(stepRowsOf(chart.notes, Timing(song.timing)), std::back_inserter(jumps),
                                 &StepRow::isJump);
        // People hold about one jump in six.
        QVERIFY(
            jumps.size() > 20 &&
            3 * std::ranges::count_if(jumps, [](const StepRow& row) { return row.holdEnd.has_value(); }) <=
                std::ssize(jumps));
        QVERIFY(std::ranges::all_of(song.charts.front().notes,
                                    [](const Note& note) { return note.tick % ticksPerBeat == 0; }));
    }

    void feetAlternateUnlessTheDancerWouldSpin() {
        QCOMPARE(feetOf("LDUR", 24), "LRLR");
        QCOMPARE(feetOf("LLRR", 24), "LLRR");
        QCOMPARE(feetOf("LRLDRDLR", 24), "LRLRLRLR");
        QCOMPARE(feetOf("LRLDRURL", 24).count('!'), 1);
        QCOMPARE(feetOf("LRLDRURL", 96).count('!'), 0);
    }

    void theMeterGrowsWithTheStepsASecond() {
        Notes notes;
        for (Ticks tick = 0; tick < 60 * ticksPerMeasure; tick += 24)
            notes.push_back({tick, tick / 24 % padLanes});
        QCOMPARE(estimateMeter({}, Timing()), 1);
        int easier = 1;
        for (const double bpm : {30, 60, 120, 240})
            QVERIFY(std::exchange(easier, estimateMeter(notes, Timing({.bpms = {{0, bpm}}}))) <
                    estimateMeter(notes, Timing({.bpms = {{0, bpm}}})));
    }

    void theMeterIsNearAPublishedSongsOwn() {
        SKIP_WITHOUT_SAMPLES();
        const Song song = readSong(samplePath("song/Goin' Under/Goin' Under.sm"));
        for (const Chart& chart : song.charts) {
            if (chart.style() == Style::Single)
                QVERIFY2(std::abs(estimateMeter(chart.notes, Timing(song.timing)) - chart.meter) <= 2,
                         qPrintable(chart.label()));
        }
    }

    void theWaveformIsFlatInARest() {
        const AudioFeatures features = hear({.rest = {10, 20}});
        QCOMPARE(features.waveform.between(0, 40).peak, 1.0F);
        QCOMPARE(features.waveform.between(13, 17).peak, 0.0F);
        QCOMPARE(features.waveform.between(0.24, 0.248).peak, 0.0F);
        QVERIFY(features.waveform.between(0.25, 0.26).peak > 0.5F);
        QCOMPARE(features.waveform.between(41, 42).peak, 0.0F);
    }

    void tapsGiveTheirMeanTempo() { QCOMPARE(qRound(tempoOfTaps({1, 1.51, 1.99, 2.5, 3}).bpm), 120); }
};

TRICADE_TEST_SUITE(AnalysisTest)

} // namespace tricade::taptap::test

#include "analysis_test.moc"
