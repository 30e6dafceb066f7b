#include "games/core/files.h"
#include "games/core/random.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "tests/support/suite.h"

namespace tricade::test {

class BadMapFilesTest : public QObject {
    Q_OBJECT

    static QByteArray mapWith(const QByteArray& inside,
                              const QByteArray& attributes = "width='2' height='2'") {
        return "<map " + attributes + " tilewidth='8' tileheight='8'>\n" + inside + "</map>";
    }

    static QByteArray layerWith(const QByteArray& attributes, const QByteArray& cells) {
        return mapWith("<layer name='Sea'><data " + attributes + ">" + cells + "</data></layer>");
    }

private slots:
    void csvCellsOfEveryLengthReadAndWriteBack() {
        const QByteArray cells = "7,10,999,9999,10000,654321,7654321,87654321,2147483649,0";
        const auto map = tilemap::parseMap(
            R"(<map orientation="orthogonal" width="10" height="1" tilewidth="8" tileheight="8">)"
            R"(<layer width="10" height="1"><data encoding="csv">)" +
                cells + "</data></layer></map>",
            "a.tmx");
        for (int x = 0; const QByteArray& cell : cells.split(','))
            QCOMPARE(map.layers.first().cells.at({x++, 0}), cell.toUInt());
        QVERIFY(tilemap::serializeMap(map, "a.tmx").contains(cells));
    }

    void theMessageNamesTheFileThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const QByteArray& bytes) {
            QTest::newRow(message) << bytes << QString::fromUtf8(message);
        };
        const auto zlib = [](int bytes) { return qCompress(QByteArray(bytes, 1)).sliced(4).toBase64(); };
        row("is empty", " \n");
        row("is not a Tiled map", "#TITLE:Song;");
        row("is a Tiled tileset, not a map", "<tileset/>");
        row("line 4: not valid XML: mismatched tag", "\n\n" + mapWith("<layer>"));
        row("line 2: not valid JSON", "{\"layers\":\n[}");
        row("its orientation is isometric", mapWith("", "orientation='isometric'"));
        row("its orientation is staggered", R"({"type": "map", "orientation": "staggered"})");
        row("line 1, map: height is missing", mapWith("", "width='2'"));
        row("width is -2, but must be a whole number", mapWith("", "width='-2' height='2'"));
        row("over the limit of 67108864 in a layer", mapWith("", "width='9000' height='9000'"));
        row("more than the limit of 268435456 cells",
            mapWith(QByteArray("<layer><data encoding='csv'>0</data></layer>").repeated(5),
                    "width='8000' height='8000'"));
        row("line 2, layer \"Sea\": has 3 cells where its size needs 2 × 2 = 4",
            layerWith("encoding='csv'", "1,2,3"));
        row("layer \"Sea\": has more cells", layerWith("encoding='csv'", "1,2,3,4,5"));
        row("cell (1, 1) is not a tile number", layerWith("encoding='csv'", "1,2,3,4294967296"));
        row("cell (0, 1) is not a tile number", layerWith("encoding='csv'", "1,2,-3,4"));
        row("has 1 cells", layerWith("encoding='base64'", "AQAAAA=="));
        row("has 2 cells", layerWith("encoding='base64' compression='zlib'", zlib(8)));
        row("has more cells than its size",
            layerWith("encoding='base64' compression='zlib'", zlib(50'000'000)));
        row("compressed cells are damaged", layerWith("encoding='base64' compression='zstd'", "AQAAAA=="));
        row("the compression \"lzma\" is unknown",
            layerWith("encoding='base64' compression='lzma'", "AQAAAA=="));
        row("object: x \"1,5\" is not a number", mapWith("<objectgroup><object x='1,5'/></objectgroup>"));
        row("\"3\" is not a point",
            mapWith("<objectgroup><object><polygon points='1,2 3'/></object></objectgroup>"));
        row("group: nested deeper than the limit of 64",
            mapWith(QByteArray("<group>").repeated(65) + QByteArray("</group>").repeated(65)));
        row("line 2: nested deeper", mapWith(QByteArray("<group>").repeated(100'000)));
    }

    void theMessageNamesTheFileThePlaceAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString error = errorOf([&] { tilemap::parseMap(bytes, "bad.tmx"); });
        QVERIFY2(error.startsWith("bad.tmx: "), qPrintable(error));
        VERIFY_CONTAINS(error, message);
    }

    void sixtyFourGroupsAreAllowed() {
        const QByteArray deep = mapWith(QByteArray("<group>").repeated(64) + "<objectgroup/>" +
                                        QByteArray("</group>").repeated(64));
        QCOMPARE(tilemap::parseMap(tilemap::serializeMap(tilemap::parseMap(deep, "a"), "a.tmj"), "a")
                     .layers.last()
                     .depth,
                 64);
    }

    void aDamagedMapIsRefusedOrElseCanBeSavedAndReadAgain() {
        const QString path = sourcePath("tests/tilemap/files/everything.tmx");
        Random random(1);
        int accepted = 0;
        for (const QString& name : {path, path + ".tmj"}) {
            const QByteArray whole = tilemap::serializeMap(tilemap::readMap(path), name);
            for (int attempt = 0; attempt < 500; ++attempt) {
                QByteArray bytes = whole;
                bytes.replace(random.below(int(bytes.size())), random.below(3),
                              QList<QByteArray>{"", "9999", "-", "x", "0"}[random.below(5)]);
                tilemap::Map map;
                if (!errorOf([&] { map = tilemap::parseMap(bytes, name); }).isEmpty())
                    continue;
                ++accepted;
                tilemap::mapProblems(map);
                for (const QString& copy : {path, path + ".tmj"})
                    QCOMPARE(errorOf([&] { tilemap::parseMap(tilemap::serializeMap(map, copy), copy); }),
                             QString());
            }
        }
        QVERIFY(accepted > 100);
    }
};

TRICADE_TEST_SUITE(BadMapFilesTest)

} // namespace tricade::test

#include "bad_files_test.moc"
