#include "app/export/game_icon.h"

#include <QDataStream>
#include <QPainter>
#include <QSvgRenderer>
#include <QtEndian>

namespace tricade {
namespace {

constexpr int bitmapHeaderSize = 40;

/// How the header of an icon's 32-bit bitmap begins. Its height counts the mask too.
QByteArray bitmapSignature(int side) {
    QByteArray signature;
    QDataStream stream(&signature, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << qint32{bitmapHeaderSize} << qint32{side} << qint32{2 * side} << qint16{1} << qint16{32};
    return signature;
}

/// Its rows from the bottom up, and then a mask that hides nothing.
QByteArray bitmapPixels(const QImage& icon) {
    const int side = icon.width();
    const QImage straight = icon.convertToFormat(QImage::Format_ARGB32);
    const qsizetype rowSize = 4LL * side;
    const qsizetype maskRowSize = (side + 31LL) / 32 * 4;
    QByteArray bytes(side * (rowSize + maskRowSize), 0);
    for (int row = 0; row < side; ++row)
        qToLittleEndian<quint32>(straight.constScanLine(side - 1 - row), side, bytes.data() + row * rowSize);
    return bytes;
}

} // namespace

QImage gameIcon(const QImage& cover, int side) {
    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    if (cover.isNull()) {
        QSvgRenderer leaf(QString(":/art/shell/leaf.svg"));
        leaf.setAspectRatioMode(Qt::KeepAspectRatio);
        leaf.render(&painter);
        return icon;
    }
    const int part = std::min(cover.width(), cover.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(cover.copy((cover.width() - part) / 2, (cover.height() - part) / 2, part, part)
                         .scaled(side, side, Qt::IgnoreAspectRatio,
                                 side >= 2 * part ? Qt::FastTransformation : Qt::SmoothTransformation));
    painter.drawRoundedRect(icon.rect(), side / 8.0, side / 8.0);
    return icon;
}

std::optional<QByteArray> withWindowsIcon(QByteArray program, const QImage& cover) {
    for (const int side : {16, 32, 48, 256}) {
        const qsizetype header = program.lastIndexOf(bitmapSignature(side));
        const QByteArray pixels = bitmapPixels(gameIcon(cover, side));
        if (header < 0 || header + bitmapHeaderSize + pixels.size() > program.size())
            return std::nullopt;
        program.replace(header + bitmapHeaderSize, pixels.size(), pixels);
    }
    return program;
}

} // namespace tricade
