// The board editor's solver and overlays.
#include "editors/map/board_editor.h"

#include "editors/map/overlays.h"
#include "editors/map/solver_bar.h"
#include "games/engine/draw/software_renderer.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/scene/board_view.h"

#include <QDockWidget>
#include <QMenu>
#include <QPainter>
#include <QStatusBar>

namespace tricade::interloper {

void BoardEditor::createSolver() {
    m_solver = new SolverBar([this] { return playablePuzzle(map(), document().title()); });
    addPanel("solver", tr("Solver"), m_solver, Qt::BottomDockWidgetArea)->setTitleBarWidget(new QWidget);
    QMenu* solving = menu(tr("&Solver"));
    addToggle(solving, tr("Solve as You &Paint"), {}, {}, true, [this](bool on) {
        m_solver->setLive(on);
    })->setChecked(qint64(map().size.width()) * map().size.height() <= mostCellsSearched);
    addCommand(solving, tr("&Solve Now"), "lightbulb", Qt::Key_F6, [this] { m_solver->solveNow(); });
    solving->addSeparator();
    QAction* back = addCommand(solving, tr("Step &Back"), "chevron-left", Qt::Key_F7,
                               [this] { m_solver->setStep(m_solver->step().value_or(0) - 1); });
    QAction* on = addCommand(solving, tr("Step &Through the Solution"), "chevron-right", Qt::Key_F8,
                             [this] { m_solver->setStep(m_solver->step().value_or(-1) + 1); });
    QAction* leave =
        addCommand(solving, tr("Show the &Map"), "x", Qt::Key_Escape, [this] { m_solver->setStep({}); });
    QAction* setPar = addCommand(solving, tr("&Use as Par"), {}, {}, [this] {
        mapDocument().edit(tr("Set the par"),
                           [turns = m_solver->turnsToWin().value_or(0)](tilemap::Map& edited) {
                               edited.properties.setInteger(keys::par, turns);
                           });
    });
    m_solver->addButton(back);
    m_solver->addButton(on);
    m_solver->addButton(setPar, Qt::ToolButtonTextOnly);
    const auto enableCommands = [=, this] {
        const auto turns = m_solver->turnsToWin();
        back->setEnabled(m_solver->step().has_value());
        leave->setEnabled(m_solver->step().has_value());
        on->setEnabled(turns && m_solver->step() != turns);
        setPar->setEnabled(turns && *turns != map().properties.integer(keys::par));
    };
    enableCommands();
    connect(m_solver, &SolverBar::verdictChanged, this, enableCommands);
    connect(m_solver, &SolverBar::stepChanged, this, [=, this] {
        enableCommands();
        const auto& game = m_solver->shownGame();
        const QPointF cell = game ? game->player().cell + reading().origin + QPointF(0.5, 0.5) : QPointF();
        if (const QPointF place(cell.x() * map().tileSize.width(), cell.y() * map().tileSize.height());
            game && !canvas().visibleArea().contains(place))
            canvas().centreOn(place);
        canvas().viewport()->update();
    });
    connect(&mapDocument(), &tiling::MapDocument::mapChanged, m_solver, [this] {
        m_reading.reset();
        m_solver->noteChange();
    });
}

void BoardEditor::createOverlays() {
    statusBar()->setSizeGripEnabled(false);
    statusBar()->hide();
    std::vector<std::pair<Colour, QLabel*>> totals;
    for (const Colour side : {Colour::Red, Colour::Green}) {
        QLabel* label = totals.emplace_back(side, plainLabel({})).second;
        label->setStyleSheet("font-weight: bold; padding: 0 8px; color: " + Look().lightColour(side).name());
        statusBar()->addWidget(label);
    }
    const auto refreshTotals = [this, totals] {
        statusBar()->setVisible(m_showsEnergy);
        if (!m_showsEnergy)
            return;
        const auto& shown = m_solver->shownGame();
        for (const auto& [side, label] : totals)
            label->setText(energyTotalText(shown ? shown->board() : reading().puzzle.board, side));
    };
    connect(&mapDocument(), &tiling::MapDocument::mapChanged, m_solver, refreshTotals);
    connect(m_solver, &SolverBar::stepChanged, this, refreshTotals);

    viewMenu()->addSeparator();
    const auto add = [this, refreshTotals](const QString& text, const QString& icon, Qt::Key key,
                                           bool* isShown) {
        m_solver->addButton(addToggle(viewMenu(), text, icon, Qt::CTRL | key, false, [=, this](bool on) {
            *isShown = on;
            refreshTotals();
            canvas().viewport()->update();
        }));
    };
    add(tr("Show What &Mobs See"), "eye", Qt::Key_1, &m_showsSight);
    add(tr("Show &Liberties"), "wind", Qt::Key_2, &m_showsLiberties);
    add(tr("Show &Energy"), "lightning-charge", Qt::Key_3, &m_showsEnergy);
}

const MapReading& BoardEditor::reading() {
    if (!m_reading)
        m_reading = readPuzzle(map());
    return *m_reading;
}

void BoardEditor::paintSolution(QPainter& painter, QRect cells) {
    const Game& game = *m_solver->shownGame();
    const double side = std::max(1.0, painter.transform().m11());
    const BoardView view(game.board().size, {QPointF(cells.topLeft()) * side, QSizeF(cells.size()) * side},
                         side);
    const Look look;
    DrawList list;
    list.begin(QSizeF(game.board().size) * side);
    view.drawStill(list, look, game);
    if (MoveChooser chooser(game); m_solver->shownMove() && chooser.select(*m_solver->shownMove())) {
        view.drawForecast(list, look, game.board(), chooser.preview());
        view.drawPreview(list, look, chooser, 0);
    }
    painter.fillRect(cells, theme::night);
    painter.save();
    painter.scale(1 / side, 1 / side);
    paintSprites(painter, list, {}, m_rasters);
    painter.restore();
}

void BoardEditor::paintPattern(QPainter& painter, QRect cells) {
    const Puzzle& puzzle = reading().puzzle;
    const double side = std::max(1.0, painter.transform().m11());
    const BoardView view(puzzle.board.size, {QPointF(cells.topLeft()) * side, QSizeF(cells.size()) * side},
                         side);
    DrawList list;
    list.begin(QSizeF(puzzle.board.size) * side);
    view.drawGoal(list, Look(), puzzle.board, {.kind = GoalKind::Pattern, .pattern = puzzle.goal.pattern});
    painter.save();
    painter.scale(1 / side, 1 / side);
    paintSprites(painter, list, {}, m_rasters);
    painter.restore();
}

void BoardEditor::drawOverlay(QPainter& painter, const QRectF& visible) {
    const auto& shown = m_solver->shownGame();
    const bool hasPattern = std::ranges::any_of(map().layers, [](const tilemap::Layer& layer) {
        return layer.appearance.visible && layer.properties.boolean(keys::pattern);
    });
    if (!shown && !hasPattern && !m_showsSight && !m_showsLiberties && !m_showsEnergy)
        return;
    const Puzzle puzzle = shown ? Puzzle{shown->board(), {}, reading().puzzle.mix} : reading().puzzle;
    const QTransform toMap = QTransform::fromScale(map().tileSize.width(), map().tileSize.height())
                                 .translate(reading().origin.x(), reading().origin.y());
    const QRect cells = toMap.inverted().mapRect(visible).toAlignedRect() & QRect({0, 0}, puzzle.board.size);
    painter.setTransform(toMap, true);
    painter.setRenderHint(QPainter::Antialiasing);
    // Marks on cells this small could not be told apart, and there would be very many.
    constexpr double smallestCellPixels = 6;
    if (!cells.isEmpty() && painter.transform().m11() >= smallestCellPixels) {
        if (shown)
            paintSolution(painter, cells);
        else if (hasPattern)
            paintPattern(painter, cells);
        if (m_showsSight)
            paintSight(painter, puzzle, cells,
                       canvas().pointer() ? std::optional(canvas().pointerCell() - reading().origin)
                                          : std::nullopt);
        if (m_showsEnergy)
            paintEnergy(painter, puzzle.board, cells);
        if (m_showsLiberties)
            paintLiberties(painter, puzzle.board, cells);
    }
}

} // namespace tricade::interloper
