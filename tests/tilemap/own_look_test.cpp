#include "games/engine/draw/software_renderer.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/scene/board_art.h"
#include "games/knight/scene/level_scene.h"
#include "tests/knight/sketch.h"
#include "tests/tilemap/map_files.h"

#include <QPainter>

namespace tricade::test {

/// What a map and its hero, scenery and skin bring into the games.
class OwnLookTest : public QObject {
    Q_OBJECT

    /// A view's worth of cells, so that the camera stays at the top left.
    static constexpr QSize room{27, 15};

    MapFiles m_files;

    /// Writes a file of that kind. Its JSON has single quotes here.
    QByteArray fileProperty(const QByteArray& name, const QByteArray& fields) const {
        const QByteArray json = "{'version': 1, 'format': 'tricade-" + name + "', " + fields + '}';
        writeFile(m_files.path(name + ".json"), QByteArray(json).replace('\'', '"'));
        return "<property name='" + name + "' type='file' value='" + name + ".json'/>";
    }

    /// Her feet are at 48, 64 in units.
    knight::LoadedLevel levelOf(const QByteArray& properties, const QByteArray& behind = {},
                                const QByteArray& inFront = {}, const QByteArray& attributes = {}) const {
        m_files.write("<properties><property name='game' value='knight'/>" + properties +
                          "</properties><tileset firstgid='1' tilewidth='16' tileheight='16'>"
                          "<image source='sheet.png'/></tileset>" +
                          behind +
                          "<objectgroup><object id='1' type='start' x='16' y='0' width='16' height='32'/>"
                          "<object id='2' type='exit' x='400' y='0' width='16' height='32'/></objectgroup>" +
                          inFront,
                      room, attributes);
        return knight::loadLevel(m_files.path());
    }

    static QImage pictureOf(const DrawList& list) {
        QImage picture(list.viewSize().toSize(), QImage::Format_RGB32);
        picture.fill(list.background());
        QPainter painter(&picture);
        RasterCache rasters;
        paintSprites(painter, list, {}, rasters);
        return picture;
    }

    /// With the play stopped at its start, after that many seconds.
    static QImage pictureOf(const knight::LoadedLevel& level, double seconds = 0, int cameraUnits = 0) {
        knight::State state = knight::startState(*level.level, {});
        state.camera = state.cameraWas = {cameraUnits * knight::unit, 0};
        knight::LevelScene scene(level);
        DrawList list;
        for (const double time : {0.0, seconds}) {
            list.begin(knight::viewUnits);
            knight::Snapshot snapshot{state, *level.level};
            snapshot.seconds = time;
            scene.draw(list, snapshot);
        }
        return pictureOf(list);
    }

    /// Tile 1, over her legs.
    static QByteArray overHer(const QByteArray& properties = {}) {
        QList<tilemap::Gid> cells(room.width() + 2);
        cells.last() = 1;
        return tileLayer(cells, {}, room)
            .replace("<data", "<properties>" + properties + "</properties><data");
    }

    QByteArray blueHero() const {
        return fileProperty("hero", "'sheet': 'blue.png', 'frame_width': 16, 'frame_height': 32, 'scale': 2");
    }

private slots:
    void initTestCase() {
        QVERIFY(colourSheet(3, 2).save(m_files.path("sheet.png")));
        QImage blue(16, 32, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        QVERIFY(blue.save(m_files.path("blue.png")));
    }

    void aSmallTileFillsItsCellWithHardEdges() {
        const QImage picture =
            pictureOf(levelOf({}, tileLayer({0, 0, 0, 0, 0, 2}, {}, room), {}, "backgroundcolor='#102030'"));
        QSet<QRgb> colours;
        for (int pixel = 0; pixel < 32 * 32; ++pixel)
            colours << picture.pixel(160 + pixel % 32, pixel / 32);
        QCOMPARE(colours, QSet<QRgb>({colourOfTile(1, 0), qRgb(255, 255, 255)}));
        QCOMPARE(picture.pixel(192, 16), qRgb(0x10, 0x20, 0x30));
        QCOMPARE(picture.pixel(176, 32), qRgb(0x10, 0x20, 0x30));
    }

    void aLargeTileFillsItsCellIfItCollides() {
        for (const bool collides : {true, false}) {
            const QByteArray marks =
                "<tile id='0'><properties><property name='collision' value='solid'/></properties></tile>";
            QList<tilemap::Gid> cells(3 * room.width() + 6);
            cells.last() = 7;
            const QImage picture = pictureOf(
                levelOf({},
                        "<tileset firstgid='7' tilewidth='32' tileheight='32'><image source='sheet.png'/>" +
                            (collides ? marks : QByteArray()) + "</tileset>" + tileLayer(cells, {}, room),
                        {}, "backgroundcolor='#102030'"));
            // The cell is from 160 to 192 across, and from 96 to 128 down.
            QVERIFY(picture.pixel(188, 124) != qRgb(0x10, 0x20, 0x30));
            QCOMPARE(picture.pixel(200, 90) == qRgb(0x10, 0x20, 0x30), collides);
        }
    }

    void layersLieBehindAndInFrontOfTheHeroAndOneFades() {
        constexpr QPoint legs(56, 56);
        QCOMPARE(pictureOf(levelOf(blueHero(), overHer())).pixel(legs), qRgb(0, 0, 255));
        QCOMPARE(pictureOf(levelOf(blueHero(), {}, overHer()), 1).pixel(legs), colourOfTile(0, 0));
        const QRgb faded =
            pictureOf(levelOf(blueHero(), {}, overHer("<property name='fades' type='bool' value='true'/>")),
                      1)
                .pixel(legs);
        QVERIFY(std::abs(qBlue(faded) - (0.3 * qBlue(colourOfTile(0, 0)) + 0.7 * 255)) <= 3);
    }

    void aSceneryPicturePassesAtItsShareOfTheGroundsSpeed() {
        const knight::LoadedLevel level = levelOf(
            fileProperty("scenery", "'sky': '#405060', 'layers': [ {'picture': 'blue.png', 'parallax': 0.25, "
                                    "'left': 300, 'top': 200, 'height': 64, 'repeats': false}]"));
        // 32 wide, and moved by a quarter of 200.
        const QImage picture = pictureOf(level, 0, 200);
        QCOMPARE(picture.pixel(248, 230), qRgb(0x40, 0x50, 0x60));
        QCOMPARE(picture.pixel(252, 230), qRgb(0, 0, 255));
        QCOMPARE(picture.pixel(280, 230), qRgb(0, 0, 255));
        QCOMPARE(picture.pixel(284, 230), qRgb(0x40, 0x50, 0x60));
    }

    void aSkinGivesAThingItsPictureAndALostSoundIsOurs() {
        const knight::LoadedLevel level =
            levelOf(fileProperty("skin", "'sounds': {'jump': 'gone.ogg', 'gem': 'blue.png'}, 'pictures': "
                                         "{'exit': {'file': 'blue.png', 'height': 64}}"));
        QCOMPARE(pictureOf(level).pixel(816, 32), qRgb(0, 0, 255));
        QCOMPARE(level.level->look.skin.soundFile(knight::Sound::Gem), m_files.path("blue.png"));
        QCOMPARE(level.level->look.skin.soundFile(knight::Sound::Jump), QString(":/sounds/knight/jump.ogg"));
    }

    void aHeroMovesByHerNumbersAndOnlyTheyStartANewScoreTable() {
        knight::Sketch sketch = knight::flatSketch();
        const auto levelWith = [&](const QByteArray& fields) {
            fileProperty("hero", fields);
            sketch.map.properties.setFile("hero", m_files.path("hero.json"));
            return sketch.level();
        };
        const QString plain = knight::hashOf(*sketch.level());
        QCOMPARE(knight::hashOf(*levelWith("'title': 'Renamed'")), plain);
        knight::Pilot pilot(levelWith("'movement': {'run': 360, 'jump': 840, 'gravity': 1440}"));
        QVERIFY(knight::hashOf(*pilot.level) != plain);
        pilot.hold(knight::Button::Right);
        pilot.run(60);
        const double left = pilot.x();
        const double ground = pilot.y();
        pilot.hold(knight::Button::Jump);
        // She rises for 840 / 1440 s, by 840² / (2 × 1440) less half a tick's worth.
        pilot.run(70);
        VERIFY_NEAR(ground - pilot.y(), 245 - 3.5, 4);
        VERIFY_NEAR(pilot.x() - left, 360.0 * 70 / 120, 1);
    }

    void aLayerWithNoCollisionIsOnlyScenery() {
        knight::Sketch sketch({"@ #", "###"});
        QCOMPARE(sketch.level()->terrain.at(2, 0), knight::Ground::Solid);
        sketch.map.layers.first().properties.setText("collision", "none");
        QCOMPARE(sketch.level()->terrain.at(2, 0), knight::Ground::Air);
    }

    void aBadHeroStopsTheLevelButBadSceneryDoesNot() {
        const QString error = errorOf([&] { levelOf(fileProperty("hero", "'movement': {'run': 9000}")); });
        VERIFY_CONTAINS(error, "hero.json");
        VERIFY_CONTAINS(error, "run");
        const Problems problems = levelOf(fileProperty("scenery", "'sky': 'teal?'")).level->problems;
        QVERIFY(!hasError(problems));
        VERIFY_CONTAINS(problems.at(0).message, "scenery.json");
    }

    void aClipLoopsOrHoldsItsLastFrameAtItsOwnRate() {
        QCOMPARE((knight::Clip{5, 3, 4, true}.frameAt(1.1)), 1);
        QCOMPARE((knight::Clip{5, 3, 4, false}.frameAt(1.1)), 2);
        const knight::Hero hero{.clips = {{knight::Stance::Idle, {1}}, {knight::Stance::Jump, {7}}}};
        QCOMPARE(hero.clipFor(knight::Stance::Fall).first, 7);
        QCOMPARE(hero.clipFor(knight::Stance::Dash).first, 1);
    }

    void interloperDrawsAMapsOwnTilesAndFindsThoseThatPlayBrings() {
        using namespace interloper;
        const auto tile = [](const QByteArray& id, const QByteArray& colour) {
            return "<tile id='" + id + "'><properties><property name='colour' value='" + colour +
                   "'/></properties></tile>";
        };
        const tilemap::Map map =
            m_files.write("<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>" +
                              tile("0", "red") + tile("1", "green") + "</tileset>" + tileLayer({1, 1}),
                          {4, 4}, "backgroundcolor='#102030'");
        BoardArt art(map);
        Board board = readPuzzle(map).puzzle.board;
        board.tiles[1].colour = Colour::Green;
        DrawList list;
        list.begin({160, 160});
        list.setBackground(art.background().value());
        art.draw(list, BoardArt::Depth::Ground, board, {0, 0, 40, 40}, {0, 0, 160, 160}, 0);
        QCOMPARE(pictureOf(list).pixel(30, 30), colourOfTile(0, 0));
        QCOMPARE(pictureOf(list).pixel(70, 30), qRgb(0x10, 0x20, 0x30));
        QCOMPARE(art.tile(board.tiles[1]).render({16, 16}).pixel(12, 12), colourOfTile(1, 0));
    }
};

TRICADE_TEST_SUITE(OwnLookTest)

} // namespace tricade::test

#include "own_look_test.moc"
