#include "games/core/files.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/missing_files.h"
#include "games/tilemap/sheet_columns.h"
#include "tests/support/suite.h"
#include "tests/tilemap/map_files.h"

#include <QImageReader>
#include <QImageWriter>

namespace tricade::test {

using namespace tilemap;

/// Tileset images of other formats and sizes than their files say.
class SheetsTest : public QObject {
    Q_OBJECT

    static QByteArray tileset(const QByteArray& attributes, const QByteArray& image,
                              const QByteArray& rest = {}) {
        return "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' " + attributes +
               "><image " + image + "/>" + rest + "</tileset>";
    }

    /// Whether the map's cells, row by row, show a sheet of that many columns and rows.
    static bool showsSheet(const Map& map, int columns, int rows) {
        const QImage picture = renderMap(map);
        for (int index = 0; index < columns * rows; ++index) {
            const QRgb shown = picture.pixel(index % columns * 16 + 8, index / columns * 16 + 10);
            const QRgb wanted = colourOfTile(index % columns, index / columns);
            // Some formats are lossy, but tiles differ by far more.
            if (qAlpha(shown) != 255 || std::abs(qRed(shown) - qRed(wanted)) > 12 ||
                std::abs(qGreen(shown) - qGreen(wanted)) > 12)
                return false;
        }
        return true;
    }

    static QString problemsOf(const Map& map) {
        QStringList messages;
        for (const Problem& problem : mapProblems(map))
            messages << problem.message;
        return messages.join('\n');
    }

    Map drawnOnThreeColumns(const QByteArray& rest = {}, const QByteArray& layers = {}) const {
        return m_files.write(
            tileset("columns='3' tilecount='6'", "source='sheet.png' width='48' height='32'", rest) +
                tileLayer({1, 2, 3, 4, 5, 6}, {}, {3, 2}) + layers,
            {3, 2});
    }

    MapFiles m_files;

private slots:
    void everyFormatIsDrawnWhateverSizeIsStated_data() {
        QTest::addColumn<QByteArray>("format");
        for (const char* format : {"png", "bmp", "jpg", "ppm", "xpm", "webp", "tiff"})
            QTest::newRow(format) << QByteArray(format);
    }

    void everyFormatIsDrawnWhateverSizeIsStated() {
        QFETCH(QByteArray, format);
        if (!QImageWriter::supportedImageFormats().contains(format))
            QSKIP("Qt's plugin for this format is not installed.");
        QVERIFY(colourSheet(2, 3).save(m_files.path("sheet." + format), nullptr, 100));
        // Right, missing, and from before a row was added.
        for (const char* size : {"width='32' height='48'", "", "width='32' height='32'"}) {
            const Map map = m_files.write(tileset({}, "source='sheet." + format + "' " + size) +
                                              tileLayer({1, 2, 3, 4, 5, 6}, {}, {2, 3}),
                                          {2, 3});
            QVERIFY2(showsSheet(map, 2, 3), size);
            QCOMPARE(problemsOf(map), "");
        }
    }

    void aFormatIsToldByItsExtensionOrElseByItsContent() {
        if (!QImageReader::supportedImageFormats().contains("tga"))
            QSKIP("Qt's plugin for TGA is not installed.");
        // One tile of 24-bit pixels, blue first. It starts as a cursor's file does.
        writeFile(m_files.path("sheet.tga"),
                  QByteArray(QByteArray::fromHex("000002000000000000000000100010001820") +
                             QByteArray::fromHex("c82828").repeated(256) + QByteArray(8, 0) +
                             "TRUEVISION-XFILE." + '\0'));
        QVERIFY(colourSheet(1, 1).save(m_files.path("misnamed.png"), "bmp"));
        for (const QByteArray name : {"sheet.tga", "misnamed.png"}) {
            const Map map = m_files.write(tileset({}, "source='" + name + "'") + tileLayer({1}));
            QVERIFY2(showsSheet(map, 1, 1), name);
            QCOMPARE(problemsOf(map), "");
        }
    }

    void aTileOfACollectionIsMeasuredToo() {
        QVERIFY(colourSheet(1, 1, {16, 40}).save(m_files.path("tall.bmp")));
        const Map map = m_files.write("<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'>"
                                      "<image source='tall.bmp' width='16' height='16'/></tile></tileset>" +
                                      tileLayer({0, 0, 0, 0, 0, 0, 0, 0, 1}));
        const QImage picture = renderMap(map);
        QCOMPARE(qAlpha(picture.pixel(8, 7)), 0);
        QCOMPARE(picture.pixel(8, 8), colourOfTile(0, 0));
    }

    void anImageThatCannotBeReadIsAProblemUntilItIsMended() {
        QVERIFY(colourSheet(3, 2).save(m_files.path("sheet.png")));
        const QByteArray whole = readFile(m_files.path("sheet.png"));
        for (const QByteArray& bytes :
             {QByteArray("8BPS, a painter's own format"), whole.left(60), QByteArray()}) {
            writeFile(m_files.path("sheet.png"), bytes);
            const Map map = drawnOnThreeColumns();
            VERIFY_CONTAINS(problemsOf(map), "sheet.png is damaged, or in a format that cannot be read");
            QVERIFY(hasError(mapProblems(map)));
        }
        VERIFY_CONTAINS(
            problemsOf(m_files.write("<imagelayer name='sky'><image format='png'><data encoding='base64'>"
                                     "bm8gcGljdHVyZQ==</data></image></imagelayer>")),
            "An image stored in \"sky\" is damaged");
        writeFile(m_files.path("sheet.png"), whole);
        QCOMPARE(problemsOf(drawnOnThreeColumns()), "");
    }

    void aWiderSheetMovesNoTileAndASaveKeepsTheOldColumns_data() {
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("size");
        QTest::newRow("both") << QByteArray("columns='3'") << QByteArray("width='48' height='32'");
        QTest::newRow("only the width") << QByteArray() << QByteArray("width='48' height='32'");
        QTest::newRow("only the columns") << QByteArray("columns='3'") << QByteArray();
    }

    void aWiderSheetMovesNoTileAndASaveKeepsTheOldColumns() {
        QFETCH(QByteArray, columns);
        QFETCH(QByteArray, size);
        QVERIFY(colourSheet(4, 2).save(m_files.path("sheet.png")));
        const Map map = m_files.write(tileset(columns, "source='sheet.png' " + size) +
                                          tileLayer({1, 2, 3, 4, 5, 6}, {}, {3, 2}),
                                      {3, 2});
        QVERIFY(showsSheet(map, 3, 2));
        VERIFY_CONTAINS(problemsOf(map), "its columns were 3 and are now 4");
        QVERIFY(!hasError(mapProblems(map)));
        const QString text = serializeMap(map, m_files.path());
        VERIFY_CONTAINS(text, "columns=\"3\"");
        VERIFY_CONTAINS(text, "width=\"48\"");
        writeMap(map, m_files.path("again.tmj"));
        QVERIFY(showsSheet(readMap(m_files.path("again.tmj")), 3, 2));
    }

    void aFewMorePixelsAreNoNewColumn() {
        QVERIFY(colourSheet(4, 2).copy(0, 0, 60, 32).save(m_files.path("sheet.png")));
        QCOMPARE(problemsOf(drawnOnThreeColumns()), "");
    }

    void aSheetThatIsFoundElsewhereMayBeWiderToo() {
        QFile::remove(m_files.path("sheet.png"));
        QVERIFY(colourSheet(4, 2).save(m_files.path("found.png")));
        Map map = drawnOnThreeColumns();
        relocate(map, m_files.path(), m_files.path("sheet.png"), m_files.path("found.png"));
        QVERIFY(showsSheet(map, 3, 2));
        QVERIFY(canRenumber(map.tilesets[0]));
    }

    void renumberingFollowsThePicture() {
        QVERIFY(colourSheet(4, 2).save(m_files.path("sheet.png")));
        Map map = drawnOnThreeColumns(
            "<tile id='3' type='rock'><animation><frame tileid='3' duration='9'/><frame tileid='5' "
            "duration='9'/>"
            "</animation></tile><wangsets><wangset name='w' tile='4'><wangcolor color='#ff0000' tile='5'/>"
            "<wangtile tileid='4' wangid='1,0,0,0,0,0,0,0'/></wangset></wangsets>",
            "<tileset firstgid='7' tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>"
            "<objectgroup visible='0'><object id='1' gid='2147483654'/><object id='2' "
            "gid='7'/></objectgroup>");
        renumberSheet(map, 0);
        map = parseMap(serializeMap(map, m_files.path()), m_files.path());
        QVERIFY(showsSheet(map, 3, 2));
        QCOMPARE(problemsOf(map), "");
        // The second row starts at tile 4 now, and the sheet takes up eight numbers.
        QCOMPARE(map.layers[0].cells.at({0, 1}), 5U);
        QCOMPARE(map.object(1)->gid, 7 | flippedHorizontally);
        QCOMPARE(map.object(2)->gid, 9U);
        const Tileset& sheet = map.tilesets[0];
        QCOMPARE(sheet.tiles.keys(), QList({4}));
        QCOMPARE(sheet.tile(4).type, "rock");
        QCOMPARE(sheet.tile(4).animation.at(1).tile, 6);
        QCOMPARE(sheet.wangSets[0].tiles.keys(), QList({5}));
        QCOMPARE(sheet.wangSets[0].colours[0].tile, 6);
        QCOMPARE(sheet.wangSets[0].extras.value("tile"), "5");
    }

    void aNarrowerSheetLosesOnlyItsLastColumn() {
        QVERIFY(colourSheet(2, 2).save(m_files.path("sheet.png")));
        Map map = drawnOnThreeColumns();
        QVERIFY(showsSheet(map, 2, 2));
        QCOMPARE(map.layers[0].cells.count(), 6);
        renumberSheet(map, 0);
        QVERIFY(showsSheet(map, 2, 2));
        QCOMPARE(map.layers[0].cells.at({0, 1}), 3U);
        QCOMPARE(map.layers[0].cells.count(), 4);
    }
};

TRICADE_TEST_SUITE(SheetsTest)

} // namespace tricade::test

#include "sheets_test.moc"
