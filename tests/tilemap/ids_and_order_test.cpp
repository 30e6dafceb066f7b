#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"
#include "tests/support/suite.h"
#include "tests/tilemap/map_files.h"

#include <QRegularExpression>

namespace tricade::test {

using namespace tilemap;

class IdsAndOrderTest : public QObject {
    Q_OBJECT

    /// The numbers that follow `start` in the map as XML, after it has been through a file of that name.
    QString saved(const Map& map, const QString& start, const QString& through = "a.tmx") const {
        writeMap(map, m_files.path(through));
        const QString text = serializeMap(readMap(m_files.path(through)), m_files.path());
        QStringList numbers;
        for (const auto& match : QRegularExpression(start + "=\"(\\d+)\"").globalMatch(text))
            numbers << match.captured(1);
        return numbers.join(' ');
    }

    Map mapWithRepeats() const {
        return m_files.write(
            "<objectgroup id='2'><object id='7' name='a'/><object id='7' name='b'/></objectgroup>"
            "<objectgroup id='2'><object id='3'/><object id='7' name='c'/></objectgroup>",
            {4, 4}, "nextlayerid='3' nextobjectid='8'");
    }

    MapFiles m_files;

private slots:
    void tilesKeepTheirOrderAndNewOnesFollow() {
        Map map = m_files.write(
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='a.png' width='64' "
            "height='16'/>"
            "<tile id='2' type='a'/><tile id='0' type='b'/><wangsets><wangset name='w'><wangcolor "
            "color='#ff0000'/>"
            "<wangtile tileid='3' wangid='1,0,0,0,0,0,0,0'/><wangtile tileid='1' wangid='0,1,0,0,0,0,0,0'/>"
            "</wangset></wangsets></tileset>");
        for (const char* name : {"a.tmx", "a.tmj"}) {
            QCOMPARE(saved(map, "<tile id", name), "2 0");
            QCOMPARE(saved(map, "tileid", name), "3 1");
        }
        editTile(map, 2, [](Tile& tile) { tile.type = "new"; });
        QCOMPARE(saved(map, "<tile id"), "2 0 1");
    }

    void theImagesOfACollectionKeepTheirOrder() {
        const Map map = m_files.write("<tileset firstgid='1' tilewidth='32' tileheight='32' columns='0'>"
                                      "<tile id='2'><image source='a.png'/></tile><tile id='0'><image "
                                      "source='b.png'/></tile></tileset>");
        QCOMPARE(saved(map, "<tile id"), "2 0");
    }

    void repeatedIdsAndTheCountersSurviveASave() {
        const Map map = mapWithRepeats();
        for (const char* name : {"a.tmx", "a.tmj"}) {
            QCOMPARE(saved(map, "<object id", name), "7 7 3 7");
            QCOMPARE(saved(map, "<objectgroup id", name), "2 2");
            QCOMPARE(saved(map, "nextobjectid", name), "8");
            QCOMPARE(saved(map, "nextlayerid", name), "3");
        }
        QCOMPARE(map.object(7)->name, "a");
    }

    void aRepeatIsEditedAloneAndItsCopyGetsANewId() {
        Map map = mapWithRepeats();
        const MapObject second = map.layers[0].objects.toList().at(1);
        const int copy = map.addObject(map.layers[1].id, second);
        QVERIFY(copy > 7);
        removeObjects(map, {second.id});
        QCOMPARE(saved(map, "<object id"), QString("7 3 7 %1").arg(copy));
        QCOMPARE(map.object(7)->name, "a");
    }

    void aRepeatThatIsPointedAtGetsAnIdOfItsOwn() {
        Map map = mapWithRepeats();
        const int last = map.layers[1].objects.toList().at(1).id;
        map.object(3)->properties.set({"target", PropertyType::Object, QString::number(last)});
        const Map again = parseMap(serializeMap(map, m_files.path()), m_files.path());
        QCOMPARE(again.object(again.object(3)->properties.integer("target"))->name, "c");
    }

    void aReferenceThatLeadsNowhereDoesNotFindARepeat() {
        const Map map = m_files.write(
            "<objectgroup><object id='1'/><object id='1'><properties>"
            "<property name='target' type='object' value='2'/></properties></object></objectgroup>");
        QVERIFY(!map.object(2));
        QCOMPARE(saved(map, "<object id"), "1 1");
    }
};

TRICADE_TEST_SUITE(IdsAndOrderTest)

} // namespace tricade::test

#include "ids_and_order_test.moc"
