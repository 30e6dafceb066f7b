#pragma once

#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QWheelEvent>
#include <QWidget>

namespace tricade::tiling {

/// A sheet of equal pictures, enlarged, on which the pointer or the keyboard picks and paints.
class SheetView : public QWidget {
    Q_OBJECT

public:
    struct Sheet {
        int count = 0;
        int columns = 1;
        /// Of one picture, in its own pixels.
        QSize tileSize{32, 32};
        /// Asked only for what is in view.
        std::function<QImage(int)> picture;
    };
    /// A step of a click or drag.
    struct Touch {
        enum class Phase { Down, Move, Up };

        Phase phase = Phase::Down;
        /// The picture under the pointer, and where the drag began.
        int index = 0;
        int startIndex = 0;
        /// Where in the picture, from 0 to 1.
        QPointF within;
        /// With the right button, or Shift.
        bool erases = false;
    };

    SheetView();

    /// In a scroll area, whose width the sheet fits until it is zoomed.
    QScrollArea* inScrollArea();
    void setSheet(Sheet sheet);
    int columns() const { return m_sheet.columns; }
    QRect areaOf(int index) const;
    /// The pictures in the block that has those two at its corners, row by row.
    QList<int> blockBetween(int first, int second) const;
    /// The picture under the pointer, or the keyboard's cursor.
    std::optional<int> pointed() const { return m_pointed; }
    void zoomBy(int steps);

    /// Paints over one picture.
    std::function<void(QPainter&, int index, const QRect& area)> decorate;

signals:
    void touched(const tricade::tiling::SheetView::Touch& touch);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int rows() const { return (m_sheet.count + m_sheet.columns - 1) / m_sheet.columns; }
    QSize side() const;
    int indexAt(QPoint position) const;
    void arrange();
    void report(Touch::Phase phase, QPoint position);

    Sheet m_sheet;
    QScrollArea* m_scroll = nullptr;
    /// The width of one picture on the screen.
    int m_width = 48;
    bool m_isZoomed = false;
    std::optional<int> m_pointed;
    std::optional<Touch> m_drag;
    QPoint m_lastPosition;
};

} // namespace tricade::tiling
