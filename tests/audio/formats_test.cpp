#include "games/core/files.h"
#include "games/core/random.h"
#include "games/engine/audio/decoder.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QTemporaryDir>

#include <sndfile.h>

#include <numbers>

namespace tricade::test {

class FormatsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    /// Six seconds of hiss, with a click at 0.3 s and every half second after.
    void writeClicks(const QString& name, int rate) const {
        Random random(1);
        writeSound(
            m_dir.filePath(name), SF_FORMAT_WAV | SF_FORMAT_PCM_16, rate, 2, 6, [&](std::int64_t frame, int) {
                const double since = std::fmod(static_cast<double>(frame) / rate + 0.2, 0.5);
                const double click = 0.9 * std::cos(2000 * std::numbers::pi * since) * std::exp(-400 * since);
                return static_cast<float>(click + (random.below(200) - 100) / 5000.0);
            });
    }

    QByteArray made(const QString& command, const QString& name) const {
        return runTool(m_dir.path(), command + ' ' + name) ? readFile(m_dir.filePath(name)) : QByteArray();
    }

    QString saved(const QByteArray& bytes) const {
        writeFile(m_dir.filePath("case"), bytes);
        return m_dir.filePath("case");
    }

    static Samples rest(Decoder& decoder) {
        Samples all;
        Samples block(5000);
        while (const std::size_t count = decoder.read(block))
            all.insert(all.end(), block.begin(), block.begin() + static_cast<std::ptrdiff_t>(count));
        return all;
    }

    static std::vector<double> clickTimes(const QString& path) {
        Decoder decoder(path);
        std::vector<double> times;
        for (const std::int64_t frame : findAttacks(rest(decoder), 0.3F))
            times.push_back(static_cast<double>(frame) / decoder.sampleRate());
        return times;
    }

    static QByteArray junk(int size) {
        Random random(size);
        QByteArray bytes;
        while (bytes.size() < size)
            bytes += static_cast<char>(random.below(256));
        return bytes;
    }

    /// 128 KiB long, as with a cover picture.
    static QByteArray id3Tag() { return QByteArray::fromHex("494433 0300 00 00080000") + junk(128 * 1024); }

private slots:
    void initTestCase() {
        SKIP_WITHOUT_SOUND_TOOLS();
        writeClicks("in.wav", 44'100);
        writeClicks("low.wav", 22'050);
    }

    void anMp3KeepsStepManiasTime_data() {
        QTest::addColumn<int>("rate");
        QTest::addColumn<QString>("encoder");
        QTest::addColumn<bool>("hasXing");
        for (const int rate : {22'050, 44'100, 48'000}) {
            QTest::addRow("%d, Info", rate) << rate << "lame -b 128 clicks.wav" << false;
            QTest::addRow("%d, Xing", rate) << rate << "lame -V 2 clicks.wav" << true;
            QTest::addRow("%d, Xing, mono", rate) << rate << "lame -V 2 -m m clicks.wav" << true;
            QTest::addRow("%d, no header", rate) << rate << "lame -V 2 -t clicks.wav" << false;
        }
        QTest::newRow("ffmpeg, Info") << 44'100 << "ffmpeg -y -i clicks.wav" << false;
        QTest::newRow("ffmpeg, Xing") << 44'100 << "ffmpeg -y -i clicks.wav -q:a 2" << true;
    }

    /// sox decodes with libmad, as StepMania does, but does not skip a Xing frame.
    void anMp3KeepsStepManiasTime() {
        QFETCH(int, rate);
        QFETCH(QString, encoder);
        QFETCH(bool, hasXing);
        writeClicks("clicks.wav", rate);
        QVERIFY(!made(encoder, "a.mp3").isEmpty() && !made("sox a.mp3", "libmad.wav").isEmpty());
        const double skipped = hasXing ? (rate < 32'000 ? 576.0 : 1152.0) / rate : 0;
        const std::vector<double> ours = clickTimes(m_dir.filePath("a.mp3"));
        const std::vector<double> theirs = clickTimes(m_dir.filePath("libmad.wav"));
        QCOMPARE(ours.size(), 12U);
        QCOMPARE(theirs.size(), 12U);
        for (std::size_t click = 0; click < ours.size(); ++click)
            QVERIFY(std::abs(ours[click] - (theirs[click] - skipped)) < 0.0001);
        if (!encoder.contains("-t"))
            QVERIFY(std::abs(ours[0] - toSeconds(Decoder(m_dir.filePath("a.mp3")).encoderDelay()) - 0.3) <
                    0.001);
    }

    void untidyFilesPlayToTheEnd_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<double>("lastClick");
        // LAME and a decoder delay the sound by 1105 samples, and a frame of 128 kbit/s has 418 bytes.
        const double last = 5.8 + 1105 / 44'100.0;
        const double length = toSeconds(Decoder(m_dir.filePath("in.wav")).duration());
        const double lowLength = toSeconds(Decoder(m_dir.filePath("low.wav")).duration());
        const QByteArray bare = made("lame -V 2 -t in.wav", "bare.mp3");
        const QByteArray even = made("lame -b 128 -t in.wav", "even.mp3");
        const QByteArray ogg = made("sox in.wav", "a.ogg");
        const QByteArray opus = made("ffmpeg -y -i in.wav", "a.opus");
        QTest::newRow("MP3, no header") << bare << last;
        QTest::newRow("MP3, padded") << QByteArray(QByteArray(100'000, 0) + bare) << last;
        QTest::newRow("MP3, two tags") << QByteArray(id3Tag() + id3Tag() + bare + "TAG" + junk(125)) << last;
        for (const int size : {3000, 5001, 20'002})
            QTest::addRow("MP3, %d of junk", size) << QByteArray(even).insert(20'000, junk(size)) << last;
        QTest::newRow("MP3, starts within a frame") << even.mid(100) << last - 1152 / 44'100.0;
        QTest::newRow("Ogg, tagged") << QByteArray(id3Tag() + ogg) << 5.8;
        QTest::newRow("Ogg, a page lost") << QByteArray(ogg).replace(ogg.size() / 2, 50, junk(50)) << 5.8;
        QTest::newRow("Ogg, twice") << QByteArray(ogg + ogg) << length + 5.8;
        QTest::newRow("Ogg, chain of all sorts")
            << QByteArray(ogg + made("sox low.wav", "low.ogg") + junk(99) + opus) << length + lowLength + 5.8;
        QTest::newRow("Opus, tagged") << QByteArray(id3Tag() + opus) << 5.8;
        QTest::newRow("FLAC, tagged") << QByteArray(id3Tag() + made("ffmpeg -y -i in.wav", "a.flac")) << 5.8;
    }

    void untidyFilesPlayToTheEnd() {
        QFETCH(QByteArray, bytes);
        QFETCH(double, lastClick);
        const QString path = saved(bytes);
        const std::vector<double> times = clickTimes(path);
        QVERIFY2(std::abs(times.back() - lastClick) < 0.001, qPrintable(QString::number(times.back())));
        Decoder decoder(path);
        QVERIFY(!decoder.isCutOff());
        QVERIFY(std::abs(toSeconds(decoder.duration()) - lastClick - 0.2) < 0.06);
        decoder.seek(std::llround((lastClick - 0.1) * decoder.sampleRate()));
        const auto attacks = findAttacks(rest(decoder), 0.3F);
        QCOMPARE(attacks.size(), 1U);
        QVERIFY(std::abs(static_cast<double>(attacks[0]) / decoder.sampleRate() - 0.1) < 0.001);
    }

    void joinedMp3sMayChangeTheirRate() {
        const QString path = saved(made("lame -b 128 in.wav", "a.mp3") + made("lame -m m low.wav", "b.mp3"));
        QCOMPARE(clickTimes(path).size(), 24U);
        QVERIFY(std::abs(toSeconds(Decoder(path).duration()) - 12.1) < 0.1);
    }

    void aFileThatIsCutOffHasItsTrueLength() {
        for (const char* name : {"a.ogg", "a.opus", "a.mp3", "a.flac", "a.wav"}) {
            const QByteArray whole = made("ffmpeg -y -i in.wav", name);
            QVERIFY2(!Decoder(saved(whole)).isCutOff(), name);
            Decoder decoder(saved(whole.left(whole.size() * 2 / 3)));
            QVERIFY2(decoder.isCutOff(), name);
            // An Ogg page holds a second.
            QVERIFY2(toSeconds(decoder.duration()) > 2.8 && toSeconds(decoder.duration()) < 4.2, name);
            QCOMPARE(std::ssize(rest(decoder)), decoder.frameCount());
        }
    }

    void otherFormatsAreRefusedByName() {
        const auto refusal = [&](const QByteArray& bytes) { return errorOf([&] { Decoder{saved(bytes)}; }); };
        VERIFY_CONTAINS(refusal(made("ffmpeg -y -i in.wav", "a.m4a")), "is M4A (AAC) sound");
        VERIFY_CONTAINS(refusal(id3Tag() + made("ffmpeg -y -i in.wav", "a.aac")),
                        "is AAC sound, which cannot be played. Convert it to Ogg Vorbis or MP3");
        VERIFY_CONTAINS(refusal(junk(500'000)), "is damaged");
    }
};

TRICADE_TEST_SUITE(FormatsTest)

} // namespace tricade::test

#include "formats_test.moc"
