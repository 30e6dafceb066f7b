#include "editors/map/board_overlay.h"

#include "editors/map/board_editor.h"
#include "editors/map/overlays.h"
#include "editors/map/solver_bar.h"
#include "games/engine/draw/software_renderer.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/scene/forecast.h"

#include <QMenu>
#include <QPainter>
#include <QStatusBar>

namespace tricade::interloper {

namespace {

/// The painter's unit is a cell, while the game draws in pixels.
template <class Draw>
void paintAsInGame(QPainter& painter, QSize board, QRect cells, RasterCache& rasters, Draw draw) {
    const double side = std::max(1.0, painter.transform().m11());
    const BoardView view(board, {QPointF(cells.topLeft()) * side, QSizeF(cells.size()) * side}, side);
    DrawList list;
    list.begin(QSizeF(board) * side);
    draw(list, view);
    painter.save();
    painter.scale(1 / side, 1 / side);
    paintSprites(painter, list, {}, rasters);
    painter.restore();
}

} // namespace

BoardOverlay::BoardOverlay(BoardEditor& editor, SolverBar& solver)
    : QObject(&editor), m_editor(editor), m_document(editor.boardDocument()), m_solver(solver) {
    m_editor.statusBar()->setSizeGripEnabled(false);
    m_editor.statusBar()->hide();
    for (const Colour side : {Colour::Red, Colour::Green}) {
        QLabel* label = m_totals.emplace_back(side, plainLabel({})).second;
        label->setStyleSheet("font-weight: bold; padding: 0 8px; color: " + Look().lightColour(side).name());
        m_editor.statusBar()->addWidget(label);
    }
    connect(&m_document, &tiling::MapDocument::mapChanged, this, &BoardOverlay::refreshTotals);
    connect(&m_solver, &SolverBar::stepChanged, this, &BoardOverlay::refreshTotals);

    m_editor.viewMenu()->addSeparator();
    const auto add = [this](const QString& text, const QString& icon, Qt::Key key, bool* isShown) {
        m_solver.addButton(
            m_editor.addToggle(m_editor.viewMenu(), text, icon, Qt::CTRL | key, *isShown, [=, this](bool on) {
                *isShown = on;
                refreshTotals();
                m_editor.canvas().viewport()->update();
            }));
    };
    add(tr("Show What &Mobs See"), "eye", Qt::Key_1, &m_showsSight);
    add(tr("Show &Liberties"), "wind", Qt::Key_2, &m_showsLiberties);
    add(tr("Show &Energy"), "lightning-charge", Qt::Key_3, &m_showsEnergy);
    add(tr("Dim &Idle Pieces"), "moon", Qt::Key_4, &m_dimsIdle);
}

void BoardOverlay::refreshTotals() {
    m_editor.statusBar()->setVisible(m_showsEnergy);
    if (!m_showsEnergy)
        return;
    const auto& shown = m_solver.shownGame();
    for (const auto& [side, label] : m_totals)
        label->setText(energyTotalText(shown ? shown->board() : m_document.reading().puzzle.board, side));
}

void BoardOverlay::paintSolution(QPainter& painter, QRect cells) {
    const Game& game = *m_solver.shownGame();
    painter.fillRect(cells, theme::night);
    paintAsInGame(painter, game.board().size, cells, m_rasters, [&](DrawList& list, const BoardView& view) {
        const Look look;
        view.drawStill(list, look, game);
        if (MoveChooser chooser(game); m_solver.shownMove() && chooser.select(*m_solver.shownMove())) {
            drawForecast(list, view, look, game.board(), chooser.preview());
            view.drawPreview(list, look, chooser, 0);
        }
    });
}

void BoardOverlay::paintFindings(QPainter& painter) {
    const auto& explanation = m_solver.solver().findings().explanation;
    if (m_dimsIdle && explanation && explanation->unused)
        paintIdle(painter, *explanation->unused);
    if (const Shortcut* shortcut = m_solver.shortcut()) {
        const Puzzle& puzzle = *m_solver.solver().puzzle();
        paintTrail(painter, {puzzle.board, puzzle.goal, shortcut->rules}, shortcut->moves);
    }
}

void BoardOverlay::paintPatternLayers(QPainter& painter, QRect cells) {
    const Puzzle& puzzle = m_document.reading().puzzle;
    paintAsInGame(painter, puzzle.board.size, cells, m_rasters, [&](DrawList& list, const BoardView& view) {
        view.drawGoal(list, Look(), puzzle.board,
                      {.kind = GoalKind::Pattern, .pattern = puzzle.goal.pattern});
    });
}

void BoardOverlay::paint(QPainter& painter, const QRectF& visible) {
    const auto& shown = m_solver.shownGame();
    const bool hasPattern = std::ranges::any_of(m_document.map().layers, [](const tilemap::Layer& layer) {
        return layer.appearance.visible && layer.properties.boolean(keys::pattern);
    });
    if (!m_solver.solver().turnsToWin() && !hasPattern && !m_showsSight && !m_showsLiberties &&
        !m_showsEnergy)
        return;
    const Puzzle step = shown ? Puzzle{shown->board(), {}, m_document.reading().puzzle.mix} : Puzzle();
    const Puzzle& puzzle = shown ? step : m_document.reading().puzzle;
    const QTransform toMap =
        QTransform::fromScale(m_document.map().tileSize.width(), m_document.map().tileSize.height())
            .translate(m_document.reading().origin.x(), m_document.reading().origin.y());
    const QRect cells = toMap.inverted().mapRect(visible).toAlignedRect() & QRect({0, 0}, puzzle.board.size);
    painter.setTransform(toMap, true);
    painter.setRenderHint(QPainter::Antialiasing);
    // Marks on cells this small could not be told apart, and there would be very many.
    constexpr double smallestCellPixels = 6;
    if (!cells.isEmpty() && painter.transform().m11() >= smallestCellPixels) {
        if (shown)
            paintSolution(painter, cells);
        else if (hasPattern)
            paintPatternLayers(painter, cells);
        if (!shown)
            paintFindings(painter);
        if (m_showsSight)
            paintSight(painter, puzzle, cells,
                       m_editor.canvas().pointer()
                           ? std::optional(m_editor.canvas().pointerCell() - m_document.reading().origin)
                           : std::nullopt);
        if (m_showsEnergy)
            paintEnergy(painter, puzzle.board, cells);
        if (m_showsLiberties)
            paintLiberties(painter, puzzle, cells);
    }
}

} // namespace tricade::interloper
