#include "games/core/files.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tricade::test {

using namespace tilemap;

/// Other people's maps, with Tiled itself as the judge.
class SampleMapsTest : public QObject {
    Q_OBJECT

    static void addSamples(bool withRefused) {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("expected");
        for (const QByteArray& line :
             readFile(samplePath("tiled/expected.tsv")).trimmed().split('\n').sliced(1)) {
            const QStringList fields = QString::fromUtf8(line).split('\t');
            if (withRefused || fields.last() == "load")
                QTest::newRow(qPrintable(fields[0])) << samplePath("tiled/" + fields[0]) << fields;
        }
    }

    QByteArray exportedByTiled(const QString& path) {
        const QString out = m_dir.filePath("export.json");
        QFile::remove(out);
        QProcess::execute("tiled", {"-platform", "offscreen", "--export-map", "json", path, out});
        return QJsonDocument::fromJson(readFile(out)).toJson();
    }

    QTemporaryDir m_dir;

private slots:
    void initTestCase() { SKIP_WITHOUT_SAMPLES(); }

    void countsMatch_data() { addSamples(true); }
    void countsMatch() {
        QFETCH(QString, path);
        QFETCH(QStringList, expected);
        if (expected.last() == "refuse") {
            VERIFY_CONTAINS(errorOf([&] { readMap(path); }), "orientation is " + expected[6]);
            return;
        }
        const Map map = readMap(path);
        const QJsonObject info = mapInfo(map);
        int column = 1;
        for (const char* field : {"width", "height", "tile_layers", "nonempty_cells", "objects"})
            QCOMPARE(info[field].toInt(), expected[column++].toInt());
        QCOMPARE(map.infinite, expected[7] == "1");
        if (const QRect used = map.bounds(); map.infinite)
            QCOMPARE(
                QString("%1,%2,%3,%4").arg(used.left()).arg(used.top()).arg(used.right()).arg(used.bottom()),
                expected[8]);
        QCOMPARE(mapProblems(map).size(), 0U);
    }

    void savedCopiesReadTheSame_data() { addSamples(false); }
    void savedCopiesReadTheSame() {
        QFETCH(QString, path);
        const Map original = readMap(path);
        for (const char* name : {"copy.tmx", "deeper/copy.tmj"}) {
            writeMap(original, m_dir.filePath(name));
            QVERIFY2(readMap(m_dir.filePath(name)) == original, name);
        }
    }

    void tiledSeesNoDifference_data() { addSamples(false); }
    void tiledSeesNoDifference() {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed.");
        QFETCH(QString, path);
        const QList<QByteArray> expected = exportedByTiled(path).split('\n');
        QVERIFY(expected.size() > 20);
        for (const char* name : {"copy.tmx", "deeper/copy.tmj"}) {
            writeMap(readMap(path), m_dir.filePath(name));
            QList<QByteArray> actual = exportedByTiled(m_dir.filePath(name)).split('\n');
            // Tiled 1.8 reads an image layer's repeat flags from XML but overlooks them in JSON.
            if (extensionOf(path) == "json" && extensionOf(name) == "tmx")
                actual.removeIf([](const QByteArray& line) { return line.contains("\"repeat"); });
            for (int line = 0; line < std::max(actual.size(), expected.size()); ++line)
                QCOMPARE(name + actual.value(line), name + expected.value(line));
        }
    }
};

TRICADE_TEST_SUITE(SampleMapsTest)

} // namespace tricade::test

#include "sample_maps_test.moc"
