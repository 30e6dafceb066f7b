#include "games/core/random.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/object_index.h"
#include "tests/support/suite.h"

namespace tricade::test {

using namespace tilemap;

class ObjectListTest : public QObject {
    Q_OBJECT

    static QList<int> idsOf(const std::vector<const MapObject*>& objects) {
        QList<int> ids;
        for (const MapObject* object : objects)
            ids << object->id;
        return ids;
    }

private slots:
    void everyCopyKeepsWhatAPlainListWould() {
        Random random(1);
        std::vector<std::pair<ObjectList, QList<MapObject>>> copies;
        ObjectList objects;
        QList<MapObject> plain;
        for (int step = 0; step < 3000; ++step) {
            // Ids far apart, so that the tree is deep.
            const int id = 1 + random.below(600) * 3'000'000;
            const qsizetype index = std::ranges::find(plain, id, &MapObject::id) - plain.begin();
            QCOMPARE(objects.find(id) != nullptr, index < plain.size());
            if (index == plain.size()) {
                objects.append(plain.emplace_back(MapObject{.id = id}));
            } else if (step % 2 == 0) {
                objects.edit(id)->rotation = plain[index].rotation = step;
            } else {
                objects.remove(id);
                plain.removeAt(index);
            }
            if (step % 100 == 0)
                copies.emplace_back(objects, plain);
        }
        for (const auto& [copy, expected] : copies) {
            QCOMPARE(copy.size(), expected.size());
            QVERIFY(copy.toList() == expected);
            QVERIFY(copy == ObjectList(expected));
            QVERIFY(copy != objects);
        }
    }

    void onlyWhatChangedIsVisited() {
        ObjectList earlier;
        for (int id = 1; id <= 256; ++id)
            earlier.append({.id = id});
        ObjectList later = earlier;
        later.remove(7);
        later.edit(200)->name = "changed";
        later.append({.id = 999});
        QStringList changes;
        later.forEachChangeSince(earlier, [&](auto, const MapObject* before, const MapObject* after) {
            changes << QString("%1>%2").arg(before ? before->id : 0).arg(after ? after->id : 0);
        });
        QCOMPARE(changes.join(' '), "7>0 200>200 0>999");
    }

    void theIndexFollowsEditsAndGivesTheDrawingOrder() {
        Map map;
        const int layer = map.addLayer({.kind = LayerKind::Objects});
        map.addObject(layer, {.position = {10, 50}, .size = {10, 10}});
        map.addObject(layer, {.position = {10, 10}, .size = {10, 10}});
        map.addObject(layer, {.position = {300, 20}, .size = {250, 10}});
        ObjectIndex index;
        const auto found = [&] { return idsOf(index.objectsIn(map, map.layers[0], {0, 0, 100, 100})); };
        QCOMPARE(found(), QList({2, 1}));
        // Turned over, it reaches back to x = 50.
        map.object(3)->rotation = 180;
        QCOMPARE(found(), QList({2, 3, 1}));
        reorderObjects(map, {2}, true);
        QCOMPARE(found(), QList({3, 1, 2}));
        removeObjects(map, {1});
        QCOMPARE(found(), QList({3, 2}));
    }
};

TRICADE_TEST_SUITE(ObjectListTest)

} // namespace tricade::test

#include "object_list_test.moc"
