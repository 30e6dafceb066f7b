#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/interloper/rules/game.h"

#include <QObject>

#include <vector>

class QLabel;
class QPainter;

namespace tricade::interloper {

class BoardDocument;
class BoardEditor;
class SolverBar;

/// What the board editor draws over the map: a step of a solution, what the solver has found, and the aids of
/// the View menu.
class BoardOverlay : public QObject {
    Q_OBJECT
public:
    /// It adds its switches to the editor, which owns it.
    BoardOverlay(BoardEditor& editor, SolverBar& solver);

    /// The painter is in the map's pixels.
    void paint(QPainter& painter, const QRectF& visible);

private:
    void refreshTotals();
    void paintSolution(QPainter& painter, QRect cells);
    void paintPatternLayers(QPainter& painter, QRect cells);
    void paintFindings(QPainter& painter);

    BoardEditor& m_editor;
    BoardDocument& m_document;
    SolverBar& m_solver;
    /// Of each side's energy, in the editor's status bar.
    std::vector<std::pair<Colour, QLabel*>> m_totals;
    RasterCache m_rasters;
    bool m_dimsIdle = true;
    bool m_showsSight = false;
    bool m_showsLiberties = false;
    bool m_showsEnergy = false;
};

} // namespace tricade::interloper
