#include "games/core/random.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/tiling/map_rig.h"

#include <QActionGroup>
#include <QDialog>
#include <QSpinBox>

namespace tricade::test {

using namespace tiling;

/// Whatever is done with the tools, every state can be saved and reopened, and undo retraces them all.
class RandomUseTest : public QObject {
    Q_OBJECT

    template <class List>
    auto anyOf(const List& list) {
        return list[m_random.below(int(list.size()))];
    }

    QPoint anyCell() {
        const QSize size = m_rig->map().size;
        return {m_random.between(-1, size.width()), m_random.between(-1, size.height())};
    }

    void useATool() {
        anyOf(m_rig->editor().findChild<QActionGroup*>()->actions())->trigger();
        for (int stroke = m_random.between(1, 3); stroke > 0; --stroke) {
            const QPoint from = anyCell();
            m_rig->drag(
                from, m_random.percent(30) ? from : anyCell(),
                m_random.percent(15) ? Qt::RightButton : Qt::LeftButton,
                anyOf(QList<Qt::KeyboardModifiers>{{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier}));
        }
        QTest::keyClick(&m_rig->editor().canvas(),
                        anyOf(QList{Qt::Key_Return, Qt::Key_Left, Qt::Key_Escape}));
    }

    void resize() {
        whenDialogOpens([this](QDialog& dialog) {
            for (QSpinBox* side : dialog.findChildren<QSpinBox*>())
                side->setValue(m_random.between(3, 40));
            QVERIFY(clickButton(dialog, anyOf(QStringList{"Top left", "Centre", "Bottom right", "Left"})));
            dialog.accept();
        });
        QVERIFY(m_rig->trigger("Resize the Map"));
    }

    void doSomething() {
        static const QStringList commands{"Tile Layer",
                                          "Object Layer",
                                          "Group Layer",
                                          "Raise the Layer",
                                          "Lower the Layer",
                                          "Duplicate the Layer",
                                          "Group the Layer",
                                          "Ungroup the Layer",
                                          "Remove the Layer",
                                          "Go to the Layer Above",
                                          "Go to the Layer Below",
                                          "Show or Hide the Layer",
                                          "Flip Horizontally",
                                          "Rotate Right",
                                          "Random Tiles",
                                          "Mirror Left and Right",
                                          "Mirror Top and Bottom",
                                          "Snap Objects to the Grid",
                                          "Cut",
                                          "Copy",
                                          "Paste",
                                          "Delete",
                                          "Select All",
                                          "Select Nothing",
                                          "Invert the Selection",
                                          "Duplicate Objects",
                                          "Bring Objects to the Front",
                                          "Crop to the Selection"};
        const int choice = m_random.below(100);
        if (choice < 55)
            useATool();
        else if (choice < 62)
            m_rig->pick("tiles", m_random.below(8), m_random.below(8));
        else if (choice < 64)
            resize();
        else if (choice < 68)
            (void)m_rig->typeInto(anyOf(QStringList{"Opacity", "Offset X", "Name", "Rotation"}),
                                  QString::number(m_random.below(2)));
        else
            QVERIFY(m_rig->trigger(anyOf(commands)));
    }

    Random m_random;
    std::unique_ptr<MapRig> m_rig;

private slots:
    void everyStateSurvivesSavingAndUndo_data() {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(4, qEnvironmentVariableIntValue("TRICADE_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void everyStateSurvivesSavingAndUndo() {
        SKIP_WITHOUT_DISPLAY();
        QFETCH(int, seed);
        m_random = Random(seed);
        m_rig = plainMapRig({12, 9});
        Map start = m_rig->map();
        start.infinite = seed % 4 == 0;
        start.layers[0].encoding = seed % 2 == 0 ? CellEncoding::Zlib : CellEncoding::Csv;
        start.tilesets[0].wangSets = {
            {.kind = WangKind::Corner,
             .colours = {{}},
             .tiles = {{0, {0, 1, 0, 1, 0, 1, 0, 1}}, {1, {0, 1, 0, 0, 0, 0, 0, 0}}}}};
        m_rig->open(start);
        Document& document = m_rig->editor().document();
        QUndoStack& history = document.undoStack();
        // As text, so that a snapshot which shared too much would show.
        QMap<int, QByteArray> states{{0, serializeMap(start, document.path())}};
        for (int step = 0; step < 150; ++step) {
            doSomething();
            states.insert(history.index(), serializeMap(m_rig->map(), document.path()));
            const QString copy = m_rig->folder.filePath(step % 2 == 0 ? "copy.tmx" : "elsewhere/copy.tmj");
            writeFile(copy, document.prepareSave(copy)());
            QCOMPARE(serializeMap(readMap(copy), document.path()), states[history.index()]);
            QVERIFY(readMap(copy) == m_rig->map());
        }
        QVERIFY(history.count() > 30);
        for (; history.canUndo(); history.undo()) {
            if (states.contains(history.index()))
                QCOMPARE(serializeMap(m_rig->map(), document.path()), states[history.index()]);
        }
        QVERIFY(m_rig->map() == start && !document.isModified());
        history.setIndex(history.count());
        QCOMPARE(serializeMap(m_rig->map(), document.path()), states[history.count()]);
    }

    void cleanup() { m_rig.reset(); }
};

TRICADE_TEST_SUITE(RandomUseTest)

} // namespace tricade::test

#include "random_use_test.moc"
