#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/level_file.h"
#include "games/knight/rules/run.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/tilemap/map_file.h"
#include "tests/sharing/small_project.h"
#include "tests/support/suite.h"

#include <QDataStream>
#include <QProcess>

namespace tricade::test {

class LimitsTest : public QObject {
    Q_OBJECT

    using MakeBytes = std::function<QByteArray()>;

    static QByteArray mapOf(const QByteArray& inside, const QByteArray& size = "width='2' height='2'") {
        return "<map " + size + " tilewidth='8' tileheight='8'>" + inside + "</map>";
    }

    static QByteArray chartOf(const QByteArray& notes) {
        return "#NOTES:dance-single::Easy:1::" + notes + ';';
    }

    /// Only a header. A rate of 1,000 bytes a second lets the file claim 25 hours.
    static QByteArray endlessWave() {
        constexpr quint32 bytes = 25 * 3600 * 1000;
        QByteArray header;
        QDataStream out(&header, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.writeRawData("RIFF", 4);
        out << bytes + 36;
        out.writeRawData("WAVEfmt ", 8);
        out << quint32{16} << quint16{1} << quint16{1} << quint32{1000} << quint32{1000} << quint16{1}
            << quint16{8};
        out.writeRawData("data", 4);
        out << bytes;
        return header;
    }

    QTemporaryDir m_dir;

private slots:
    void theRefusalNamesTheLimitAndTakesLittleMemory_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<MakeBytes>("make");
        QTest::addColumn<qint64>("padTo");
        const auto row = [](const char* message, const QString& name, const MakeBytes& make,
                            qint64 padTo = 0) { QTest::newRow(message) << name << make << padTo; };
        const auto times = [](const char* text, int count) { return QByteArray(text).repeated(count); };
        row(
            "limit of 256 MiB", "a.tmx", [] { return mapOf(""); }, 9000 * mebibyte);
        row(
            "limit of 64 MiB", "a.sm", [] { return chartOf(""); }, 65 * mebibyte);
        row("limit of 24 hours", "a.wav", endlessWave, 90'000'044);
        row("limit of 1000000 elements", "a.tmx", [=] { return mapOf(times("<a/>", 10'000'000)); });
        row("more than the limit of 1000000 elements", "a.tmj",
            [=] { return "{\"layers\":[" + times("{},", 5'000'000) + "{}]}"; });
        row("limit of 4000000 attributes", "a.tmx",
            [=] { return mapOf(times("<a b='' c='' d='' e='' f=''/>", 900'000)); });
        row("limit of 20000000 JSON values", "a.tmj",
            [=] { return "{\"a\":[" + times("0,", 21'000'000) + "0]}"; });
        row("limit of 1024 levels", "a.json", [=] { return "{\"a\":" + times("[", 100'000); });
        row("limit of 10000 layers", "a.tmx", [=] { return mapOf(times("<group/>", 10'001)); });
        row("limit of 1000 tilesets", "a.tmx",
            [=] { return mapOf(times("<tileset source='a.tmx'/>", 1001)); });
        row("limit of 5000 properties", "a.tmx",
            [=] { return mapOf("<properties>" + times("<property name='a'/>", 5001) + "</properties>"); });
        row("declares XML entities", "a.tmx",
            [] { return "<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" + mapOf("&b;"); });
        row("limit of 268435456 cells", "a.tmx", [=] {
            return mapOf(times("<layer width='1'><data encoding='csv'>1</data></layer>", 9),
                         "width='1' height='1000000'");
        });
        row("measures and list entries", "a.sm", [=] { return chartOf(times(",", 60'000'000)); });
        row("000 lines", "a.sm", [=] { return chartOf(times("0\n", 30'000'000)); });
        row("a measure of more than the limit", "a.sm", [=] { return chartOf(times("0\n", 4'000'000)); });
        row("notes in all", "a.sm", [=] { return chartOf(times("MMMM\n", 450'000)).repeated(28); });
        row("000 notes in all", "a.sm",
            [=] { return chartOf(times("1000\n0000\n0300\n0000\n0010\n,", 230'000)).repeated(11); });
        row("pixels in all", "a.tmx", [] {
            return mapOf("<imagelayer><image source='a.png' width='90000' height='90000'/></imagelayer>");
        });
    }

    void theRefusalNamesTheLimitAndTakesLittleMemory() {
        SKIP_ON_WINDOWS("The memory is measured with GNU time.");
        QFETCH(QString, name);
        QFETCH(MakeBytes, make);
        QFETCH(qint64, padTo);
        QFile file(m_dir.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(make()) > 0 &&
                file.resize(std::max(padTo, file.pos())));
        file.close();
        QProcess process;
        process.start("time", {"-f", "%e s %M", QCoreApplication::applicationDirPath() + "/tricade",
                               name.endsWith(".wav") ? "analyze" : "check", file.fileName()});
        QVERIFY(process.waitForFinished(120'000));
        const QString error = QString::fromUtf8(process.readAllStandardError()).trimmed();
        QCOMPARE(process.exitCode(), 1);
        VERIFY_CONTAINS(error, name);
        VERIFY_CONTAINS(error, QString(QTest::currentDataTag()));
        qInfo("%s KiB", qPrintable(error.section('\n', -1)));
        // A sanitizer's bookkeeping multiplies it.
        if (!qEnvironmentVariableIsSet("ASAN_OPTIONS") && !qEnvironmentVariableIsSet("TSAN_OPTIONS"))
            QVERIFY(error.section(' ', -1).toInt() < 512 * 1024);
    }

    void realUseIsWellWithinThem() {
        const QByteArray cells =
            qCompress(QByteArray("\1\0\0\0", 4).repeated(4096 * 4096), 1).sliced(4).toBase64();
        const auto map = tilemap::parseMap(
            mapOf("<layer><data encoding='base64' compression='zlib'>" + cells + "</data></layer>",
                  "width='4096' height='4096'"),
            "a.tmx");
        QCOMPARE(map.layers[0].cells.count(), 4096 * 4096);
        QCOMPARE(taptap::parseSong(chartOf(QByteArray("1000\n0100\n0010\n0001\n,").repeated(250'000)), "a.sm")
                     .charts[0]
                     .notes.size(),
                 1'000'000U);
    }

    void aHugeImageIsRefusedByItsHeader() {
        writeFile(m_dir.filePath("a.png"), "P5 20000 20000 255\n");
        VERIFY_CONTAINS(errorOf([&] { checkImageSize(m_dir.filePath("a.png")); }),
                        "a.png: is 20000 × 20000 pixels, over the limit");
    }

    void referencesThatLoopComeToAnEnd() {
        SKIP_ON_WINDOWS("Making a symbolic link needs an administrator.");
        const SmallProject project;
        project.write(
            "enemies/grub.json",
            project.read("enemies/nest.json").replace("\"enemy\": \"grub\"", "\"enemy\": \"nest\""));
        project.write("tilesets/stone.tsx", "<tileset source='stone.tsx' tilewidth='1' tileheight='1'/>");
        project.write("levels/a.tx", "<template><object template='a.tx' type='gem'/></template>");
        const auto trigger = [](const char* id, const char* target) {
            return "<object id='" + QByteArray(id) +
                   "' type='trigger' width='64' height='64'><properties>"
                   "<property name='target' value='" +
                   target + "'/></properties></object>";
        };
        project.replace("levels/One.tmx", "</objectgroup>",
                        "<object template='a.tx'/>" + trigger("8", "9") + trigger("9", "8") +
                            "</objectgroup>");
        QVERIFY(QFile::link(project.root(), project.path("levels/round")));
        QCOMPARE(knight::levelsIn(Project::open(project.root())).size(), 1);
        const auto level = knight::loadLevel(project.path("levels/One.tmx")).level;
        QCOMPARE(level->things.size(), 5U);
        knight::Run(level, {}).advanceTo(600);
    }
};

TRICADE_TEST_SUITE(LimitsTest)

} // namespace tricade::test

#include "limits_test.moc"
