#include "editors/map/solver_panel.h"

#include "editors/map/board_editor.h"
#include "editors/map/solver_bar.h"
#include "games/interloper/content/content.h"

#include <QDockWidget>
#include <QMenu>

namespace tricade::interloper {

SolverBar& addSolverPanel(BoardEditor& editor) {
    BoardDocument& board = editor.boardDocument();
    auto* solver = new SolverBar([&board] { return playablePuzzle(board.map(), board.title()); });
    editor.addPanel("solver", BoardEditor::tr("Solver"), solver, Qt::BottomDockWidgetArea)
        ->setTitleBarWidget(new QWidget);
    QMenu* solving = editor.menu(BoardEditor::tr("&Solver"));
    editor
        .addToggle(solving, BoardEditor::tr("Solve as You &Paint"), {}, {}, true,
                   [solver](bool on) { solver->solver().setLive(on); })
        ->setChecked(qint64(board.map().size.width()) * board.map().size.height() <= mostCellsSearched);
    editor.addCommand(solving, BoardEditor::tr("&Solve Now"), "lightbulb", Qt::Key_F6,
                      [solver] { solver->solver().solveNow(); });
    QAction* suggest = editor.addCommand(solving, BoardEditor::tr("Suggest &Edits…"), "wrench", {},
                                         [&editor] { editor.suggestEdits(); });
    solving->addSeparator();
    QAction* back = editor.addCommand(solving, BoardEditor::tr("Step &Back"), "chevron-left", Qt::Key_F7,
                                      [solver] { solver->setStep(solver->step().value_or(0) - 1); });
    QAction* on =
        editor.addCommand(solving, BoardEditor::tr("Step &Through the Solution"), "chevron-right", Qt::Key_F8,
                          [solver] { solver->setStep(solver->step().value_or(-1) + 1); });
    QAction* leave = editor.addCommand(solving, BoardEditor::tr("Show the &Map"), "x", Qt::Key_Escape,
                                       [solver] { solver->setStep({}); });
    QAction* setPar = editor.addCommand(solving, BoardEditor::tr("&Use as Par"), {}, {}, [&board, solver] {
        board.edit(BoardEditor::tr("Set the par"),
                   [turns = solver->solver().turnsToWin().value_or(0)](tilemap::Map& edited) {
                       edited.properties.setInteger(keys::par, turns);
                   });
    });
    solver->addButton(back);
    solver->addButton(on);
    solver->addButton(setPar, Qt::ToolButtonTextOnly);
    const auto enableCommands = [=, &board] {
        const auto turns = solver->solver().turnsToWin();
        suggest->setEnabled(!solver->solver().findings().shortcuts.empty());
        back->setEnabled(solver->step().has_value());
        leave->setEnabled(solver->step().has_value());
        on->setEnabled(turns && solver->step() != std::ssize(solver->way()));
        setPar->setEnabled(turns && *turns != board.map().properties.integer(keys::par));
    };
    enableCommands();
    QObject::connect(solver, &SolverBar::stepChanged, solver, [=, &editor, &board] {
        enableCommands();
        const auto& game = solver->shownGame();
        const QPointF cell =
            game ? game->player().cell + board.reading().origin + QPointF(0.5, 0.5) : QPointF();
        if (const QPointF place(cell.x() * board.map().tileSize.width(),
                                cell.y() * board.map().tileSize.height());
            game && !editor.canvas().visibleArea().contains(place))
            editor.canvas().centreOn(place);
        editor.canvas().viewport()->update();
    });
    QObject::connect(&board, &BoardDocument::mapChanged, &solver->solver(), &LiveSolver::noteChange);
    return *solver;
}

} // namespace tricade::interloper
