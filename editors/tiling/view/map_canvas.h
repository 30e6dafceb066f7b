#pragma once

#include "editors/tiling/edit_state.h"
#include "editors/tiling/view/canvas_input.h"
#include "editors/tiling/view/map_picture.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace tricade::tiling {

/// Shows the map, and scrolls and zooms. Its CanvasInput feeds the pointer and keys to the current tool.
class MapCanvas : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// The painter is in the map's pixels, of which `visible` are in view.
    using Decorator = std::function<void(QPainter&, const QRectF& visible)>;

    MapCanvas(EditState& state, TileImages& images, QWidget* parent = nullptr);

    void setTool(Tool* tool) { m_input.setTool(tool); }
    Tool* tool() const { return m_input.tool(); }

    double zoom() const { return m_zoom; }
    /// Keeps the point under `anchor` in place; by default the middle.
    void setZoom(double zoom, std::optional<QPointF> anchor = {});
    void zoomBy(int steps, std::optional<QPointF> anchor = {});
    void zoomToFit();
    void centreOn(QPointF mapPixels);
    /// The view to open with, whatever size the window turns out to have.
    void showFirst(QPointF centre, double zoom);
    /// Moves the map by that much in the viewport.
    void panBy(QPoint pixels);
    /// From now on the view stays where it is when the window changes size.
    void keepView() { m_isFirstView = false; }

    /// Between the viewport's coordinates and the map's pixels.
    QPointF toMap(QPointF point) const { return (point - m_origin) / m_zoom; }
    QPointF fromMap(QPointF mapPixels) const { return mapPixels * m_zoom + m_origin; }
    QPoint centreOfCell(QPoint cell) const;
    QRectF visibleArea() const;
    /// Where a layer is drawn just now, in the map's pixels.
    QPointF shiftOf(const Layer& layer) const;

    /// Where the pointer is, in the map's pixels; nothing while it is elsewhere.
    std::optional<QPointF> pointer() const;
    /// The cell where it is, or was last.
    QPoint pointerCell() const;

    void setShowsGrid(bool on);
    void setShowsParallax(bool on);
    void setAnimates(bool on);
    /// Draws everything again: for when a decorator or object drawer would now draw something else.
    void redraw();
    /// Rings a cell until the next click.
    void pointOut(std::optional<QPoint> cell);

    MapPainter& mapPainter() { return m_painter; }
    PaintOptions paintOptions() const;

    Decorator drawBackdrop;
    Decorator drawOverlay;
    ObjectDrawer drawObject;

signals:
    void viewChanged();
    void pointerMoved();
    /// After redraw(), for those who keep another picture of the map.
    void redrawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { m_picture.invalidate(); }
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { m_input.mousePressed(event); }
    void mouseMoveEvent(QMouseEvent* event) override { m_input.mouseMoved(event); }
    void mouseReleaseEvent(QMouseEvent* event) override { m_input.mouseReleased(event); }
    void mouseDoubleClickEvent(QMouseEvent* event) override { m_input.mouseDoubleClicked(event); }
    void wheelEvent(QWheelEvent* event) override { m_input.wheelTurned(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override { m_input.keyReleased(event); }
    void focusOutEvent(QFocusEvent* event) override;

private:
    const Map& map() const { return m_state.map(); }
    QRectF contentArea() const;
    void followMap();
    void setOrigin(QPointF origin);
    void showFirstView();
    void decorate(QPainter& painter, const Decorator& decorator) const;

    EditState& m_state;
    MapPainter m_painter;
    MapPicture m_picture{m_painter};
    CanvasInput m_input;

    double m_zoom = 1;
    /// Where the map's (0, 0) is in the viewport.
    QPoint m_origin;
    /// Until the user scrolls, zooms or edits, the view follows the size of the window.
    bool m_isFirstView = true;
    /// Its centre and zoom, if it is not to fit the map.
    std::optional<std::pair<QPointF, double>> m_firstView;
    bool m_isPlacingBars = false;
    bool m_showsGrid = true;
    bool m_showsParallax = true;
    bool m_animates = true;
    QTimer m_animation;
    std::optional<std::chrono::milliseconds> m_time;
    std::optional<QPoint> m_pointedOut;
};

} // namespace tricade::tiling
