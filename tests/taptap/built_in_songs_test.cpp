#include "games/engine/audio/decoder.h"
#include "games/project/project.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/content/song_problems.h"
#include "games/taptap/rules/match.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {

class BuiltInSongsTest : public QObject {
    Q_OBJECT

    /// The share of steps at which the sound's high end is stronger just after than just before.
    static double shareOnAttacks(const Samples& sound, int sampleRate, const TimedChart& chart) {
        const auto brightness = [&](Micros from) {
            double sum = 0;
            for (auto frame = framesIn(from, sampleRate); frame < framesIn(from + Micros(25'000), sampleRate);
                 ++frame)
                sum += std::abs(sound[frame + 1].left - sound[frame].left);
            return sum;
        };
        const auto rises = [&](const Row& row) {
            return brightness(row.time) > brightness(row.time - Micros(28'000));
        };
        return 1.0 * std::ranges::count_if(chart.rows, rises) / chart.rows.size();
    }

private slots:
    void eachIsCompleteAndFollowsItsMusic() {
        const QStringList files = songsIn(Project::builtIn());
        QCOMPARE(files.size(), 5);
        for (const QString& file : files) {
            const Song song = readSong(file);
            Decoder music(*findMusic(song, file));
            const double seconds = toSeconds(music.duration());
            QVERIFY(seconds >= 60 && seconds <= 120);
            Samples sound(music.frameCount());
            QCOMPARE(music.read(sound), sound.size());
            QVERIFY(std::ranges::all_of(
                sound, [](AudioFrame f) { return std::max(std::abs(f.left), std::abs(f.right)) < 1; }));
            for (const Problem& problem : findProblems(song, {seconds}))
                QFAIL(qPrintable(file + ": " + problem.message));

            QCOMPARE(song.playableCharts().size(), 4U);
            std::size_t easierRows = 0;
            for (const int chart : song.playableCharts()) {
                Match match(song, {.chart = chart, .scoring = Scoring::Precision, .autoplay = true}, file);
                runMatch(match, inputsOf({}, match), {});
                QCOMPARE(match.percent(0), 100.0);
                QVERIFY(match.chart(0).rows.size() > std::exchange(easierRows, match.chart(0).rows.size()));
                const double share = shareOnAttacks(sound, music.sampleRate(), match.chart(0));
                QVERIFY2(share > 0.85,
                         qPrintable(QString("%1, chart %2: %3").arg(file).arg(chart).arg(share)));
            }
        }
    }
};

TRICADE_TEST_SUITE(BuiltInSongsTest)

} // namespace tricade::taptap::test

#include "built_in_songs_test.moc"
