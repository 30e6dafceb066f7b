#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/engine/menu/choice_card.h"
#include "games/knight/menu/campaign_map.h"
#include "games/knight/menu/knight_menu.h"
#include "games/knight/menu/progress.h"
#include "games/knight/scene/knight_session.h"
#include "games/knight/scene/pictures.h"
#include "tests/support/gui.h"

#include <QDir>
#include <QScrollArea>
#include <QScrollBar>

namespace tricade::test {

/// The Levels page in the real window, with a long campaign.
class LevelMenuTest : public QObject {
    Q_OBJECT

    static constexpr int levelCount = 200;

    static QByteArray levelText(int number, const QByteArray& cells = "1,1,1,1") {
        return "<map orientation='orthogonal' width='4' height='2' tilewidth='32' tileheight='32'>"
               "<properties><property name='game' value='knight'/><property name='title' value='Title " +
               QByteArray::number(number) +
               "'/></properties>"
               "<tileset firstgid='1' source=':/builtin/tilesets/knight.tsx'/>"
               "<layer name='Ground' width='4' height='2'><data encoding='csv'>0,0,0,0," +
               cells +
               "</data></layer>"
               "<objectgroup><object id='1' type='start' x='0' y='-32' width='32' height='64'/>"
               "<object id='2' type='checkpoint' x='64' y='-32' width='32' height='64'/></objectgroup></map>";
    }

    QString levelPath(int number) const {
        return m_window->project().folder("levels") + QString("/%1.tmx").arg(number, 3, 10, QChar('0'));
    }

    void openPage() {
        m_page = knight::createMenu(*m_window);
        m_window->showPage(m_page);
    }

    QScrollArea& scroller() const { return *m_page->findChild<QScrollArea*>(); }
    knight::CampaignMap& ownMap() const {
        return *scroller().widget()->findChildren<knight::CampaignMap*>().last();
    }
    QList<ChoiceCard*> cards() const { return scroller().widget()->findChildren<ChoiceCard*>(); }

    std::unique_ptr<MainWindow> m_window;
    QWidget* m_page = nullptr;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_window = std::make_unique<MainWindow>();
        QStringList levels;
        for (int number = 1; number <= levelCount; ++number) {
            levels << levelPath(number);
            if (!QFile::exists(levels.last()))
                writeFile(levels.last(), levelText(number));
        }
        Chapter chapter;
        for (const QString& level : levels)
            chapter.stages << GameStage{level};
        m_window->project().editManifest([&](Manifest& game) { game.chapters = {chapter}; });
        knight::writeProgress({}, m_window->profile().folder());
        m_window->showHome();
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() { m_window.reset(); }

    void thePageIsNeverWiderThanTheWindow() {
        openPage();
        for (const QSize size : {QSize(1280, 720), QSize(800, 480)}) {
            m_window->resize(size);
            QTRY_COMPARE(m_window->size(), size);
            QTRY_VERIFY(std::ranges::all_of(
                scroller().widget()->findChildren<QAbstractButton*>(), [&](const QAbstractButton* button) {
                    return button->isHidden() ||
                           button->mapTo(m_window.get(), button->rect().topRight()).x() < size.width();
                }));
            QCOMPARE(scroller().horizontalScrollBar()->maximum(), 0);
        }
    }

    void onlyTheLevelsInViewAreRead() {
        openPage();
        QCOMPARE(cards().size(), levelCount + 2);
        QTRY_VERIFY(scroller().verticalScrollBar()->maximum() > 10'000);
        scroller().verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QTRY_COMPARE(cards().last()->choice().title, "Title 200");
        QVERIFY(!cards().last()->choice().picture.isNull());
        QCOMPARE(cards()[101]->choice().title, "100");
        cards()[101]->click();
        QCOMPARE(m_window->gameScreen().session()->replay().setup.content, levelPath(100));
    }

    void theCampaignsPagesReachEveryLevel() {
        openPage();
        QTRY_VERIFY(ownMap().findChild<QAbstractButton*>("Title 1"));
        QSet<QString> numbers;
        for (int page = 0; page < levelCount && !numbers.contains("200"); ++page) {
            for (const auto* stop : ownMap().findChildren<QAbstractButton*>())
                numbers << stop->text();
            ownMap().findChild<QAbstractButton*>("laterLevels")->click();
        }
        numbers.remove({});
        QCOMPARE(numbers.size(), levelCount);
        QVERIFY(ownMap().findChild<QAbstractButton*>("Title 1"));
    }

    void aCheckpointLeftInAnotherLevelIsOffered() {
        knight::writeProgress({.lastLevel = levelPath(1), .otherCheckpoints = {{levelPath(2), 2}}},
                              m_window->profile().folder());
        openPage();
        QTRY_VERIFY(ownMap().findChild<QAbstractButton*>("Title 2"));
        answerNextQuestion(QMessageBox::Yes);
        ownMap().findChild<QAbstractButton*>("Title 2")->click();
        QCOMPARE(m_window->gameScreen().session()->replay().setup.options["checkpoint"].toInt(), 2);
    }

    void aLevelsPictureFollowsAChangeThatLeavesThePlayAlone() {
        const QTemporaryDir dir;
        const QString path = dir.filePath("a.tmx");
        writeFile(path, levelText(1));
        const knight::LoadedLevel before = knight::loadLevel(path);
        const Art picture = knight::pictureOf(before);
        // The same tiles, one of them flipped.
        writeFile(path, levelText(1, "1,2147483649,1,1"));
        const knight::LoadedLevel after = knight::loadLevel(path);
        QCOMPARE(knight::hashOf(*after.level), knight::hashOf(*before.level));
        QVERIFY(knight::pictureOf(after) != picture);
    }
};

TRICADE_TEST_SUITE(LevelMenuTest)

} // namespace tricade::test

#include "level_menu_test.moc"
