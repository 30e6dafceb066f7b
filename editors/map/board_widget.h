#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/interloper/scene/board_view.h"

#include <QWidget>

namespace tricade::interloper {

/// A game's position, drawn as the game draws it, on which a move can be chosen by keys or pointer.
class BoardWidget : public QWidget {
    Q_OBJECT
public:
    explicit BoardWidget(ColourPair colours, QWidget* parent = nullptr);

    /// `marked` cells get an outline.
    void setGame(const Game& game, std::vector<QPoint> marked = {});
    /// Shows all of the board however small that makes it, and takes no input.
    void makePreview();
    QPoint centreOfCell(QPoint cell) const { return view().areaOf(cell).center().toPoint(); }

signals:
    void moveChosen(const tricade::interloper::Move& move);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BoardView view() const;
    bool isChoosing() const { return m_chooser && m_chooser->destination() && !m_isPreview; }

    std::optional<Game> m_game;
    std::optional<MoveChooser> m_chooser;
    std::vector<QPoint> m_marked;
    Look m_look;
    RasterCache m_rasters;
    bool m_isPreview = false;
};

} // namespace tricade::interloper
