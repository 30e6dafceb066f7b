#include "games/engine/draw/software_renderer.h"
#include "games/knight/scene/map_art.h"
#include "games/tilemap/images/picture_export.h"
#include "tests/support/suite.h"
#include "tests/tilemap/map_files.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

namespace tricade::test {

using namespace tilemap;

/// The same maps through QPainter, as the canvas and an export show them, and through a game's draw list.
class MapDrawingTest : public QObject {
    Q_OBJECT

    /// Tiles 1 to 6 fill a cell, 7 is two cells high, 8 to 13 have an offset, 14 and 15 are a collection, and
    /// 16 is an animation.
    static QByteArray tilesets(const QByteArray& ofFirst = {}) {
        return "<tileset firstgid='1' tilewidth='16' tileheight='16' " + ofFirst +
               "><image source='sheet.png'/></tileset>"
               "<tileset firstgid='7' tilewidth='16' tileheight='32'><image source='tall.png'/></tileset>"
               "<tileset firstgid='8' tilewidth='16' tileheight='16'><tileoffset x='4' y='4'/><image "
               "source='sheet.png'/></tileset>"
               "<tileset firstgid='14' tilewidth='1' tileheight='1'><tile id='0'><image "
               "source='tall.png'/></tile>"
               "<tile id='1'><image source='sheet.png'/></tile></tileset>"
               "<tileset firstgid='16' tilewidth='16' tileheight='16'><image source='sheet.png' "
               "trans='ffffff'/>"
               "<tile id='0'><animation><frame tileid='4' duration='100'/><frame tileid='2' duration='100'/>"
               "</animation></tile></tileset>";
    }

    static QByteArray objects(const QByteArray& content, const QByteArray& attributes = {}) {
        return "<objectgroup " + attributes + '>' + content + "</objectgroup>";
    }

    /// With one pixel to each of the map's, from the top left of the game's view.
    static QImage inGame(const Map& map, QPoint camera = {}) {
        knight::EnemyLibrary enemies(":/builtin/levels/a.tmx");
        const knight::Level level = knight::buildLevel(map, enemies);
        knight::State state;
        state.camera = state.cameraWas = {2 * camera.x() * knight::unit, 2 * camera.y() * knight::unit};
        DrawList list;
        list.begin(knight::viewUnits);
        list.setOffset(-2 * camera);
        knight::MapArt(map).draw(list, {state, level});
        QImage picture(map.size.width() * 16, map.size.height() * 16, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        RasterCache rasters;
        paintSprites(painter, list, QTransform::fromScale(0.5, 0.5), rasters);
        return picture;
    }

    static QImage onCanvas(const Map& map, std::optional<QPointF> centre = {}) {
        QImage picture(map.size.width() * 16, map.size.height() * 16, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        TileImages images;
        MapPainter mapPainter(images);
        QPainter painter(&picture);
        // A cell at a time, as after a brush stroke, so that what reaches in from elsewhere must be found.
        for (int cell = 0; cell < map.size.width() * map.size.height(); ++cell) {
            const QRect area(cell % map.size.width() * 16, cell / map.size.width() * 16, 16, 16);
            painter.setClipRect(area);
            mapPainter.paint(painter, map, {1, {}, area, std::chrono::milliseconds(0)}, {centre});
        }
        return picture;
    }

    static bool areAlike(QRgb one, QRgb other) {
        // Room for rounding in tints and opacities.
        return std::ranges::all_of(
            std::array<int (*)(QRgb), 4>{qRed, qGreen, qBlue, qAlpha},
            [&](auto channel) { return std::abs(channel(one) - channel(other)) <= 3; });
    }

    /// Scaled and turned pictures are smoothed in different ways, so without `edges` only pixels count whose
    /// neighbours in `theirs` have the same colour.
    static int pixelsUnlike(const QImage& ours, const QImage& theirs, bool edges) {
        int count = 0;
        for (int index = 0; index < ours.width() * ours.height(); ++index) {
            const QPoint at(index % ours.width(), index / ours.width());
            bool counts = true;
            for (int near = 0; near < 9 && !edges; ++near) {
                const QPoint beside = at + QPoint(near % 3 - 1, near / 3 - 1);
                counts = counts && theirs.valid(beside) && theirs.pixel(beside) == theirs.pixel(at);
            }
            count += counts && !areAlike(ours.pixel(at), theirs.pixel(at)) ? 1 : 0;
        }
        return count;
    }

    static QRect inkOf(const QImage& picture) {
        QRect ink;
        for (int index = 0; index < picture.width() * picture.height(); ++index) {
            const QPoint at(index % picture.width(), index / picture.width());
            if (qAlpha(picture.pixel(at)) > 0)
                ink |= QRect(at, at);
        }
        return ink;
    }

    static QList<QImage> everyWay(const Map& map) { return {renderMap(map), onCanvas(map), inGame(map)}; }

    MapFiles m_files;

private slots:
    void initTestCase() {
        QVERIFY(colourSheet(3, 2).save(m_files.path("sheet.png")));
        QVERIFY(colourSheet(1, 1, {16, 32}).save(m_files.path("tall.png")));
    }

    void theExportTheCanvasAndTheGameMatchTmxrasterizer_data() {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<bool>("isExact");
        const auto row = [](const QByteArray& name, const QByteArray& layers, bool isExact = true,
                            const QByteArray& attributes = {}) {
            QTest::newRow(name) << layers << attributes << isExact;
        };
        for (const QByteArray order : {"right-down", "right-up", "left-down", "left-up"})
            row(order, tileLayer({0, 0, 0, 0, 7, 2, 9, 3, 7, 15, 4, 5, 6, 7, 10, 1}), true,
                "renderorder='" + order + "'");
        for (Gid flips = 0; flips < 8; ++flips) {
            const Gid flags = flips << 29U;
            const QByteArray number = QByteArray::number(flips);
            row("cells with flips " + number,
                tileLayer({2 | flags, 0, 9 | flags, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7 | flags}));
            row("objects with flips " + number,
                objects("<object gid='" + QByteArray::number(7 | flags) + "' x='4' y='34'/><object gid='" +
                        QByteArray::number(10 | flags) + "' x='24' y='52'/>"));
        }
        const QByteArray overlapping =
            "<object gid='1' x='16' y='40'/><object gid='2' x='10' y='32'/><object gid='3' x='20' y='32'/>"
            "<object gid='4' x='0' y='16' visible='0'/>";
        row("objects from the top down", objects(overlapping));
        row("objects by index", objects(overlapping, "draworder='index'"));
        row("a scaled object with an offset",
            objects("<object gid='8' x='0' y='48' width='48' height='32'/>"), false);
        for (const QByteArray degrees : {"90", "180", "-90", "30"})
            row("turned by " + degrees,
                objects("<object gid='9' x='32' y='32' width='16' height='24' rotation='" + degrees + "'/>"),
                false);
        for (const QByteArray anchor : {"topleft", "center", "right", "bottom"})
            row("aligned " + anchor,
                "<tileset firstgid='30' tilewidth='16' tileheight='32' objectalignment='" + anchor +
                    "'><image source='tall.png'/></tileset>" + objects("<object gid='30' x='32' y='32'/>"));
        row("an animation and a colour key",
            tileLayer({16, 17}) + objects("<object gid='16' x='20' y='50'/>"));
        row("groups", tileLayer({1, 2, 3, 4, 5, 6}) +
                          "<group opacity='0.8' tintcolor='#ff8040' offsetx='5' offsety='3'><group "
                          "opacity='0.5' offsetx='2'>" +
                          tileLayer({6, 5, 4, 3, 2, 1}, "tintcolor='#c0c0ff'") +
                          objects("<object gid='3' x='20' y='50'/>") + "</group></group><group visible='0'>" +
                          tileLayer({3, 3, 3}) + "</group>");
        row("a layer between pixels", tileLayer({1, 2}, "offsetx='0.75' offsety='2.25'"), false);
        row("images",
            "<imagelayer repeatx='1' offsetx='5' offsety='2'><image source='tall.png'/></imagelayer>"
            "<imagelayer offsetx='9' offsety='20' opacity='0.5' tintcolor='#80ff80'><image "
            "source='sheet.png'/></imagelayer>");
        row("text",
            objects("<object x='2' y='2' width='60' height='40'><text underline='1' "
                    "color='#ff0000'>Hi</text></object>"),
            false);
        row("wrapped text",
            objects("<object x='2' y='2' width='60' height='60'><text wrap='1' bold='1' strikeout='1' "
                    "pixelsize='22' halign='right' valign='bottom'>Unbroken</text></object>"),
            false);
    }

    void theExportTheCanvasAndTheGameMatchTmxrasterizer() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        QFETCH(QByteArray, layers);
        QFETCH(QByteArray, attributes);
        QFETCH(bool, isExact);
        const Map map = m_files.write(tilesets() + layers, {4, 4}, attributes);
        QCOMPARE(QProcess::execute("tmxrasterizer", {"-platform", "offscreen", "--no-smoothing",
                                                     m_files.path(), m_files.path("theirs.png")}),
                 0);
        const QImage theirs =
            QImage(m_files.path("theirs.png")).convertedTo(QImage::Format_ARGB32_Premultiplied);
        QVERIFY(!inkOf(theirs).isEmpty());
        QCOMPARE(renderMap(map).size(), theirs.size());
        const QRect wanted = inkOf(theirs.copy(0, 0, 64, 64));
        for (int way = 0; const QImage& ours : everyWay(map)) {
            const QByteArray name = std::array{"the export", "the canvas", "the game"}.at(way++);
            const int unlike = pixelsUnlike(ours, theirs, isExact);
            QVERIFY2(unlike <= (isExact ? 0 : 2),
                     name + " differs in " + QByteArray::number(unlike) + " pixels");
            const QRect ink = inkOf(ours.copy(0, 0, 64, 64));
            QVERIFY2((ink.topLeft() - wanted.topLeft()).manhattanLength() <= 2 &&
                         (ink.bottomRight() - wanted.bottomRight()).manhattanLength() <= 2,
                     name);
        }
    }

    void aTilesOffsetGrowsWithItsObject() {
        // Three times the size, so the offset of 4 is 12.
        const Map map =
            m_files.write(tilesets() + objects("<object gid='8' x='0' y='48' width='48' height='48'/>"));
        for (const QImage& picture : everyWay(map))
            QCOMPARE(inkOf(picture), QRect(12, 12, 48, 48));
    }

    // These are newer than the Tiled that Debian has, and are worked out by hand.

    void aTileThatKeepsItsShapeIsCentredInItsObject() {
        const Map map = m_files.write(tilesets("fillmode='preserve-aspect-fit'") +
                                      objects("<object gid='2' x='0' y='16' width='64' height='16'/>"));
        for (const QImage& picture : everyWay(map))
            QCOMPARE(inkOf(picture), QRect(24, 0, 16, 16));
    }

    void aTileAtGridSizeIsFittedIntoItsCell() {
        const Map map = m_files.write(
            "<tileset firstgid='1' tilewidth='16' tileheight='32' tilerendersize='grid' "
            "fillmode='preserve-aspect-fit'><tileoffset x='2' y='6'/><image source='tall.png'/></tileset>" +
            tileLayer({0, 1}));
        // Half the size: 8 wide in the middle of the second cell, and moved by half the offset.
        for (const QImage& picture : everyWay(map))
            QCOMPARE(inkOf(picture), QRect(21, 3, 8, 16));
    }

    void aTileMayBePartOfAnImage() {
        const Map map =
            m_files.write("<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0' x='16' y='16' "
                          "width='16' height='8'><image source='sheet.png'/></tile></tileset>" +
                          tileLayer({1}));
        for (const QImage& picture : everyWay(map)) {
            QCOMPARE(inkOf(picture), QRect(0, 8, 16, 8));
            QCOMPARE(picture.pixel(8, 12), colourOfTile(1, 1));
        }
    }

    void anObjectsOpacityMultipliesItsLayers() {
        const Map map =
            m_files.write(tilesets() + objects("<object gid='1' x='0' y='16' opacity='0.2'/>") +
                          objects("<object gid='1' x='16' y='16' opacity='0.8'/>", "opacity='0.5'"));
        for (const QImage& picture : everyWay(map)) {
            QVERIFY(std::abs(qAlpha(picture.pixel(8, 8)) - 51) <= 1);
            QVERIFY(std::abs(qAlpha(picture.pixel(24, 8)) - 102) <= 1);
        }
    }

    void parallaxIsMeasuredFromItsOrigin() {
        const Map map = m_files.write(tilesets() + tileLayer({1}, "parallaxx='0.5'", {27, 4}), {27, 4},
                                      "parallaxoriginx='200'");
        // The game's view is 444.4 of these pixels wide: (1 - 0.5) × (222.2 - 200) = 11.1.
        QCOMPARE(inkOf(inGame(map)), QRect(11, 0, 16, 16));
        QCOMPARE(inkOf(onCanvas(map, QPointF(222.2, 0))), QRect(11, 0, 16, 16));
    }

    void aLoopingLevelRepeatsItsCells() {
        const Map map = m_files.write("<properties><property name='loops' value='true'/></properties>" +
                                      tilesets() + tileLayer({0, 2}));
        QCOMPARE(inkOf(inGame(map, {10 * 64, 0})), QRect(16, 0, 16, 16));
    }
};

TRICADE_TEST_SUITE(MapDrawingTest)

} // namespace tricade::test

#include "drawing_test.moc"
