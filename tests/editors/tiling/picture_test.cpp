#include "editors/tiling/view/map_picture.h"
#include "games/core/random.h"
#include "games/interloper/content/content.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/tiling/map_rig.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

namespace tricade::test {

using namespace tiling;

class MapPictureTest : public QObject {
    Q_OBJECT

    static int pixelsApart(QImage one, QImage other) {
        one.convertTo(QImage::Format_ARGB32_Premultiplied);
        other.convertTo(QImage::Format_ARGB32_Premultiplied);
        if (one.size() != other.size())
            return -1;
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            // One level allows for rounding in a tint or an opacity.
            for (int byte = 0; byte < 4 * one.width(); ++byte)
                count += std::abs(one.constScanLine(y)[byte] - other.constScanLine(y)[byte]) > 1 ? 1 : 0;
        }
        return count;
    }

    QTemporaryDir m_dir;

private slots:
    void tileLayersMatchTmxrasterizer_data() {
        SKIP_WITHOUT_SAMPLES();
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        QTest::addColumn<QString>("path");
        for (const char* name :
             {"tiled-examples/orthogonal-outside.tmx", "tiled-examples/sticker-knight/map/sandbox.tmx",
              "rs-tiled/tiled_base64_zlib_infinite.tmx", "rs-tiled/tiled_base64_zstandard.tmx",
              "pytiled-parser/layer_tests/all_layer_types/map.json", "mana-world/maps/011-3.tmx",
              "simple-platformer/tiles/Level1.tmx"})
            QTest::newRow(name) << samplePath(QString("tiled/") + name);
    }

    void tileLayersMatchTmxrasterizer() {
        QFETCH(QString, path);
        Map map = readMap(path);
        QStringList arguments{"-platform", "offscreen", "--no-smoothing", path, m_dir.filePath("theirs.png")};
        for (Layer& layer : map.layers) {
            if (layer.kind == LayerKind::Objects || layer.kind == LayerKind::Image) {
                layer.appearance.visible = false;
                arguments << "--hide-layer" << layer.name;
            }
        }
        QCOMPARE(QProcess::execute("tmxrasterizer", arguments), 0);
        const QImage theirs(m_dir.filePath("theirs.png"));
        const QImage ours = renderMap(map);
        QCOMPARE(ours.size(), theirs.size());
        QCOMPARE(pixelsApart(ours, theirs), 0);
    }

    void wholeMapsMatchTmxrasterizer_data() { tileLayersMatchTmxrasterizer_data(); }

    void wholeMapsMatchTmxrasterizer() {
        QFETCH(QString, path);
        Map map = readMap(path);
        // Tmxrasterizer would draw the outlines of shapes, and it does not read templates.
        for (Layer& layer : map.layers) {
            layer.objects.removeIf(
                [](const MapObject& object) { return object.gid == noTile && object.shape != Shape::Text; });
            layer.objects.editIf([](const MapObject&) { return true; },
                                 [](MapObject& object) { object.templateLink.reset(); });
        }
        writeMap(map, m_dir.filePath("whole.tmx"));
        QCOMPARE(QProcess::execute("tmxrasterizer", {"-platform", "offscreen", m_dir.filePath("whole.tmx"),
                                                     m_dir.filePath("theirs.png")}),
                 0);
        const QImage ours = renderMap(map);
        const int apart = pixelsApart(ours, QImage(m_dir.filePath("theirs.png")));
        // Objects that are scaled, turned or between pixels are smoothed a little differently at their edges.
        QVERIFY2(apart >= 0 && apart < ours.sizeInBytes() / 500, qPrintable(QString::number(apart)));
    }

    void tiledDrawsOurOwnMapsAsWeDo() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        const Map map = interloper::readAnyMap(":/builtin/maps/05 The Gauntlet.board");
        for (const char* name : {"ours.tmx", "ours.tmj"}) {
            writeMap(map, m_dir.filePath(name));
            QCOMPARE(QProcess::execute("tmxrasterizer", {"-platform", "offscreen", m_dir.filePath(name),
                                                         m_dir.filePath("ours.png")}),
                     0);
            QCOMPARE(pixelsApart(renderMap(map), QImage(m_dir.filePath("ours.png"))), 0);
        }
    }

    void aTileWithoutAPictureShowsAPlaceholder() {
        Map map = plainMap(m_dir.path(), {3, 1});
        map.layers[0].cells.writeRow({0, 0}, std::vector<Gid>{2, 99, 0});
        QImage picture = renderMap(map);
        QCOMPARE(picture.pixel(8, 16), qRgb(60, 0, 200));
        QVERIFY(qAlpha(picture.pixel(40, 16)) == 255 && qAlpha(picture.pixel(72, 16)) == 0);
        map.tilesets[0].sheet.path += ".gone";
        picture = renderMap(map);
        QVERIFY(picture.pixel(8, 16) != qRgb(60, 0, 200) && qAlpha(picture.pixel(8, 16)) == 255);
    }

    void parallaxShiftsByTheViewsCentreLessTheOrigin() {
        Map map{.parallaxOrigin = {100, 0}};
        map.addLayer({.appearance = {.offset = {1, 2}, .parallax = {0.25, 0}}});
        QCOMPARE(shiftOf(map, map.layers[0], QPointF(300, 50)), QPointF(151, 52));
    }

    void aKeptPictureEqualsAFreshOneAtEveryZoom() {
        Random random(1);
        Map map = plainMap(m_dir.path(), {200, 200});
        for (int cell = 0; cell < 200 * 200; ++cell)
            map.layers[0].cells.set({cell % 200, cell / 200}, random.below(9));
        TileImages images;
        MapPainter painter(images);
        for (const double scale : {1 / 64.0, 0.125, 0.47, 1.0, 3.0}) {
            MapPicture kept(painter);
            Viewport view{scale, {0, 0}, {0, 0, 300, 200}};
            for (int step = 0; step < 20; ++step) {
                view.origin += QPoint(random.between(-9, 6), random.between(-9, 6));
                map.layers[0].cells.set({random.below(8), random.below(8)}, random.below(9));
                QCOMPARE(kept.update(map, view, {}), MapPicture(painter).update(map, view, {}));
            }
        }
    }

    void aKeptPictureFollowsObjectsThatComeMoveAndGo() {
        Random random(2);
        TileImages images;
        MapPainter painter(images);
        // A game's own picture, three cells taller than its object.
        const PaintOptions options{.drawObject = [](QPainter& into, const Map&, const MapObject& object) {
            if (object.type == "tower")
                into.fillRect(QRectF(object.position - QPointF(0, 96), QSizeF(32, 128)), Qt::red);
            return object.type == "tower";
        }};
        const auto somewhere = [&] { return QPointF(random.below(20), random.below(12)) * 32; };
        for (const double scale : {0.25, 1.0, 2.0}) {
            Map map = plainMap(m_dir.path(), {20, 12});
            MapPicture kept(painter);
            const Viewport view{scale, {0, 0}, {0, 0, 640, 384}};
            for (int step = 0; step < 60; ++step) {
                const int id = 1 + random.below(map.nextObjectId);
                if (!map.object(id))
                    map.addObject(2, {.type = step % 3 == 0 ? "tower" : "a labelled box",
                                      .position = somewhere(),
                                      .size = {32, 32},
                                      .gid = step % 3 == 1 ? 4U : noTile});
                else if (step % 4 == 0)
                    map.layers[1].objects.remove(id);
                else
                    map.object(id)->position = somewhere();
                MapPainter fresh(images);
                QCOMPARE(pixelsApart(kept.update(map, view, options),
                                     MapPicture(fresh).update(map, view, options)),
                         0);
            }
        }
    }

    void zoomedOutEachPixelShowsItsCell() {
        Map map = plainMap(m_dir.path(), {100, 100});
        map.layers[0].cells.set({40, 70}, 3);
        TileImages images;
        MapPainter painter(images);
        const QImage picture = MapPicture(painter).update(map, {1 / 16.0, {5, 0}, {0, 0, 300, 200}}, {});
        QCOMPARE(picture.pixel(86, 141), qRgb(90, 0, 200));
        QCOMPARE(qAlpha(picture.pixel(87, 141)), 0);
    }
};

TRICADE_TEST_SUITE(MapPictureTest)

} // namespace tricade::test

#include "picture_test.moc"
