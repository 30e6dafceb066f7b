#include "games/core/files.h"
#include "games/project/project.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace tricade::test {

using namespace tilemap;
using namespace std::chrono_literals;

class FormatsTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name = "everything.tmx") {
        return sourcePath("tests/tilemap/files/" + name);
    }

    Map savedAndRead(const Map& map, const QString& name) const {
        writeMap(map, m_dir.filePath(name));
        return readMap(m_dir.filePath(name));
    }

    QTemporaryDir m_dir;

private slots:
    void propertiesOfEveryTypeAreRead() {
        const Properties all = readMap(fixture()).properties;
        QCOMPARE(all.text("sign"), "Née <b> 森\nsecond line");
        QVERIFY(all.integer("count") == -3 && all.number("speed") == 0.25 && all.boolean("dark"));
        QCOMPARE(all.text("music"), fixture("sounds/wood.ogg"));
        QCOMPARE(all.find("facing")->extras.value("propertytype"), "Direction");
        QCOMPARE(all.find("body")->members.at(0).members.at(0).toBool(), false);
        QCOMPARE(all.find("route")->members.at(1).members.at(0).value, "deep");
    }

    void tilesetsAndCellsAreRead() {
        const Map map = readMap(fixture());
        const Tileset& sheet = map.tilesets[0];
        // (55 - 1 + 2) / 18 columns and (36 - 1 + 2) / 18 rows.
        QVERIFY(sheet.columns() == 3 && sheet.idRange() == 6);
        QCOMPARE(sheet.pictureOf(4).part, QRect(19, 19, 16, 16));
        QCOMPARE(sheet.sheet.colourKey, 0xFFFF00FF);
        QVERIFY(sheet.frameAt(1, 99ms) == 1 && sheet.frameAt(1, 100ms) == 4 && sheet.frameAt(1, 150ms) == 1);
        QCOMPARE(sheet.wangSets[0].tiles[2], (WangId{1, 0, 0, 0, 1, 0, 0, 0}));
        QCOMPARE(map.tilesets[2].tileIds(), QList({2, 7}));

        const CellGrid& cells = map.layer(1)->cells;
        QCOMPARE(cells.at({0, 0}), 2 | flippedHorizontally);
        QCOMPARE(cells.at({0, 1}), 3 | flippedVertically | flippedDiagonally);
        QCOMPARE(cells.count(), 5);
        QVERIFY(map.tileOf(cells.at({1, 1})).tile().properties.boolean("wooden"));
    }

    void groupsPassTheirAppearanceDown() {
        const Map map = readMap(fixture());
        const Appearance look = map.appearanceOf(*map.layer(1));
        QVERIFY((look == Appearance{false, true, 0.25, {15, 1}, {0.25, 1}, 0xFF808040}));
        QCOMPARE(map.appearanceOf(*map.layer(6)).offset, QPointF(17, 9));
        QVERIFY(map.layers[1].id == 9 && map.nextLayerId == 10);
    }

    void anOldPositionDoesNotAddToAnImagesOffset() {
        const Map map =
            parseMap("<map width='1' height='1' tilewidth='8' tileheight='8'>"
                     "<imagelayer x='4' y='5' offsetx='4' offsety='5'/><objectgroup x='1' y='1'/></map>",
                     "a");
        QCOMPARE(map.layers[0].appearance.offset, QPointF(4, 5));
        QCOMPARE(map.layers[1].appearance.offset, QPointF());
    }

    void objectsTakeFromTheirTemplateAndTile() {
        const Map map = readMap(fixture());
        QCOMPARE(map.typeOf(*map.object(7)), "Lava");
        QCOMPARE(map.object(7)->size, QSizeF(16, 16));
        QCOMPARE(map.boundsOf(*map.object(7)), QRectF(8, 24, 16, 16));
        QCOMPARE(map.object(9)->rotated({6.5, 2}), QPointF(-1.5, 10));
        QCOMPARE(map.boundsOf(*map.object(13)), QRectF(-2, -0.5, 7, 8.5));
        QCOMPARE(map.object(10)->text, " Two  words ");
        const MapObject& crate = *map.object(11);
        QVERIFY(crate.name == "Crate" && crate.gid == 107);
        QCOMPARE(map.boundsOf(crate), QRectF(32, 22, 20, 10));
        const Properties all = map.propertiesOf(crate);
        QVERIFY(all.integer("weight") == 9 && all.boolean("pushable") && all.boolean("wooden"));
    }

    void whatIsMissingIsListedAndCostsNoCell() {
        QString messages;
        for (const Problem& problem : mapProblems(readMap(fixture())))
            messages += problem.message + '\n';
        for (const char* part : {"absent.tsx: no such file", "absent.tx: no such file",
                                 "sheet.png is missing", "no tileset (1), such as (2, 1)"})
            VERIFY_CONTAINS(messages, part);
        const Map copy = savedAndRead(readMap(fixture()), "copy.tmx");
        QVERIFY(copy.layer(1)->cells.at({2, 0}) == 25 && copy.layer(1)->cells.at({2, 1}) == 900);
        QCOMPARE(copy.tilesets[1].source, fixture("absent.tsx"));
    }

    void anXmlCopyKeepsEverything() {
        const Map map = readMap(fixture());
        QVERIFY(savedAndRead(map, "deep/er/copy.tmx") == map);
        const QString text = QString::fromUtf8(serializeMap(map, fixture("beside.tmx")));
        for (const char* part :
             {"<!-- A little of everything", "weather=\"rain\"", "mood=\"calm\"", "mode=\"multiply\"",
              "class=\"Zone\"", "target=\"out/wood.json\"", "value=\"sounds/wood.ogg\"", "type=\"vector\"",
              "<tile gid=\"25\"/>",
              R"(<object id="11" template="crate.tx" x="32" y="32" width="20" height="10">)",
              R"(<object id="12" template="absent.tx" x="5" y="6" rotation="0"/>)"})
            VERIFY_CONTAINS(text, part);
    }

    void aJsonCopyKeepsAllThatJsonCanSay() {
        Map map = readMap(fixture());
        const Map copy = savedAndRead(map, "copy.tmj");
        QVERIFY(savedAndRead(copy, "again.tmj") == copy);
        QVERIFY(copy.properties == map.properties);
        QVERIFY(copy.tilesets[0].tile(1).extras.child("objectgroup")->child("object")->value("height") ==
                "8");
        map.layer(1)->encoding = CellEncoding::Csv;
        QVERIFY(copy.layers == map.layers);
        const QJsonObject json = QJsonDocument::fromJson(readFile(m_dir.filePath("copy.tmj"))).object();
        QCOMPARE(json["weather"], "rain");
        QCOMPARE(json["properties"][8]["value"],
                 QJsonObject({{"inner", QJsonObject{{"on", false}}}, {"mass", 4}}));
        QCOMPARE(json["layers"][0]["layers"][0]["layers"][0]["data"],
                 QJsonArray({2147483650LL, 0, 25, 1610612739, 107, 900}));
    }

    void unknownJsonAndXmlSurvive() {
        const QByteArray json =
            R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "plugin": {"a": [1, null]}, "zip": "007",
            "layers": [{"type": "sound", "loud": true}]})";
        const QJsonObject saved =
            QJsonDocument::fromJson(serializeMap(parseMap(json, "a.tmj"), "a.tmj")).object();
        for (const char* key : {"plugin", "zip", "layers"})
            QCOMPARE(saved[key], QJsonDocument::fromJson(json)[key]);

        const Map xml = parseMap(
            R"(<map width="1" height="1" tilewidth="8" tileheight="8"><plugin a="1"><b>c &amp; d</b></plugin>
            <layer><data encoding="csv" fresh="1">0</data></layer></map>)",
            "a.tmx");
        VERIFY_CONTAINS(QString(serializeMap(xml, "a.tmx")), "<plugin a=\"1\">\n  <b>c &amp; d</b>");
        VERIFY_CONTAINS(xml.losses.join(""), "\"fresh\" inside \"data\"");
    }

    void everyEncodingKeepsEveryCell() {
        for (const bool infinite : {false, true}) {
            Map map{.size = {70, 45}, .infinite = infinite};
            for (const auto encoding : {CellEncoding::Csv, CellEncoding::Base64, CellEncoding::Gzip,
                                        CellEncoding::Zlib, CellEncoding::Zstd}) {
                Layer layer{.encoding = encoding};
                for (int n = 0; n < 70 * 45; n += 3)
                    layer.cells.set(QPoint(n % 70, n / 70) - (infinite ? QPoint(33, 100) : QPoint()),
                                    Gid(n + 1) | Gid(n % 16) << 28U);
                map.addLayer(layer);
            }
            QVERIFY(savedAndRead(map, "cells.tmx") == map);
            QVERIFY(savedAndRead(map, "cells.tmj") == map);
        }
    }

    void lineEndsEncodingsAndSpacingDoNotMatter() {
        for (const QString& path : {fixture(), fixture("unsaved.tmj")}) {
            const QString text = QString::fromUtf8(serializeMap(readMap(fixture()), path)).replace("森", "œ");
            const Map expected = parseMap(text.toUtf8(), path);
            const auto utf16 = [&](QStringConverter::Encoding order) -> QByteArray {
                return QStringEncoder(order, QStringConverter::Flag::WriteBom)(text);
            };
            for (const QByteArray& bytes :
                 {QString(text).replace("\n", "\r\n").toUtf8(), QString(text).replace('\n', '\r').toUtf8(),
                  QByteArray("\xEF\xBB\xBF\n\t " + text.toUtf8() + "\n\n\x1A"),
                  utf16(QStringConverter::Utf16LE), utf16(QStringConverter::Utf16BE),
                  QString(text).replace("œ", QString(QChar(0x9C))).toLatin1()})
                QVERIFY2(parseMap(bytes, path) == expected, bytes.left(20).toHex());
        }
        const Map loose = parseMap("<map width='2' height='2' tilewidth='8' tileheight='8'><layer><data "
                                   "encoding='csv'> 1 , 2\r\n3,\t4,\n</data></layer></map>",
                                   "a");
        QCOMPARE(loose.layers[0].cells.at({0, 1}), 3U);
    }

    void builtInTilesetsAreCopiedOutOnce() {
        Project::openOrCreate(m_dir.filePath("project"), "Mine");
        Map map{.size = {1, 1}};
        map.addTileset(readTileset(":/builtin/tilesets/interloper.tsx"));
        const QString copy = m_dir.filePath("project/tilesets/interloper.tsx");
        QCOMPARE(savedAndRead(map, "project/maps/a.tmx").tilesets[0].source, copy);
        QCOMPARE(savedAndRead(map, "project/maps/b.tmx").tilesets[0].source, copy);
        writeFile(copy, "the user's own");
        QCOMPARE(savedAndRead(map, "project/maps/c.tmx").tilesets[0].source,
                 m_dir.filePath("project/tilesets/interloper 2.tsx"));
        QCOMPARE(readFile(copy), "the user's own");
    }
};

TRICADE_TEST_SUITE(FormatsTest)

} // namespace tricade::test

#include "formats_test.moc"
