#include "games/interloper/scene/pictures.h"

#include "games/engine/draw/software_renderer.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/scene/hud.h"

#include <QPainter>

namespace tricade::interloper {
namespace {

Art boardPicture(const Puzzle& puzzle, QSizeF shape, double smallestCell, ColourPair pair,
                 std::optional<Move> move = {}) {
    const QString name = QString("interloper/board %1 %2 %3 %4 %5")
                             .arg(puzzleHash(puzzle))
                             .arg(shape.width())
                             .arg(shape.height())
                             .arg(smallestCell)
                             .arg(int(pair));
    return Art::painted(name, {{0, 0}, shape}, [=](QPainter& painter) {
        const Look look(pair);
        const Game game = startGame(puzzle);
        BoardPose pose;
        pose.show(game.board());
        BoardView view(game.board().size, {{0, 0}, shape}, smallestCell, shape.height());
        view.follow(pose.playerPlace);
        DrawList list;
        list.begin(shape);
        view.drawTiles(list, look, game.board(), game.goal(), game.rules());
        if (move)
            view.drawChoices(list, look, game);
        view.drawMobs(list, look, pose, {.farMobsSleep = false}, 0);
        view.drawPlayer(list, look, pose);
        if (MoveChooser chooser(game); move && chooser.select(*move))
            view.drawPreview(list, look, chooser, 0);
        painter.fillRect(QRectF({0, 0}, shape), tableColour);
        const QTransform toPixels = painter.transform();
        painter.resetTransform();
        RasterCache rasters;
        paintSprites(painter, list, toPixels, rasters);
    });
}

std::vector<Caption> controlCaptions(const Bindings& keys) {
    QStringList arrows;
    for (const Button button : {Button::Left, Button::Up, Button::Down, Button::Right})
        arrows << keys.firstKeyName(static_cast<int>(button));
    std::vector<Caption> captions{{arrows.join(", "), Tr::tr("Choose a cell")},
                                  {Tr::tr("Mouse, touch"), Tr::tr("A cell, then a side of it")}};
    for (const Button button : {Button::Confirm, Button::Aim, Button::Undo, Button::Hint, Button::Forecast,
                                Button::Inspect, Button::Describe})
        captions.push_back(
            {keys.keyNames(static_cast<int>(button)), keys.controls()[std::size_t(button)].label});
    return captions;
}

Puzzle scene(const char* rows) {
    return parseBoardText(QString("goal: none\n") + rows, {});
}

} // namespace

Art starsPicture(int stars) {
    constexpr int points = 5;
    return Art::painted(
        QString("interloper/stars %1").arg(stars), {0, 0, 150, 50}, [stars](QPainter& painter) {
            QPolygonF star;
            for (int corner = 0; corner < 2 * points; ++corner)
                star << QLineF::fromPolar(corner % 2 == 0 ? 22 : 10, 90 + corner * 180.0 / points).p2();
            for (int index = 0; index < 3; ++index) {
                painter.setPen(QPen(index < stars ? theme::pumpkin : theme::teal, 2.5, Qt::SolidLine,
                                    Qt::RoundCap, Qt::RoundJoin));
                painter.setBrush(index < stars ? theme::icterine : theme::night);
                painter.drawPolygon(star.translated(25 + 50 * index, 27));
            }
        });
}

Art pictureOf(const Puzzle& puzzle, QSizeF shape, int rows, ColourPair colours, std::optional<int> stars) {
    const Art board = boardPicture(puzzle, shape, shape.height() / rows, colours);
    if (!stars)
        return board;
    const QString name = QString("interloper/rated %1 %2").arg(qHash(board)).arg(*stars);
    return Art::painted(name, board.bounds(), [=](QPainter& painter) {
        board.paint(painter);
        painter.translate(QPointF(0.02, 0.07) * shape.height() + QPointF(4, 0));
        painter.scale(shape.width() / 700, shape.width() / 700);
        starsPicture(*stars).paint(painter);
    });
}

Art poster() {
    const Puzzle puzzle = scene("g   .G2 .    r    .   .   rR3 r\n"
                                ".   .   .    .    .   g2  .   .R1\n"
                                ".G4 .   .@r2 .    r2  .G2 .   r\n"
                                "g   g   .    .R1  .   .   .R4 .\n"
                                ".   r   .    .    g   .G1 .   g");
    return boardPicture(puzzle, {512, 320}, 64, ColourPair::RedGreen, Move{{4, 2}, Direction::South});
}

Tutorial tutorialIn(const Look& look, const Bindings& keys) {
    const auto lesson = [&](const char* rows, std::optional<Move> move, const QString& text) {
        return Tutorial::Lesson{boardPicture(scene(rows), {200, 150}, 50, look.pair(), move), text};
    };
    return {Tr::tr("Interloper"),
            {lesson(". .G1 . .\n.R2 .@ .R1 .\n. . . .G3", Move{{1, 2}},
                    Tr::tr("While you are gray, every mob hunts you. Boxed in, you die.")),
             lesson(". . . .\n.@ . r2 .\n. . . g", Move{{2, 1}, Direction::East},
                    Tr::tr("Stop on a colour to take it. That also fires a mob of the other colour.")),
             lesson(". g . .\n.@r2 .R2 . .G1\n. g . .", Move{{2, 1}, Direction::East},
                    Tr::tr("In a colour you slip through its mobs. Each stop on a blank fires one unit; "
                           "opposites cancel.")),
             lesson(". r . .\nr .G2 .R1 .\n. .@r1 . .", {},
                    Tr::tr("Mobs with no free cell beside them are captured, and turn into tiles."))},
            controlCaptions(keys)};
}

} // namespace tricade::interloper
