#include "tests/tilemap/map_files.h"

#include "games/core/files.h"
#include "games/tilemap/map_file.h"

#include <QPainter>

namespace tricade::test {
namespace {

QByteArray sizeAttributes(QSize cells) {
    return "width='" + QByteArray::number(cells.width()) + "' height='" + QByteArray::number(cells.height()) +
           "' ";
}

} // namespace

QRgb colourOfTile(int column, int row) {
    return qRgb(40 + 50 * column, 40 + 60 * row, 200 - 40 * column);
}

QImage colourSheet(int columns, int rows, QSize tile) {
    QImage sheet(columns * tile.width(), rows * tile.height(), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int index = 0; index < columns * rows; ++index) {
        const QPoint corner(index % columns * tile.width(), index / columns * tile.height());
        painter.fillRect(QRect(corner, tile), colourOfTile(index % columns, index / columns));
        painter.fillRect(QRect(corner, QSize(6, 2)), Qt::white);
    }
    return sheet;
}

tilemap::Map MapFiles::write(const QByteArray& content, QSize cells, const QByteArray& attributes) const {
    writeFile(path(),
              QByteArray("<map version='1.8' orientation='orthogonal' tilewidth='16' tileheight='16' " +
                         sizeAttributes(cells) + attributes + '>' + content + "</map>"));
    return tilemap::readMap(path());
}

QByteArray tileLayer(QList<tilemap::Gid> first, const QByteArray& attributes, QSize cells) {
    first.resize(qsizetype{cells.width()} * cells.height());
    QByteArrayList numbers;
    for (const tilemap::Gid gid : std::as_const(first))
        numbers << QByteArray::number(gid);
    return "<layer " + sizeAttributes(cells) + attributes + "><data encoding='csv'>" + numbers.join(',') +
           "</data></layer>";
}

} // namespace tricade::test
