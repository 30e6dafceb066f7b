#include "editors/map/board_gallery.h"

#include "games/engine/draw/software_renderer.h"
#include "games/interloper/scene/hud.h"

#include <QPainter>

namespace tricade::interloper {
namespace {

constexpr QSize galleryPicture(168, 140);
constexpr int numberRole = Qt::UserRole;
constexpr int rankRole = Qt::UserRole + 1;

} // namespace

QImage boardImage(const Puzzle& puzzle, int side, const Look& look, RasterCache& rasters,
                  std::optional<QPoint> marked) {
    QImage image(puzzle.board.size * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(tableColour);
    const BoardView view(puzzle.board.size, image.rect(), side);
    BoardPose pose;
    pose.show(puzzle.board);
    DrawList list;
    list.begin(image.size());
    view.drawTiles(list, look, puzzle.board, puzzle.goal, puzzle.mix.rules);
    view.drawMobs(list, look, pose, {.farMobsSleep = false}, 0);
    view.drawPlayer(list, look, pose);
    if (marked)
        list.outline(view.areaOf(*marked), theme::icterine, std::max(2.0, side / 7.0));
    QPainter painter(&image);
    paintSprites(painter, list, {}, rasters);
    painter.end();
    return image;
}

BoardGallery::BoardGallery(ColourPair colours, QWidget* parent) : QListWidget(parent), m_look(colours) {
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setIconSize(galleryPicture);
    setGridSize(galleryPicture + QSize(16, 2 * fontMetrics().lineSpacing() + 18));
    setWordWrap(true);
    setMinimumSize(gridSize() + QSize(30, 10));
}

void BoardGallery::addBoard(int number, const Puzzle& puzzle, const QString& caption, double rank,
                            std::optional<QPoint> marked) {
    const QSize room = galleryPicture * devicePixelRatioF();
    const int side = std::max(
        1, std::min(room.width() / puzzle.board.size.width(), room.height() / puzzle.board.size.height()));
    QPixmap picture = QPixmap::fromImage(boardImage(puzzle, side, m_look, m_rasters, marked));
    picture.setDevicePixelRatio(devicePixelRatioF());
    QIcon icon(picture);
    // A selection's tint would hide which colour is which.
    icon.addPixmap(picture, QIcon::Selected);
    auto* entry = new QListWidgetItem(icon, caption);
    entry->setData(numberRole, number);
    entry->setData(rankRole, rank);
    int row = 0;
    while (row < count() && item(row)->data(rankRole).toDouble() <= rank)
        ++row;
    insertItem(row, entry);
    if (!currentItem())
        setCurrentItem(entry);
}

std::optional<int> BoardGallery::chosenNumber() const {
    return currentItem() ? std::optional(currentItem()->data(numberRole).toInt()) : std::nullopt;
}

} // namespace tricade::interloper
