#include "games/core/files.h"
#include "games/core/random.h"
#include "games/engine/audio/device_clock.h"
#include "games/engine/audio/mixer.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <sndfile.h>

namespace tricade::test {
using namespace std::chrono_literals;

/// Decoding and mixing, with no device.
class MixingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    static Samples heard(const QString& path, const MusicOptions& options, Micros length) {
        Samples sound(framesIn(length));
        Music(openMusic(path, options), options).addTo(sound);
        return sound;
    }

    /// Two seconds, with a 2 ms click at the first.
    QString clickFile(int format, int sampleRate, int channels) {
        const QString path = m_dir.filePath("click");
        writeSound(path, format, sampleRate, channels, 2, [&](std::int64_t frame, int) {
            return frame >= sampleRate && frame < sampleRate * 1.002 ? 0.8F : 0.0F;
        });
        return path;
    }

    static double firstAttackMs(const Samples& sound) {
        const auto attacks = findAttacks(sound, 0.4F);
        return attacks.empty() ? -1 : toMillis(durationOfFrames(attacks.front()));
    }

private slots:
    void everyFormatKeepsItsTime_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("sampleRate");
        QTest::addColumn<int>("channels");
        QTest::newRow("wav") << (SF_FORMAT_WAV | SF_FORMAT_PCM_16) << 11'025 << 1;
        QTest::newRow("flac") << (SF_FORMAT_FLAC | SF_FORMAT_PCM_24) << 96'000 << 6;
        QTest::newRow("vorbis") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS) << 44'100 << 2;
        QTest::newRow("opus") << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << 48'000 << 1;
        QTest::newRow("mp3") << (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III) << 44'100 << 2;
    }

    void everyFormatKeepsItsTime() {
        QFETCH(int, format);
        QFETCH(int, sampleRate);
        QFETCH(int, channels);
        if ((format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
            SKIP_ON_WINDOWS("The libraries for Windows are built without an MP3 encoder.");
        }
        const QString path = clickFile(format, sampleRate, channels);
        // LAME and a decoder together put 1105 samples in front.
        const double delayMs = (format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG ? 1105 / 44.1 : 0;
        for (const auto& [options, writtenMs] : {std::pair<MusicOptions, double>{{}, 1000},
                                                 {{.from = -500ms}, 1500},
                                                 {{.from = 700ms}, 300},
                                                 {{.from = 250ms, .gain = 0.9F}, 750}}) {
            const double expectedMs = writtenMs + delayMs;
            const Samples sound = heard(path, options, 2s);
            QVERIFY2(std::abs(firstAttackMs(sound) - expectedMs) < 0.2,
                     qPrintable(QString::number(firstAttackMs(sound))));
            QVERIFY(sound[framesIn(fromMillis(expectedMs + 0.5))].right > 0.4F);
        }
        QCOMPARE(firstAttackMs(heard(path, {.from = 9s}, 2s)), -1);
    }

    void aLoopHasNoGap() {
        const Samples sound = heard(clickFile(SF_FORMAT_WAV | SF_FORMAT_PCM_16, outputRate, 2),
                                    {.from = 4500ms, .loop = true}, 5s);
        QCOMPARE(findAttacks(sound, 0.4F), (std::vector<std::int64_t>{24'000, 120'000, 216'000}));
    }

    void aLoopedPartHasNoGapWhereverItLies() {
        const QString path = clickFile(SF_FORMAT_WAV | SF_FORMAT_PCM_16, outputRate, 2);
        const auto clicksIn = [&](Micros from, MusicSpan part) {
            return findAttacks(heard(path, {.from = from, .loopedPart = part}, 7s), 0.4F);
        };
        QCOMPARE(clicksIn(0ms, {500ms, 2500ms}), (std::vector<std::int64_t>{48'000, 144'000, 240'000}));
        QCOMPARE(clicksIn(500ms, {-1s, 1500ms}), (std::vector<std::int64_t>{24'000, 144'000, 264'000}));
    }

    void anotherRateKeepsThePitch() {
        const QString path = m_dir.filePath("tone.wav");
        writeTone(path, 440, 3);
        for (const double rate : {0.5, 0.75, 1.5, 2.0}) {
            const Samples sound = heard(path, {.rate = rate}, 7s);
            int cycles = 0;
            for (int frame = outputRate / 10; frame < outputRate * 11 / 10; ++frame)
                cycles += sound[frame].left < 0 && sound[frame + 1].left >= 0 ? 1 : 0;
            QVERIFY2(std::abs(cycles - 440) <= 2, qPrintable(QString::number(cycles)));
            const auto last = std::find_if(sound.rbegin(), sound.rend(),
                                           [](AudioFrame frame) { return frame.left > 0.2F; });
            QVERIFY(std::abs(toSeconds(durationOfFrames(sound.rend() - last)) - 3 / rate) < 0.05);
        }
    }

    void anotherRateKeepsEachAttackOnTimeAndSingle() {
        // Noisy hits at an uneven pace, over a held chord.
        const QString path = m_dir.filePath("hits.wav");
        std::vector<std::int64_t> hits;
        Random random;
        for (std::int64_t frame = 9'000; frame < 4 * outputRate; frame += random.between(7'000, 14'000))
            hits.push_back(frame);
        writeSound(path, SF_FORMAT_WAV | SF_FORMAT_PCM_16, outputRate, 1, 4.1, [&](std::int64_t frame, int) {
            const bool hit = std::ranges::any_of(
                hits, [&](std::int64_t start) { return frame >= start && frame < start + 150; });
            return static_cast<float>(0.1 * (std::sin(frame * 0.011) + std::sin(frame * 0.043)) +
                                      (hit ? 1.4 * random.fraction() - 0.7 : 0));
        });
        for (const double rate : {0.5, 0.7, 0.95, 1.3, 2.0}) {
            const Samples sound = heard(path, {.rate = rate}, 9s);
            const auto attacks = findAttacks(sound, 0.3F);
            QCOMPARE(attacks.size(), hits.size());
            for (std::size_t hit = 0; hit < hits.size(); ++hit)
                QVERIFY(std::abs(attacks[hit] - hits[hit] / rate) < framesIn(1ms));
            QVERIFY(std::ranges::count_if(sound, [](AudioFrame frame) { return frame.left > 0.3F; }) <
                    60 * std::ssize(hits));
        }
    }

    void cuesStartOnTheirVeryFrame() {
        const auto click = std::make_shared<const Samples>(300, AudioFrame{0.5F, 0.5F});
        Mixer mixer;
        mixer.setMusic(std::make_shared<Music>(nullptr, MusicOptions{.from = 1s, .rate = 2}));
        mixer.setCues({{900ms, click}, {1250ms, click}, {2001ms, click}});
        Samples sound(outputRate);
        for (std::size_t done = 0; done < sound.size(); done += 160)
            mixer.render(std::span(sound).subspan(done, 160));
        QCOMPARE(findAttacks(sound, 0.4F), (std::vector<std::int64_t>{6'000, 24'024}));
        QCOMPARE(std::ranges::count(sound, 0.5F, &AudioFrame::left), 600);
    }

    void aBadFileIsNamed() {
        writeFile(m_dir.filePath("words.ogg"), "These are only words.");
        VERIFY_CONTAINS(errorOf([&] { openMusic(m_dir.filePath("words.ogg"), {}); }),
                        "words.ogg: is damaged");
        VERIFY_CONTAINS(errorOf([&] { openMusic(m_dir.filePath("gone.ogg"), {}); }),
                        "gone.ogg: no such file");
    }

    void theClockIgnoresAWanderingReportButNotALongQueue() {
        // The device began at 5 s. It takes sound 4 ms at a time, and its report swings by 3 ms either way.
        for (const auto& [queue, tolerance] : {std::pair<Micros, Micros>{20ms, 100us}, {200ms, 10ms}}) {
            DeviceClock clock(20ms);
            for (Micros played = 2ms; played < 10s; played += 2ms) {
                const Micros wander = played / 500ms % 2 == 0 ? 3ms : -3ms;
                clock.observe(Instant(5s + played), played / 4ms * 4ms + 1ms + queue, played + wander);
                QVERIFY(played < 2s || abs(*clock.origin() - Instant(5s)) <= tolerance);
            }
        }
    }
};

TRICADE_TEST_SUITE(MixingTest)

} // namespace tricade::test

#include "mixing_test.moc"
