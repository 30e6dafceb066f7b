#include "editors/chart/chart_editor.h"
#include "editors/chart/module.h"
#include "editors/tiling/view/map_difference.h"
#include "games/engine/look/theme.h"
#include "tests/support/suite.h"

namespace tricade::test {

class VersionDifferenceTest : public QObject {
    Q_OBJECT

    static tilemap::Map wideMap() {
        tilemap::Map map{.size = {400, 10}, .tileSize = {28, 28}};
        map.addLayer({.name = "Ground"});
        const int things = map.addLayer({.kind = tilemap::LayerKind::Objects, .name = "Things"});
        for (const double x : {0, 56, 112})
            map.addObject(things, {.position = {x, 0}, .size = {28, 28}});
        return map;
    }

private slots:
    void aMapsCellsObjectsAndLayersAreCounted() {
        const tilemap::Map earlier = wideMap();
        tilemap::Map present = earlier;
        for (const int x : {0, 31, 32})
            present.layers[0].cells.set({x, 2}, 1);
        present.layers[1].objects.remove(earlier.nextObjectId - 1);
        present.object(1)->position.rx() += 5;
        present.addObject(present.layers[1].id, {});
        present.addLayer({.name = "Sky"});
        QCOMPARE(tiling::compareMaps(earlier, present).effects,
                 QStringList({"Changes 3 cell(s) in \"Ground\"", "Brings back 1 object(s) in \"Things\"",
                              "Changes 1 object(s) in \"Things\"", "Removes 1 object(s) from \"Things\"",
                              "Removes the layer \"Sky\""}));
        QVERIFY(tiling::compareMaps(earlier, earlier).effects.isEmpty());
    }

    void thePictureIsOfWhereALongMapDiffers() {
        const tilemap::Map earlier = wideMap();
        tilemap::Map present = earlier;
        present.layers[0].cells.set({300, 2}, 1);
        const QImage picture = tiling::compareMaps(earlier, present).picture;
        // The map is as high as the picture, so the cell is 28 pixels wide, in the middle, from 56 down.
        QCOMPARE(picture.pixelColor(280 - 14, 70), theme::icterine);
        QCOMPARE(picture.pixelColor(280, 70), theme::raised);
    }

    void aSongsNotesAndChartsAreCounted() {
        const QByteArray earlier =
            "#TITLE:A;#BPMS:0=120;#NOTES:dance-single::Easy:2::\n1000\n0100\n0010\n0000\n;"
            "#NOTES:dance-single::Hard:9::\n1111\n;";
        const QByteArray present =
            "#TITLE:A;#BPMS:0=90;#NOTES:dance-single::Easy:2::\n1000\n0000\n0000\n0001\n;";
        QCOMPARE(taptap::chartEditorKind().compare({"a.sm", earlier}, {"a.sm", present}).effects,
                 QStringList({"Brings back 2 note(s) in \"Easy 2\"", "Removes 1 note(s) from \"Easy 2\"",
                              "Brings back the chart \"Hard 9\"", "Sets the tempo to 120 BPM"}));
    }

    void changedValuesAreNamed() {
        QCOMPARE(taptap::chartEditorKind()
                     .compare({"a.sm", "#TITLE:A;#ARTIST:B;#OFFSET:-0.5;#NOTES:dance-single::Easy:2::1000;"},
                              {"a.sm",
                               "#TITLE:A;#ARTIST:C;#GENRE:D;#STOPS:1=1;#NOTES:dance-single::Easy:4::1000;"})
                     .effects,
                 QStringList({"Rates \"Easy 2\" at 2, not 4", "Sets the offset to -0.5 s",
                              "Changes the song's timing", "Sets the artist to \"B\"",
                              "Changes the song's details"}));
        tilemap::Map earlier = wideMap();
        tilemap::Map present = earlier;
        earlier.properties.setInteger("hearts", 5);
        present.properties.setInteger("hearts", 3);
        present.properties.setText("title", "Cave");
        QCOMPARE(tiling::compareMaps(earlier, present).effects,
                 QStringList({"Sets \"hearts\" to \"5\"", "Clears \"title\""}));
    }
};

TRICADE_TEST_SUITE(VersionDifferenceTest)

} // namespace tricade::test

#include "version_difference_test.moc"
