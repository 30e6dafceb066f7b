#include "games/engine/audio/mixer.h"
#include "games/engine/look/language.h"
#include "games/engine/player_settings.h"
#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/knight_session.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/skin.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"
#include "tests/support/gui.h"

#include <QComboBox>
#include <QSlider>
#include <QVector3D>

namespace tricade::test {

using namespace std::chrono_literals;

class ComfortTest : public QObject {
    Q_OBJECT

    using Matrix = std::array<QVector3D, 3>;

    /// As seen through the matrix, which works on linear light.
    static QVector3D seen(const QColor& colour, const Matrix& eye) {
        const QVector3D light(std::pow(colour.redF(), 2.2F), std::pow(colour.greenF(), 2.2F),
                              std::pow(colour.blueF(), 2.2F));
        QVector3D result;
        for (int row = 0; row < 3; ++row)
            result[row] = std::pow(std::clamp(QVector3D::dotProduct(eye[row], light), 0.0F, 1.0F), 1 / 2.2F);
        return result;
    }

    static float leastDifference(Palette palette, const Matrix& eye) {
        float least = 2;
        for (const int one : {4, 8, 12, 16}) {
            for (int other = one + 4; other <= 16; other += 4)
                least =
                    std::min(least, seen(taptap::colorOfDivision(one, palette), eye)
                                        .distanceToPoint(seen(taptap::colorOfDivision(other, palette), eye)));
        }
        return least;
    }

    static bool changesOverTime(const std::function<void(DrawList&, double)>& draw,
                                const PlayerSettings& settings = {}) {
        std::array lists{DrawList(settings), DrawList(settings)};
        for (int index = 0; index < 2; ++index) {
            lists[index].begin({1280, 720});
            draw(lists[index], 3.0 + index * 1.6);
        }
        return !std::ranges::equal(
            lists[0].sprites(), lists[1].sprites(),
            [](const Sprite& a, const Sprite& b) { return a.placement == b.placement && a.top == b.top; });
    }

private slots:
    void cleanup() { UserSettings().stored().clear(); }

    void theCommonNoteColoursDifferForColourBlindEyes() {
        // Machado, Oliveira and Fernandes (2009), at full severity.
        const Matrix protan{
            {{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}};
        const Matrix deutan{{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}};
        const Matrix tritan{
            {{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}};
        QVERIFY(leastDifference(Palette::Standard, deutan) < 0.2F);
        QVERIFY(leastDifference(Palette::RedGreenSafe, protan) > 0.45F);
        QVERIFY(leastDifference(Palette::RedGreenSafe, deutan) > 0.45F);
        QVERIFY(leastDifference(Palette::BlueYellowSafe, tritan) > 0.45F);
    }

    void reducedMotionAndFlashingStillTheScenery() {
        const auto floor = [](DrawList& list, double time) { taptap::drawDanceFloor(list, time, 1); };
        const auto wood = [](DrawList& list, double time) {
            knight::Backdrop(knight::builtInScenery(knight::Region::Wood)).draw(list, {time * 100, 0}, time);
        };
        QVERIFY(changesOverTime(floor) && changesOverTime(wood));
        const PlayerSettings still{.reducedMotion = true, .reducedFlashing = true};
        QVERIFY(!changesOverTime(floor, still) && !changesOverTime(wood, still));
    }

    void musicAndEffectsHaveTheirOwnVolumes() {
        struct Hum : SoundSource {
            std::size_t read(std::span<AudioFrame> frames) override {
                std::ranges::fill(frames, AudioFrame{0.4F, 0});
                return frames.size();
            }
        };
        Mixer mixer;
        mixer.setVolumes({.music = 0.5F, .effects = 0.25F});
        mixer.setMusic(std::make_shared<Music>(std::make_unique<Hum>(), MusicOptions()));
        mixer.playSound(std::make_shared<const Samples>(4, AudioFrame{0, 0.4F}), 1);
        Samples mix(4);
        mixer.render(mix);
        QCOMPARE(mix[3].left, 0.2F);
        QCOMPARE(mix[3].right, 0.1F);
    }

    void aSlowerKnightTakesHalfTheTicksAndIsMarked() {
        Audio audio;
        UserSettings settings;
        const auto runASecond = [&](int percent) {
            settings.stored().setValue("player/knight_speed_percent", percent);
            auto session = catalog().games()[1].play({.seed = 1})({audio, settings});
            const Instant start = steadyNow();
            session->start(start);
            session->key({.key = Qt::Key_Down, .time = start});
            for (int frame = 1; frame <= 10; ++frame)
                session->advance(start + frame * 100ms + 1ms);
            return session;
        };
        const auto usual = runASecond(100);
        const auto slow = runASecond(50);
        QCOMPARE(usual->replay().result["ms"].toInt(), 1000);
        QCOMPARE(slow->replay().result["ms"].toInt(), 500);
        QCOMPARE(slow->scoreTable()->key, usual->scoreTable()->key + "/50");
        QCOMPARE(slow->scoreTable()->title, usual->scoreTable()->title + " · 50% speed");
        QCOMPARE(knight::simulate(slow->replay()).result, slow->replay().result);
    }

    void theDialogKeepsEachGamesOwnSettingsUnderTheirOldKeys() {
        SKIP_WITHOUT_DISPLAY();
        WindowRig window;
        QVERIFY(window.showAt({800, 480}));
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("palette")->setCurrentIndex(1);
            for (QSlider* slider : dialog.findChildren<QSlider*>()) {
                if (slider->accessibleName() == "Speed of levels")
                    slider->setValue(0);
            }
            dialog.accept();
        });
        window.showSettings();
        const QSettings stored;
        QCOMPARE(stored.value("player/palette").toString(), "red-green");
        QCOMPARE(stored.value("interloper/colours").toString(), "orange-blue");
        QCOMPARE(stored.value("player/knight_speed_percent").toInt(), 50);
        QCOMPARE(window.settings().player().palette, Palette::RedGreenSafe);
    }

    void theLanguageFollowsTheSystem() {
        QCOMPARE(languageFor(QLocale("es_MX")), "es");
        QCOMPARE(languageFor(QLocale("ja_JP")), "ja");
        QCOMPARE(languageFor(QLocale("de_DE")), "en");
    }
};

TRICADE_TEST_SUITE(ComfortTest)

} // namespace tricade::test

#include "comfort_test.moc"
