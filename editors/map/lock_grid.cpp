#include "editors/map/lock_grid.h"

#include "editors/map/board_gallery.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/theme.h"
#include "games/interloper/content/cell_content.h"
#include "games/interloper/generator/puzzle_request.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tricade::interloper {
namespace {

constexpr QSize lockGridSize(260, 190);
constexpr int lockCellPixels = 48;

class LockDelegate : public QStyledItemDelegate {
public:
    LockDelegate(QImage board, QObject* parent) : QStyledItemDelegate(parent), m_board(std::move(board)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isLocked = option.state.testFlag(QStyle::State_Selected);
        const QRect& area = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->setOpacity(isLocked ? 1 : 0.45);
        painter->drawImage(
            area, m_board,
            {QPoint(index.column(), index.row()) * lockCellPixels, QSize(lockCellPixels, lockCellPixels)});
        painter->setOpacity(1);
        if (isLocked)
            m_lock.paint(painter, {area.center(), area.bottomRight()});
        if (const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus); isLocked || hasFocus) {
            painter->setPen(QPen(hasFocus ? QColor(Qt::white) : theme::amber, 2));
            painter->drawRect(area.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    QImage m_board;
    QIcon m_lock = themeIcon("lock-fill", theme::amber);
};

/// No generated board is larger, and a map may be far too large to draw.
Puzzle cornerOf(const Puzzle& puzzle, QSize size) {
    Puzzle corner{Board(size), puzzle.goal, puzzle.mix};
    for (int index = 0; index < size.width() * size.height(); ++index)
        setContent(corner.board, corner.board.cellAt(index),
                   contentAt(puzzle.board, corner.board.cellAt(index)));
    corner.board.player = puzzle.board.player;
    return corner;
}

} // namespace

LockGrid::LockGrid(const Puzzle& puzzle, ColourPair colours, QWidget* parent)
    : QTableWidget(parent),
      m_mapSize(puzzle.board.size.boundedTo({longestGeneratedSide, longestGeneratedSide})) {
    RasterCache rasters;
    setItemDelegate(new LockDelegate(
        boardImage(cornerOf(puzzle, m_mapSize), lockCellPixels, Look(colours), rasters), this));
    setSelectionMode(QAbstractItemView::MultiSelection);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setStyleSheet("QTableView { selection-background-color: transparent }");
    setFixedSize(lockGridSize + 2 * QSize(frameWidth(), frameWidth()));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
}

void LockGrid::setBoardSize(QSize size) {
    const QSize shown = size.boundedTo(m_mapSize);
    setColumnCount(shown.width());
    setRowCount(shown.height());
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setDefaultSectionSize(
            std::min(lockGridSize.width() / size.width(), lockGridSize.height() / size.height()));
}

std::vector<QPoint> LockGrid::lockedCells() const {
    QModelIndexList indexes = selectedIndexes();
    std::sort(indexes.begin(), indexes.end());
    std::vector<QPoint> cells;
    for (const QModelIndex& index : indexes)
        cells.emplace_back(index.column(), index.row());
    return cells;
}

} // namespace tricade::interloper
