#include "editors/map/piece_painter.h"

#include "games/engine/draw/software_renderer.h"
#include "games/engine/look/theme.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/scene/look.h"

#include <QPainter>

namespace tricade::interloper {

QImage piecePicture(const Piece& piece, int side) {
    static const Look look;
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    DrawList list;
    list.begin(picture.size());
    list.draw(look.piece(piece), picture.rect(), Look::styleOf(piece));
    if (piece.kind == PieceKind::SecondStart) {
        list.text("2", QRectF(picture.rect()).center(),
                  {.face = Typeface::Bold,
                   .size = side * 0.4,
                   .color = cursorBlue.lighter(130),
                   .align = Qt::AlignCenter});
    }
    QPainter painter(&picture);
    RasterCache rasters;
    paintSprites(painter, list, {}, rasters);
    painter.end();
    return picture;
}

bool PiecePainter::paint(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) {
    const auto piece = pieceOf(map, object);
    if (!piece)
        return false;
    const QRectF bounds = map.boundsOf(object);
    // A piece stays upright, in the place where its object is once that is turned.
    QRectF area({}, bounds.isEmpty() ? map.tileSize : bounds.size());
    area.moveCenter(object.rotated(bounds.center()));

    const int pixels = std::clamp(qRound(area.width() * painter.deviceTransform().m11()), 4, 256);
    if (m_pictures.size() > 200)
        m_pictures.clear();
    QImage& picture = m_pictures[{piece->kind, piece->colour, piece->amount, piece->direction, pixels}];
    if (picture.isNull())
        picture = piecePicture(*piece, pixels);
    painter.drawImage(area, picture);
    if (piece->amount > (piece->kind == PieceKind::Start ? 0 : 1) && pixels >= 16) {
        painter.translate(area.topLeft());
        painter.scale(area.width() / 48, area.height() / 48);
        const QString number = QString::number(piece->amount);
        QRectF badge(0, 0, 10 + 9.0 * double(number.size()), 19);
        piece->kind == PieceKind::Stack ? badge.moveTopLeft({3, 3}) : badge.moveBottomRight({48, 48});
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(badge, 9.5, 9.5);
        painter.setPen(Qt::black);
        painter.setFont(theme::font(Typeface::Bold, 14));
        painter.drawText(badge, Qt::AlignCenter, number);
    }
    return true;
}

} // namespace tricade::interloper
