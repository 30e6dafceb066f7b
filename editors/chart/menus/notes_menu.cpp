#include "editors/chart/menus/menus.h"

#include "games/taptap/scene/skin.h"

#include <QActionGroup>

namespace tricade::taptap {
namespace {

QIcon toolIcon(NoteType type, Palette palette) {
    const Art art = composedArt("tool-" + QString(QChar(static_cast<char16_t>(type))), {96, 96}, palette,
                                [type, palette](DrawList& list) {
                                    const NoteLook look{
                                        type, 2, colorOfDivision(type == NoteType::Fake ? 192 : 4, palette),
                                        type == NoteType::Fake ? 2.0 : 1.0};
                                    if (isLong(type))
                                        drawTail(list, {48, 4}, 68, look);
                                    else
                                        drawNote(list, {48, 48}, look);
                                });
    return QPixmap::fromImage(art.fitted({48, 48}));
}

void addNoteTools(ChartEditor& editor, QMenu* menu, QToolBar& bar) {
    ChartCursor* cursor = &editor.chartCursor();
    auto* tools = new QActionGroup(&editor);
    const auto addTool = [&](const QString& text, Qt::Key key, NoteType type) {
        QAction* action = editor.addCanvasCommand(menu, text, key, [=] { cursor->setTool(type); });
        action->setIcon(toolIcon(type, editor.context().settings.player().palette));
        action->setCheckable(true);
        action->setChecked(type == cursor->tool());
        bar.addAction(tools->addAction(action));
    };
    addTool(Tr::tr("&Tap"), Qt::Key_T, NoteType::Tap);
    addTool(Tr::tr("&Hold"), Qt::Key_H, NoteType::Hold);
    addTool(Tr::tr("&Roll"), Qt::Key_R, NoteType::Roll);
    addTool(Tr::tr("&Mine"), Qt::Key_M, NoteType::Mine);
    addTool(Tr::tr("&Lift"), Qt::Key_L, NoteType::Lift);
    addTool(Tr::tr("&Fake"), Qt::Key_F, NoteType::Fake);
}

void addLaneCommands(ChartEditor& editor, QMenu* menu) {
    ChartCursor* cursor = &editor.chartCursor();
    const QStringList lanes{Tr::tr("Place or Remove Left"), Tr::tr("Place or Remove Down"),
                            Tr::tr("Place or Remove Up"), Tr::tr("Place or Remove Right")};
    for (int lane = 0; lane < mostLanes; ++lane) {
        const QString text =
            lane < padLanes ? lanes[lane] : Tr::tr("%1, Second Pad").arg(lanes[lane - padLanes]);
        QAction* place = editor.addCanvasCommand(
            menu, text, Qt::Key_1 + lane, [=] { cursor->stroke(lane, cursor->tick(), cursor->tick()); });
        place->setAutoRepeat(false);
        editor.canvas().laneActions << place;
        const auto follow = [=] { place->setVisible(lane < cursor->laneCount()); };
        QObject::connect(cursor, &ChartCursor::chartSwitched, place, follow);
        follow();
    }
}

void addTurns(ChartEditor& editor, QMenu* menu) {
    ChartCursor* cursor = &editor.chartCursor();
    const auto addSwap = [&](const QString& text, const QString& icon, const QKeySequence& key,
                             std::array<int, padLanes> onAPad) {
        editor.addCommand(menu, text, icon, key, [=] {
            std::vector<int> lanes(cursor->laneCount());
            // Where left and right change places, so do the pads.
            const int lastPad = cursor->laneCount() / padLanes - 1;
            for (int lane = 0; lane < cursor->laneCount(); ++lane)
                lanes[lane] = onAPad[lane % padLanes] +
                              padLanes * (onAPad[0] == 0 ? lane / padLanes : lastPad - lane / padLanes);
            cursor->swapLanes(QString(text).remove('&'), lanes);
        });
    };
    addSwap(Tr::tr("M&irror"), "symmetry-vertical", Qt::CTRL | Qt::Key_M, {3, 2, 1, 0});
    addSwap(Tr::tr("Flip Left and Right"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_M, {3, 1, 2, 0});
    addSwap(Tr::tr("Flip Up and Down"), {}, {}, {0, 2, 1, 3});
}

void addReshapings(ChartEditor& editor, QMenu* menu) {
    ChartCursor* cursor = &editor.chartCursor();
    const auto shift = [=, &editor](int down) {
        cursor->shift(down * editor.canvas().chartGeometry().direction() * cursor->snapTicks());
    };
    editor.addCanvasCommand(menu, Tr::tr("Shift &Up"), Qt::CTRL | Qt::Key_Up, [=] { shift(-1); });
    editor.addCanvasCommand(menu, Tr::tr("Shift &Down"), Qt::CTRL | Qt::Key_Down, [=] { shift(1); });
    editor.addCanvasCommand(menu, Tr::tr("&Quantise to the Snap"), Qt::Key_Q, [=] { cursor->quantise(); });
    QMenu* stretch = menu->addMenu(Tr::tr("Stret&ch"));
    for (const auto& [text, factor] : {std::pair{Tr::tr("To Twice the Length"), 2.0},
                                       {Tr::tr("To Three Halves"), 1.5},
                                       {Tr::tr("To Two Thirds"), 2.0 / 3},
                                       {Tr::tr("To Half the Length"), 0.5}})
        editor.addCommand(stretch, text, {}, {}, std::bind_front(&ChartCursor::stretch, cursor, factor));
    QMenu* convert = menu->addMenu(Tr::tr("Con&vert"));
    const auto addConversion = [&](const QString& text, NoteType from, NoteType to) {
        editor.addCommand(convert, text, {}, {}, [=] { cursor->convert(text, from, to); });
    };
    addConversion(Tr::tr("Taps to Mines"), NoteType::Tap, NoteType::Mine);
    addConversion(Tr::tr("Mines to Taps"), NoteType::Mine, NoteType::Tap);
    addConversion(Tr::tr("Holds to Rolls"), NoteType::Hold, NoteType::Roll);
    addConversion(Tr::tr("Rolls to Holds"), NoteType::Roll, NoteType::Hold);
    addConversion(Tr::tr("Holds to Taps"), NoteType::Hold, NoteType::Tap);
}

} // namespace

void addNotesMenu(ChartEditor& editor, QToolBar& bar) {
    QMenu* notes = editor.menu(Tr::tr("&Notes"));
    addNoteTools(editor, notes, bar);
    notes->addSeparator();
    addLaneCommands(editor, notes->addMenu(Tr::tr("&Place or Remove")));
    editor.addCommand(notes, Tr::tr("Paste &Among the Notes"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                      [&editor] { editor.clipboard().merge(); });
    editor.addSwitch(notes, Tr::tr("Copy Timing &with Notes"), {}, {}, true,
                     [&editor](bool on) { editor.clipboard().copiesTiming = on; });
    notes->addSeparator();
    addTurns(editor, notes);
    addReshapings(editor, notes);
    bar.addSeparator();
}

} // namespace tricade::taptap
