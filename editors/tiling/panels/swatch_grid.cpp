#include "editors/tiling/panels/swatch_grid.h"

#include "editors/tiling/tools/tool.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace tricade::tiling {
namespace {

constexpr int smallestSwatch = 20;
constexpr int largestSwatch = 39;

} // namespace

SwatchGrid::SwatchGrid(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void SwatchGrid::setContent(Content content) {
    m_content = std::move(content);
    m_content.columns = std::max(1, m_content.columns);
    m_cursor = {};
    updateGeometry();
    update();
}

void SwatchGrid::setMarked(QSet<int> indices) {
    m_marked = std::move(indices);
    update();
}

int SwatchGrid::sideFor(int width) const {
    return std::clamp(width / columns(), smallestSwatch, largestSwatch);
}

int SwatchGrid::heightForWidth(int width) const {
    return std::min(rows(), QWIDGETSIZE_MAX / largestSwatch / 2) * sideFor(width);
}

QSize SwatchGrid::minimumSizeHint() const {
    return {std::min(columns(), 4096) * smallestSwatch, heightForWidth(0)};
}

QList<int> SwatchGrid::indicesIn(QRect block) const {
    QList<int> indices;
    block &= QRect(0, 0, columns(), rows());
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right() && y * columns() + x < m_content.count; ++x)
            indices << y * columns() + x;
    }
    return indices;
}

QRect SwatchGrid::areaOf(int index) const {
    const int side = sideFor(width());
    return {index % columns() * side, index / columns() * side, side, side};
}

QPoint SwatchGrid::placeAt(QPoint position) const {
    const int side = sideFor(width());
    return {std::clamp(position.x() / side, 0, columns() - 1),
            std::clamp(position.y() / side, 0, std::max(0, rows() - 1))};
}

bool SwatchGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const int index : indicesIn({placeAt(help->pos()), QSize(1, 1)}))
        QToolTip::showText(help->globalPos(), plainToolTip(m_content.name(index)), this, areaOf(index));
    return true;
}

void SwatchGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QList<int> dragged = m_dragStart ? indicesIn(QRect::span(*m_dragStart, m_cursor)) : QList<int>();
    for (const int index :
         indicesIn({placeAt(event->rect().topLeft()), placeAt(event->rect().bottomRight())})) {
        const QRect area = areaOf(index).adjusted(0, 0, -1, -1);
        painter.fillRect(area, theme::raised);
        if (const QImage picture = m_content.picture(index); !picture.isNull()) {
            const QSize size = picture.size().scaled(area.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
            const QSize pixels = size * devicePixelRatioF();
            const auto filter =
                pixels.width() >= 2 * picture.width() ? Qt::FastTransformation : Qt::SmoothTransformation;
            painter.drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, area),
                              picture.scaled(pixels, Qt::IgnoreAspectRatio, filter));
        }
        if (m_marked.contains(index) || dragged.contains(index)) {
            painter.setPen(QPen(theme::icterine, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.setBrush(QColor(246, 244, 81, 40));
            painter.drawRect(area.adjusted(1, 1, -1, -1));
        }
    }
    if (hasFocus()) {
        painter.setPen(QPen(Qt::white, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(areaOf(m_cursor.y() * columns() + m_cursor.x()).adjusted(0, 0, -2, -2));
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    m_cursor = placeAt(event->pos());
    m_dragStart = m_cursor;
    update();
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragStart && m_content.choosesBlocks)
        m_cursor = placeAt(event->pos());
    update();
}

void SwatchGrid::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const QRect block = QRect::span(std::exchange(m_dragStart, {}).value_or(m_cursor), m_cursor);
    if (!indicesIn(block).isEmpty())
        emit chosen(block);
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    const auto step = arrowStep(Qt::Key(event->key()));
    const QRect next(m_cursor + step.value_or(QPoint()), QSize(1, 1));
    if ((!step && event->key() != Qt::Key_Space) || indicesIn(next).isEmpty())
        return QWidget::keyPressEvent(event);
    m_cursor = next.topLeft();
    if (!step)
        emit chosen(next);
    update();
}

SwatchGrid::Content swatchesOf(const Tileset& tileset, TileImages& images) {
    constexpr int collectionColumns = 6;
    const QList<int> ids = tileset.tileIds();
    const auto name = [tileset, ids](int index) {
        QStringList parts{SwatchGrid::tr("Tile %1").arg(ids[index])};
        for (const Property& property : tileset.tile(ids[index]).properties)
            parts << property.name + ": " + property.value;
        return parts.join('\n');
    };
    return {static_cast<int>(ids.size()), tileset.isCollection() ? collectionColumns : tileset.columns(),
            [tileset, ids, &images](int index) {
                return images.tile(tileset, ids[index], {32, 32});
            },
            name, true};
}

} // namespace tricade::tiling
