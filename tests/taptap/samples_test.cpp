#include "games/core/files.h"
#include "games/taptap/content/song_info.h"
#include "games/taptap/rules/match.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

#include <QDir>
#include <QRegularExpression>

namespace tricade::taptap::test {
using namespace tricade::test;

/// Other people's simfiles, against note times from the Python library `simfile`.
class SamplesTest : public QObject {
    Q_OBJECT

    static QStringList sampleFiles() {
        QStringList files;
        for (const QFileInfo& file : QDir(samplePath("simfiles")).entryInfoList({"*.sm", "*.ssc"}))
            files << file.filePath();
        return files;
    }

private slots:
    void init() { SKIP_WITHOUT_SAMPLES(); }

    void everyExpectedLineHolds() {
        const QStringList lines =
            QString::fromUtf8(readFile(samplePath("simfiles/expected.tsv"))).trimmed().split('\n');
        QVERIFY(lines.size() > 30);
        for (const QString& line : lines.mid(1)) {
            const QStringList want = line.split('\t');
            const QJsonObject info = songInfo(readSong(samplePath("simfiles/" + want[0])));
            const QJsonObject chart = info["charts"][want[1].toInt()].toObject();
            QStringList got{chart["difficulty"].toString()};
            for (const char* kind : {"taps", "holds", "rolls", "mines"})
                got << QString::number(chart[kind].toInt());
            QCOMPARE(got, want.mid(2, 5));
            const QJsonArray times = chart["note_times"].toArray();
            double sum = 0;
            for (const auto& time : times)
                sum += time.toDouble();
            QVERIFY2(std::abs(times.first().toDouble() - want[7].toDouble()) < 2e-6, qPrintable(line));
            QVERIFY2(std::abs(times.last().toDouble() - want[8].toDouble()) < 2e-6, qPrintable(line));
            QVERIFY2(std::abs(sum - want[9].toDouble()) < 2e-6 * times.size(), qPrintable(line));
        }
    }

    void anEditChangesOnlyItsOwnText() {
        for (const QString& file : sampleFiles()) {
            const QByteArray bytes = readFile(file);
            Song song = readSong(file);
            QCOMPARE(serializeSong(song, song.source->format), bytes);
            song.details.subtitle = "Edited";
            const qsizetype start = bytes.indexOf("#SUBTITLE:") + 10;
            QCOMPARE(serializeSong(song, song.source->format),
                     bytes.left(start) + "Edited" + bytes.mid(bytes.indexOf(';', start)));
        }
    }

    void otherSpellingsReadTheSame() {
        for (const QString& file : sampleFiles()) {
            const Song song = readSong(file);
            const QString text =
                song.source->encoding.decode(song.source->bytes).remove('\r').remove(QChar(0xFEFF));
            QString lowerNames = text;
            for (const auto& name : QRegularExpression("\n#[A-Z]+:").globalMatch(text))
                lowerNames.replace(name.capturedStart(), name.capturedLength(), name.captured().toLower());
            const QByteArrayList variants{
                QString(text).replace('\n', "\r\n").toUtf8(),
                QString(text).replace('\n', '\r').toUtf8(),
                QString(text).replace('\n', " \t\n\n  ").replace('=', " = ").toUtf8(),
                lowerNames.replace("dance-single", "Dance-Single").toUtf8(),
                *Encoding{"UTF-16LE"}.encode(QChar(0xFEFF) + text),
                *Encoding{"UTF-16BE"}.encode(text)};
            for (const QByteArray& variant : variants)
                QVERIFY2(songInfo(parseSong(variant, file)) == songInfo(song), qPrintable(file));
        }
    }

    void conversionKeepsTimesUnlessItSaysOtherwise() {
        for (const QString& file : sampleFiles()) {
            const Song song = readSong(file);
            const bool toSm = song.source->format == SimfileFormat::Ssc;
            const SimfileFormat format = toSm ? SimfileFormat::Sm : SimfileFormat::Ssc;
            const Song converted = parseSong(serializeSong(song, format), toSm ? "a.sm" : "a.ssc");
            QCOMPARE(converted.charts.size(), song.charts.size());
            QVERIFY(converted.details == song.details);
            if (movesIn(song, format).filter("dance-single").isEmpty())
                QVERIFY2(stepTimes(converted) == stepTimes(song), qPrintable(file));
        }
    }

    void shiftJisTitleIsRead() {
        QCOMPARE(readSong(samplePath("simfiles/shift-jis.sm")).details.title, "ノイジーラバーソウル");
    }

    void autoplayIsPerfectOnEveryChart() {
        for (const QString& file : sampleFiles()) {
            const Song song = readSong(file);
            for (const int chart : song.playableCharts()) {
                Match match(song, {.chart = chart, .scoring = Scoring::Precision, .autoplay = true}, file);
                runMatch(match, inputsOf({}, match), {});
                QVERIFY2(match.percent(0) == 100, qPrintable(file + QString::number(chart)));
            }
        }
    }
};

TRICADE_TEST_SUITE(SamplesTest)

} // namespace tricade::taptap::test

#include "samples_test.moc"
