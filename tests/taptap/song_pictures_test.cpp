#include "games/core/files.h"
#include "games/taptap/content/packs.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/menu/banner_cache.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/song_background.h"
#include "tests/support/catalog.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

#include <QPainter>
#include <QTemporaryDir>

namespace tricade::taptap::test {
using namespace tricade::test;

class SongPicturesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    QString path(const QString& name) const { return m_dir.filePath("Pack/Song/" + name); }

    static QImage plain(const QColor& color, QSize size = {64, 36}) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(color);
        return image;
    }

    static QColor shownAt(SongBackground& background, double seconds) {
        DrawList list;
        list.begin({1280, 720});
        return background.draw(list, seconds) ? list.sprites().back().art.render({32, 18}).pixelColor(9, 9)
                                              : QColor();
    }

private slots:
    void initTestCase() {
        writeFile(path("damaged.png"), "\x89PNG\r\n\x1a\n and no more");
        QVERIFY(plain({200, 0, 0}).save(path("own.png")) &&
                plain({0, 0, 200}).save(path("Later.PNG"), "PNG"));
        QVERIFY(QImage(20'000, 20'000, QImage::Format_Mono).save(path("huge.png"), "PNG", 90));
    }

    void thePicturesChangeOnTheirBeatsAndAreDimmed() {
        const Song song = smSong("#BPMS:0=120;#BACKGROUND:own.png;#BGCHANGES:8=film.avi=1=0=0=1,\n4.000="
                                 "later.png=1.000=0=0=1=====;");
        SongBackground background(backgroundsOf(song, path("a.sm")), 0.5, {});
        const auto isNear = [](const QColor& shown, int red, int blue) {
            return shown.isValid() && std::abs(shown.red() - red) <= 2 && std::abs(shown.blue() - blue) <= 2;
        };
        QTRY_VERIFY(isNear(shownAt(background, 1.99), 100, 0));
        QTRY_VERIFY(isNear(shownAt(background, 2), 0, 100));
        QTRY_VERIFY(isNear(shownAt(background, 4), 100, 0));
    }

    void aBannerIsNeverCropped() {
        QImage square = plain(Qt::red, {100, 100});
        QPainter(&square).fillRect(0, 0, 100, 10, Qt::blue);
        QVERIFY(square.save(path("square.png")));
        QCOMPARE(loadBanner(path("square.png"), bannerShape).pixelColor(256, 5), QColor(Qt::blue));
    }

    void aBadPictureCostsAPlaceholderAndAProblem() {
        for (const char* name : {"damaged.png", "huge.png", "gone.png"}) {
            for (const char* tag : {"#BANNER:", "#BACKGROUND:", "#BGCHANGES:4="}) {
                writeFile(path("a.sm"), smText(QByteArray("#BPMS:0=120;") + tag + name + ';', "1000"));
                const SourceFile file(path("a.sm"));
                const Problems problems = catalog().types().identify(file).check(file);
                QVERIFY(!hasError(problems));
                QCOMPARE(
                    std::ranges::count_if(
                        problems, [&](const Problem& problem) { return problem.message.contains(name); }),
                    1);
            }
            BannerCache banners;
            QTRY_COMPARE(banners.banner(path(name), {64, 20}), plainBanner({64, 20}));
            SongBackground background({{0, path(name)}}, 1, {});
            background.prepare(0);
            QVERIFY(!shownAt(background, 1).isValid());
        }
    }

    void theBannersInMemoryAreBounded() {
        BannerCache banners;
        // Together about 45 MiB.
        for (int width = 2000; width < 2010; ++width)
            QTRY_VERIFY(!banners.banner(path("own.png"), {width, 600}).isNull());
        QVERIFY(banners.bytesKept() > 0 && banners.bytesKept() <= 32 * mebibyte);
    }

    void aPackGoesByItsFolderOrItsIniOrItsProject() {
        const QString pack = packFolderOf(path("a.sm"));
        QCOMPARE(packLookOf(pack), PackLook{"Pack"});
        QVERIFY(plain(Qt::red).save(pack + "/a.png") && plain(Qt::red).save(pack + "/b.png"));
        QCOMPARE(packLookOf(pack).banner, pack + "/a.png");
        writeFile(pack + "/Pack.ini", "[Group]\r\nVersion=1\r\nDisplayTitle=Été, vol. 2\r\nBanner=b.png\r\n");
        QCOMPARE(packLookOf(pack), (PackLook{"Été, vol. 2", pack + "/b.png"}));
        writeFile(m_dir.filePath("Mine/project.tricade"),
                  R"({"format": "tricade-project", "version": 2, "title": "My Album"})");
        for (const char* song : {"Mine/songs/A/a.sm", "Mine/songs/loose.sm"}) {
            writeFile(m_dir.filePath(song), smText("", "1000"));
            QCOMPARE(packLookOf(packFolderOf(m_dir.filePath(song))).title, "My Album");
        }
    }
};

TRICADE_TEST_SUITE(SongPicturesTest)

} // namespace tricade::taptap::test

#include "song_pictures_test.moc"
