#include "games/knight/scene/knight_art.h"

#include "games/core/files.h"
#include "games/core/images/image_file.h"

#include <QPainter>

namespace tricade::knight {
namespace {

constexpr std::array propIds{"heart",   "no-heart", "gem",  "key",  "checkpoint", "checkpoint-lit",
                             "exit",    "door",     "lock", "sign", "platform",   "spawner",
                             "trigger", "sequence", "shot", "puff", "spark",      "medal"};

Art sheetFrame(const Figure& figure, const QImage& sheet, QPoint cell) {
    const QSize size = figure.frameSize;
    const QRect part({cell.x() * size.width(), cell.y() * size.height()}, size);
    // Something must show where the sheet is missing, or the enemy would be invisible.
    if (!sheet.rect().intersects(part))
        return artOf(Prop::Spawner);
    const QString name =
        fileStamp(figure.sheet) +
        QString(" %1,%2 %3x%4").arg(cell.x()).arg(cell.y()).arg(size.width()).arg(size.height());
    const Art picture = Art::image(name, sheet.copy(part));
    const QPoint corner(-size.width() / 2, -size.height());
    return Art::painted("standing " + name, QRect(corner, size), [=](QPainter& painter) {
        painter.translate(corner);
        picture.paint(painter);
    });
}

} // namespace

Art artOf(Prop prop) {
    static const auto all = [] {
        std::array<Art, propIds.size()> arts;
        std::ranges::transform(propIds, arts.begin(),
                               [](const char* id) { return Art::svg(":/art/knight/props.svg", id); });
        return arts;
    }();
    return all[static_cast<std::size_t>(prop)];
}

void drawProp(DrawList& list, Prop prop, QPointF feet, const SpriteStyle& style) {
    list.drawPart(artOf(prop), QTransform::fromTranslate(feet.x(), feet.y()), style);
}

FigureArt::FigureArt(const Figure& figure) : m_frameSize(figure.frameSize) {
    const QImage sheet = imageOrNothing(figure.sheet).convertedTo(QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; const Animation& animation : figure.animations) {
        std::vector<Art>& frames = m_frames.emplace_back();
        for (int index = 0; index < animation.masks.size(); ++index) {
            frames.push_back(figure.builtIn.isEmpty()
                                 ? sheetFrame(figure, sheet, {index, row})
                                 : Art::svg(":/art/knight/figures/" + figure.builtIn + ".svg",
                                            animation.name + '-' + QString::number(index)));
        }
        ++row;
    }
}

void FigureArt::draw(DrawList& list, FrameRef which, QPointF feet, int facing, QSizeF size,
                     const SpriteStyle& style) const {
    const double across = size.width() / m_frameSize.width();
    const double down = size.height() / m_frameSize.height();
    list.drawPart(frame(which), QTransform(facing * across, 0, 0, down, feet.x(), feet.y()), style,
                  std::max(across, down));
}

Art portraitOf(const EnemyKind& kind) {
    return FigureArt(kind.figure).frame({kind.figure.indexOf(kind.states.first().animation), 0});
}

const FigureArt& knightArt() {
    static const FigureArt art(builtInFigure("knight"));
    return art;
}

} // namespace tricade::knight
