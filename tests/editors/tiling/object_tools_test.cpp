#include "tests/editors/tiling/map_rig.h"

#include <QDialog>
#include <QLineEdit>

namespace tricade::test {

using namespace tiling;

/// On a map of 10 × 8 cells of 32 pixels.
class ObjectToolsTest : public QObject {
    Q_OBJECT

    QList<MapObject> objects() const { return m_rig->map().layers[1].objects.toList(); }
    QRectF boundsOf(int index) const { return m_rig->map().boundsOf(objects().value(index)); }
    void clickAt(QPointF pixels) const { m_rig->dragPixels(pixels, pixels); }

    std::unique_ptr<MapRig> m_rig;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = plainMapRig({10, 8});
    }

    void cleanup() { m_rig.reset(); }

    void theUndoHistorySharesEveryObjectThatAStepLeavesAlone() {
        MapDocument& document = m_rig->editor().mapDocument();
        document.edit("Add", [](Map& map) {
            for (int count = 0; count < 5000; ++count)
                map.addObject(2, {.position = {count * 32.0, 0}, .size = {32, 32}});
        });
        const Map before = m_rig->map();
        const auto copiedSinceBefore = [&] {
            QList<int> ids;
            for (const MapObject& object : m_rig->map().layers[1].objects) {
                if (&object != before.object(object.id))
                    ids << object.id;
            }
            return ids;
        };
        m_rig->editor().chooseTool(tools::selectObjects);
        m_rig->editor().state().selectObjects({1234});
        pressKey(Qt::Key_Down);
        QCOMPARE(m_rig->map().object(1234)->position, QPointF(1233 * 32, 32));
        QCOMPARE(copiedSinceBefore(), QList{1234});
        pressKey(Qt::Key_Delete);
        QCOMPARE(objects().size(), 4999);
        QVERIFY(copiedSinceBefore().isEmpty());
        pressKey(Qt::CTRL | Qt::Key_Z);
        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(objects().size(), 5000);
        QVERIFY(copiedSinceBefore().isEmpty());
    }

    void anObjectIsPlacedMovedResizedAndDuplicated() {
        pressKey(Qt::SHIFT | Qt::Key_R);
        m_rig->dragPixels({30, 35}, {100, 90});
        QCOMPARE(boundsOf(0), QRectF(32, 32, 64, 64));
        pressKey(Qt::Key_S);
        m_rig->dragPixels({64, 64}, {100, 70});
        QCOMPARE(boundsOf(0), QRectF(64, 32, 64, 64));
        m_rig->dragPixels({64, 96}, {5, 125});
        QCOMPARE(boundsOf(0), QRectF(0, 32, 128, 96));
        QCOMPARE(m_rig->editor().document().undoStack().count(), 3);
        pressKey(Qt::CTRL | Qt::Key_J);
        pressKey(Qt::Key_Down);
        pressKey(Qt::SHIFT | Qt::Key_G);
        pressKey(Qt::Key_Right);
        QCOMPARE(boundsOf(1), QRectF(33, 64, 128, 96));
        QCOMPARE(objects()[1].id, 2);
    }

    void aTileObjectStandsOnItsCellAndTurnsAboutItsCentre() {
        pressKey(Qt::SHIFT | Qt::Key_T);
        m_rig->pick("tiles", 2);
        m_rig->click({2, 3});
        QVERIFY(objects()[0].gid == 3 && objects()[0].position == QPointF(64, 128));
        pressKey(Qt::Key_S);
        m_rig->dragPixels({80, 96}, {80, 64});
        QCOMPARE(boundsOf(0), QRectF(64, 64, 32, 64));
        pressKey(Qt::Key_Z);
        pressKey(Qt::Key_X);
        QVERIFY(objects()[0].rotation == 90 && objects()[0].gid == (3 | flippedHorizontally));
        QCOMPARE(objects()[0].position, QPointF(48, 80));
    }

    void aPathIsDrawnAndEdited() {
        pressKey(Qt::Key_N);
        for (const QPointF point : {QPointF(32, 32), QPointF(160, 32), QPointF(160, 128)})
            clickAt(point);
        pressKey(Qt::Key_Return);
        QCOMPARE(objects()[0].points, QList<QPointF>({{0, 0}, {128, 0}, {128, 96}}));
        pressKey(Qt::Key_O);
        const MapCanvas& canvas = m_rig->editor().canvas();
        QTest::mouseDClick(canvas.viewport(), Qt::LeftButton, {}, canvas.fromMap({96, 32}).toPoint());
        m_rig->dragPixels({96, 32}, {96, 66});
        QTest::mouseClick(canvas.viewport(), Qt::RightButton, {}, canvas.fromMap({160, 32}).toPoint());
        QCOMPARE(objects()[0].points, QList<QPointF>({{0, 0}, {64, 32}, {128, 96}}));

        pressKey(Qt::Key_N);
        for (const QPointF point : {QPointF(0, 160), QPointF(64, 160), QPointF(64, 224), QPointF(0, 160)})
            clickAt(point);
        QVERIFY(objects()[1].shape == Shape::Polygon && objects()[1].points.size() == 3);
    }

    void manyAreEditedAtOnce() {
        pressKey(Qt::Key_C);
        for (const QPoint cell : {QPoint(1, 1), QPoint(3, 1), QPoint(8, 6)})
            m_rig->click(cell);
        pressKey(Qt::Key_S);
        m_rig->drag({0, 0}, {5, 3});
        QVERIFY(m_rig->typeInto("Type", "coin"));
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("Name")->setText("worth");
            dialog.accept();
        });
        QCoreApplication::processEvents();
        QVERIFY(clickButton(m_rig->editor(), "Add a Property…"));
        QVERIFY(m_rig->typeInto("worth", "five"));
        for (int index = 0; index < 3; ++index)
            QCOMPARE(objects()[index].type + objects()[index].properties.text("worth"),
                     index < 2 ? "coinfive" : "");

        m_rig->editor().canvas().setFocus();
        pressKey(Qt::CTRL | Qt::Key_X);
        QCOMPARE(objects().size(), 1);
        m_rig->click({4, 4});
        pressKey(Qt::CTRL | Qt::Key_V);
        QCOMPARE(boundsOf(2), QRectF(192, 128, 32, 32));
        QCOMPARE(objects()[2].properties.text("worth"), "five");
    }
};

TRICADE_TEST_SUITE(ObjectToolsTest)

} // namespace tricade::test

#include "object_tools_test.moc"
