#pragma once

#include "editors/tiling/view/map_canvas.h"

namespace tricade::tiling {

/// The whole map at a glance, with the canvas's view framed. A click or drag moves that view.
class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(EditState& state, TileImages& images, MapCanvas& canvas, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {260, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void render();

    EditState& m_state;
    MapCanvas& m_canvas;
    MapPainter m_painter;
    MapPicture m_layers{m_painter};
    QImage m_picture;
    Viewport m_view;
    /// Keeps it out of the way of a brush stroke.
    QTimer m_delay;
};

} // namespace tricade::tiling
