#include "editors/tiling/panels/sheet_view.h"

#include "editors/tiling/tools/tool.h"
#include "games/engine/look/theme.h"

#include <QStyle>

#include <algorithm>

namespace tricade::tiling {
namespace {

constexpr int narrowestTile = 16;
constexpr int widestFittedTile = 96;
constexpr int widestTile = 256;

} // namespace

SheetView::SheetView() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

QScrollArea* SheetView::inScrollArea() {
    m_scroll = new QScrollArea;
    m_scroll->setWidget(this);
    m_scroll->setAlignment(Qt::AlignCenter);
    m_scroll->setFocusProxy(this);
    m_scroll->installEventFilter(this);
    return m_scroll;
}

bool SheetView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return QWidget::eventFilter(watched, event);
}

void SheetView::setSheet(Sheet sheet) {
    m_sheet = std::move(sheet);
    m_sheet.columns = std::max(1, m_sheet.columns);
    m_sheet.tileSize = m_sheet.tileSize.expandedTo({1, 1});
    if (m_pointed >= m_sheet.count)
        m_pointed.reset();
    arrange();
}

QSize SheetView::side() const {
    return {m_width,
            std::clamp(m_width * m_sheet.tileSize.height() / m_sheet.tileSize.width(), 8, 4 * widestTile)};
}

void SheetView::arrange() {
    if (!m_isZoomed && m_scroll) {
        const QSize room = m_scroll->size() - QSize(24, 8);
        const int byHeight =
            room.height() / std::max(1, rows()) * m_sheet.tileSize.width() / m_sheet.tileSize.height();
        // A tall sheet is scrolled rather than shrunk.
        m_width = std::clamp(std::min(room.width() / m_sheet.columns, std::max(byHeight, 32)), narrowestTile,
                             widestFittedTile);
        // Whole multiples keep pixel art even.
        if (m_width > 2 * m_sheet.tileSize.width())
            m_width -= m_width % m_sheet.tileSize.width();
    }
    const auto length = [](qint64 pixels) {
        return static_cast<int>(std::min<qint64>(pixels, QWIDGETSIZE_MAX));
    };
    resize(length(qint64{m_sheet.columns} * side().width()), length(qint64{rows()} * side().height()));
    update();
}

void SheetView::zoomBy(int steps) {
    m_isZoomed = true;
    m_width = std::clamp(qRound(m_width * std::pow(1.25, steps)), narrowestTile, widestTile);
    arrange();
}

QRect SheetView::areaOf(int index) const {
    return {QPoint(index % m_sheet.columns * side().width(), index / m_sheet.columns * side().height()),
            side()};
}

int SheetView::indexAt(QPoint position) const {
    const int column = std::clamp(position.x() / side().width(), 0, m_sheet.columns - 1);
    return std::min(std::clamp(position.y() / side().height(), 0, std::max(0, rows() - 1)) * m_sheet.columns +
                        column,
                    m_sheet.count - 1);
}

QList<int> SheetView::blockBetween(int first, int second) const {
    const int across = m_sheet.columns;
    const QRect block = QRect::span({first % across, first / across}, {second % across, second / across});
    QList<int> indices;
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right() && y * across + x < m_sheet.count; ++x)
            indices << y * across + x;
    }
    return indices;
}

void SheetView::paintEvent(QPaintEvent* event) {
    if (m_sheet.count == 0)
        return;
    QPainter painter(this);
    const int firstIndex = indexAt(event->rect().topLeft());
    const int lastRow = std::clamp(event->rect().bottom() / side().height(), 0, rows() - 1);
    const int lastColumn = std::clamp(event->rect().right() / side().width(), 0, m_sheet.columns - 1);
    for (const int index : blockBetween(firstIndex, lastRow * m_sheet.columns + lastColumn)) {
        const QRect area = areaOf(index);
        painter.fillRect(area, (index % m_sheet.columns + index / m_sheet.columns) % 2 == 0 ? theme::slate
                                                                                            : theme::raised);
        const QImage picture = m_sheet.picture(index);
        const QSize size = picture.size().scaled(area.size(), Qt::KeepAspectRatio);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, size.width() < 2 * picture.width());
        painter.drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, area), picture);
        painter.setPen(index == m_pointed ? QColor(Qt::white) : QColor(0, 0, 0, 70));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        if (decorate) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            decorate(painter, index, area);
            painter.restore();
        }
    }
}

void SheetView::report(Touch::Phase phase, QPoint position) {
    m_pointed = indexAt(position);
    m_lastPosition = position;
    const QRect area = areaOf(*m_pointed);
    m_drag->phase = phase;
    m_drag->index = *m_pointed;
    m_drag->within = {std::clamp((position.x() - area.x()) / double(area.width()), 0.0, 0.999),
                      std::clamp((position.y() - area.y()) / double(area.height()), 0.0, 0.999)};
    emit touched(phase == Touch::Phase::Up ? *std::exchange(m_drag, std::nullopt) : Touch(*m_drag));
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (m_sheet.count == 0)
        return;
    m_pointed = indexAt(event->pos());
    m_drag =
        Touch{.startIndex = *m_pointed,
              .erases = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier)};
    report(Touch::Phase::Down, event->pos());
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (m_sheet.count == 0)
        return;
    if (const int index = indexAt(event->pos()); std::exchange(m_pointed, index) != index)
        update();
    // A quick hand passes over much between two events.
    const QPoint from = m_lastPosition;
    const QPointF way = event->pos() - from;
    const int steps =
        1 + qRound(4 * way.manhattanLength() / std::max(1, std::min(side().width(), side().height())));
    for (int step = 1; m_drag && step <= steps; ++step)
        report(Touch::Phase::Move, from + (way * step / steps).toPoint());
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag && m_sheet.count > 0)
        report(Touch::Phase::Up, event->pos());
}

void SheetView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted())
        zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const auto step = arrowStep(Qt::Key(event->key()));
    if (m_sheet.count == 0 || (!step && event->key() != Qt::Key_Space))
        return QWidget::keyPressEvent(event);
    const QPoint offset = step.value_or(QPoint());
    const QPoint middle = areaOf(m_pointed.value_or(0)).center() +
                          QPoint(offset.x() * side().width(), offset.y() * side().height());
    m_pointed = indexAt(middle);
    if (m_scroll)
        m_scroll->ensureVisible(middle.x(), middle.y(), side().width(), side().height());
    update();
    if (step)
        return;
    m_drag = Touch{.startIndex = *m_pointed, .erases = event->modifiers().testFlag(Qt::ShiftModifier)};
    report(Touch::Phase::Down, middle);
    report(Touch::Phase::Up, middle);
}

void SheetView::leaveEvent(QEvent* /*event*/) {
    m_pointed.reset();
    update();
}

} // namespace tricade::tiling
