#include "games/engine/draw/software_renderer.h"
#include "games/engine/screen/stage.h"
#include "tests/support/gui.h"

#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QSignalSpy>

namespace tricade::test {

class DrawingTest : public QObject {
    Q_OBJECT

    RasterCache m_rasters;
    DrawList m_list;

    /// Red on the left, blue on the right.
    static Art flag() {
        return Art::painted("flag", {0, 0, 20, 10}, [](QPainter& painter) {
            painter.fillRect(0, 0, 10, 10, Qt::red);
            painter.fillRect(10, 0, 10, 10, Qt::blue);
        });
    }

    static bool isNear(const QColor& a, const QColor& b) {
        return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) +
                   std::abs(a.blue() - b.blue()) <=
               6;
    }

    /// The view is 640 × 360, so a unit is two pixels.
    void checkScene(const QImage& image) {
        const std::initializer_list<std::pair<QPoint, QColor>> expected{
            {{5, 5}, Qt::red},        {{35, 5}, Qt::blue},     {{105, 5}, Qt::blue},
            {{220, 2}, Qt::red},      {{305, 5}, {128, 0, 0}}, {{405, 5}, {255, 255, 0}},
            {{1000, 600}, Qt::black}, {{110, 450}, Qt::red}};
        for (const auto& [point, color] : expected)
            QVERIFY2(isNear(image.pixelColor(point), color), qPrintable(QString::number(point.x())));
    }

    /// As the screen shows it. Null if it never draws.
    static QImage shownBy(Stage& stage) {
        const QSignalSpy frames(&stage, &Stage::framePresented);
        connect(&stage, &Stage::framePresented, &stage, &Stage::requestFrame, Qt::QueuedConnection);
        stage.setWindowFlag(Qt::FramelessWindowHint);
        stage.setLive(true);
        // A driver may still be showing the frame before the last.
        return stage.usesOpenGl() && showWindow(stage) &&
                       QTest::qWaitFor([&] { return frames.size() > 10; }, patienceMillis)
                   ? stage.screen()->grabWindow(0, 0, 0, 1280, 720).toImage()
                   : QImage();
    }

private slots:
    void initTestCase() {
        m_list.begin({640, 360});
        m_list.setBackground(Qt::black);
        m_list.drawAt(flag(), {10, 5});
        m_list.drawAt(flag(), {60, 5}, {.flipX = true});
        m_list.drawAt(flag(), {110, 10}, {.rotation = 90});
        m_list.drawAt(flag(), {160, 5}, {.opacity = 0.5});
        m_list.fill({200, 0, 20, 10}, Qt::green);
        m_list.drawAt(flag(), {210, 5}, {.additive = true});
        m_list.draw(flag(), {0, 150, 300, 150});
        m_list.text("Score", {400, 100});
    }

    void painterDrawsTheList() {
        QImage image(1280, 720, QImage::Format_RGB32);
        QPainter painter(&image);
        paintView(painter, m_list, image.rect(), m_rasters);
        checkScene(image);
    }

    void openGlDrawsTheSame() {
        SKIP_WITHOUT_DISPLAY();
        Stage stage([this]() -> const DrawList& { return m_list; }, nullptr);
        checkScene(shownBy(stage));
        // One for the small sprites, and one for the large flag and the text, which are plain copies.
        QCOMPARE(stage.lastDrawCalls(), 2);
    }

    void aWidgetIsBlendedOverTheGameTheRightWayUp() {
        SKIP_WITHOUT_DISPLAY();
        DrawList list;
        list.begin({1280, 720});
        list.fill({0, 0, 1280, 720}, QColor(0, 0, 200));
        QImage picture(20, 20, QImage::Format_ARGB32_Premultiplied);
        picture.fill(QColor(200, 0, 0, 128));
        QPainter(&picture).fillRect(0, 0, 20, 10, Qt::white);
        Stage stage([&]() -> const DrawList& { return list; }, nullptr);
        auto* label = new QLabel(&stage);
        label->setPixmap(QPixmap::fromImage(picture));
        label->setGeometry(100, 50, 20, 20);
        stage.showOverGame(*label);
        const QImage shown = shownBy(stage);
        QVERIFY(isNear(shown.pixelColor(110, 55), Qt::white));
        QVERIFY(isNear(shown.pixelColor(110, 65), QColor(100, 0, 100)));
        QVERIFY(isNear(shown.pixelColor(110, 75), QColor(0, 0, 200)));
    }

    void skippingHiddenPixelsChangesNone() {
        SKIP_WITHOUT_DISPLAY();
        const Art hill = Art::painted("hill", {0, 0, 400, 300}, [](QPainter& painter) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::green);
            painter.drawEllipse(0, 0, 400, 300);
        });
        DrawList list;
        list.begin({640, 360});
        list.draw(flag(), {-30, 10, 600, 300});
        list.drawAt(hill, {205, 203});
        list.drawAt(hill, {450, 90}, {.opacity = 0.5});
        list.drawAt(flag(), {100, 100});
        list.fill({301, 33, 77, 201}, Qt::yellow);
        list.fill({30, 300, 500, 20}, QColor(0, 0, 0, 100));
        Stage stage([&]() -> const DrawList& { return list; }, nullptr);
        const QImage drawn = shownBy(stage);
        QCOMPARE(drawn.size(), QSize(1280, 720));
        QImage painted(drawn.size(), QImage::Format_RGB32);
        QPainter painter(&painted);
        paintView(painter, list, painted.rect(), m_rasters);
        for (int y = 0; y < drawn.height(); ++y) {
            for (int x = 0; x < drawn.width(); ++x) {
                if (!isNear(drawn.pixelColor(x, y), painted.pixelColor(x, y)))
                    QFAIL(qPrintable(QString("%1, %2").arg(x).arg(y)));
            }
        }
    }

    void viewIsCentredInAWindowOfAnotherShape() {
        QCOMPARE(fitView({16, 9}, {800, 600}), QRectF(0, 75, 800, 450));
    }
};

TRICADE_TEST_SUITE(DrawingTest)

} // namespace tricade::test

#include "drawing_test.moc"
