#include "editors/map/piece_painter.h"

#include "games/engine/look/theme.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/scene/look.h"

#include <QPainter>

namespace tricade::interloper {

Art secondStartPicture() {
    const Art ring = Look().ring(Colour::None);
    return Art::painted("interloper/second start", ring.bounds(), [ring](QPainter& painter) {
        ring.paint(painter);
        painter.setPen(cursorBlue.lighter(130));
        painter.setFont(theme::font(Typeface::Bold, 26));
        painter.drawText(ring.bounds(), Qt::AlignCenter, "2");
    });
}

bool PiecePainter::paint(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) {
    const auto piece = pieceOf(map, object);
    if (!piece)
        return false;
    static const Look look;
    const QRectF bounds = map.boundsOf(object);
    // A piece stays upright, in the place where its object is once that is turned.
    QRectF area({}, bounds.isEmpty() ? map.tileSize : bounds.size());
    area.moveCenter(object.rotated(bounds.center()));
    const Art art = piece->kind == PieceKind::Mob           ? look.mob(piece->colour, piece->amount)
                    : piece->kind == PieceKind::Start       ? look.ring(piece->colour)
                    : piece->kind == PieceKind::SecondStart ? secondStartPicture()
                    : piece->kind == PieceKind::Goal        ? look.goal
                                                     : look.tile({piece->colour, false, piece->amount});
    const int pixels = std::clamp(qRound(area.width() * painter.deviceTransform().m11()), 4, 256);
    if (m_pictures.size() > 200)
        m_pictures.clear();
    QImage& picture = m_pictures[{art, pixels}];
    if (picture.isNull())
        picture = art.render({pixels, pixels});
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
