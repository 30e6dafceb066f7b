#include "editors/chart/menus/menus.h"

#include "editors/chart/dialogs/dialogs.h"

#include <QComboBox>

namespace tricade::taptap {
namespace {

void addSnapCommands(ChartEditor& editor, QMenu* menu, QToolBar& bar) {
    ChartCursor* cursor = &editor.chartCursor();
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Snap"));
    for (const int snap : snaps)
        box->addItem(Tr::tr("Snap to %1").arg(snapName(snap)), snap);
    QObject::connect(box, &QComboBox::activated, box, [=, &editor] {
        cursor->setSnap(box->currentData().toInt());
        editor.canvas().setFocus();
    });
    const auto showSnap = [=] { box->setCurrentIndex(box->findData(cursor->snap())); };
    QObject::connect(cursor, &ChartCursor::changed, box, showSnap);
    showSnap();
    bar.addWidget(box);
    const auto stepSnap = [=](int steps) {
        cursor->setSnap(snaps[std::clamp(box->currentIndex() + steps, 0, box->count() - 1)]);
    };
    editor.addCanvasCommand(menu, Tr::tr("&Coarser Snap"), Qt::Key_Left, [=] { stepSnap(-1); });
    editor.addCanvasCommand(menu, Tr::tr("&Finer Snap"), Qt::Key_Right, [=] { stepSnap(1); });
}

/// Each move has a twin with Shift, which selects what it passes.
void addMoves(ChartEditor& editor, QMenu* go, QMenu* select) {
    ChartCursor* cursor = &editor.chartCursor();
    const auto addMove = [&](const QString& text, const QString& selectText, Qt::Key key,
                             const std::function<Ticks()>& place) {
        editor.addCanvasCommand(go, text, key, [=] { cursor->moveTo(place()); });
        editor.addCanvasCommand(select, selectText, Qt::SHIFT | key, [=] { cursor->selectTo(place()); });
    };
    const auto down = [&editor] { return editor.canvas().chartGeometry().direction(); };
    addMove(Tr::tr("A Line &Up"), Tr::tr("Select a Line Up"), Qt::Key_Up,
            [=] { return cursor->lineAfter(-down()); });
    addMove(Tr::tr("A Line &Down"), Tr::tr("Select a Line Down"), Qt::Key_Down,
            [=] { return cursor->lineAfter(down()); });
    addMove(Tr::tr("A Measure Up"), Tr::tr("Select a Measure Up"), Qt::Key_PageUp,
            [=] { return cursor->tick() - down() * ticksPerMeasure; });
    addMove(Tr::tr("A Measure Down"), Tr::tr("Select a Measure Down"), Qt::Key_PageDown,
            [=] { return cursor->tick() + down() * ticksPerMeasure; });
    addMove(Tr::tr("First Note, Then the &Start"), Tr::tr("Select to the Start"), Qt::Key_Home, [=] {
        const Ticks first = cursor->notes().empty() ? 0 : cursor->notes().front().tick;
        return cursor->tick() > first ? first : 0;
    });
    addMove(Tr::tr("Last Note, Then the &End"), Tr::tr("Select to the End"), Qt::Key_End, [=] {
        const Ticks last = cursor->chart() ? cursor->chart()->endTick() : 0;
        return cursor->tick() < last ? last : cursor->snapped(toBeats(cursor->endTick()));
    });
}

} // namespace

void addGoMenu(ChartEditor& editor, QToolBar& bar) {
    ChartCursor* cursor = &editor.chartCursor();
    QMenu* go = editor.menu(Tr::tr("&Go"));
    auto* select = new QMenu(Tr::tr("Se&lect"), go);
    addMoves(editor, go, select);
    editor.addCanvasCommand(go, Tr::tr("&Previous Timing Event"), Qt::ALT | Qt::Key_Up, [=] {
        const auto here = std::ranges::lower_bound(cursor->events(), cursor->tick(), {}, &TimingEvent::tick);
        if (here != cursor->events().begin())
            cursor->moveTo(std::prev(here)->tick);
    });
    editor.addCanvasCommand(go, Tr::tr("&Next Timing Event"), Qt::ALT | Qt::Key_Down, [=] {
        const auto next = std::ranges::upper_bound(cursor->events(), cursor->tick(), {}, &TimingEvent::tick);
        if (next != cursor->events().end())
            cursor->moveTo(next->tick);
    });
    editor.addCommand(go, Tr::tr("Go to a &Beat, Measure or Time…"), {}, Qt::CTRL | Qt::Key_J, [=, &editor] {
        askWhereToGo(&editor, *cursor);
        editor.canvas().setFocus();
    });
    go->addSeparator();
    go->addMenu(select);
    editor.addCanvasCommand(select, Tr::tr("Start or End a &Selection"), Qt::Key_Tab,
                            [=] { cursor->markSelection(); });
    editor.addCanvasCommand(select, Tr::tr("Select &Nothing"), Qt::Key_Escape,
                            [=] { cursor->clearSelection(); });
    go->addSeparator();
    addSnapCommands(editor, go, bar);
}

} // namespace tricade::taptap
