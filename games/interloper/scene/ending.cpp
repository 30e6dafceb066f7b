#include "games/interloper/scene/ending.h"

#include "games/core/built_in_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_pieces.h"
#include "games/interloper/scene/hud.h"
#include "games/interloper/scene/pictures.h"

#include <QHash>
#include <QLabel>
#include <QPainter>

namespace tricade::interloper {
namespace {

/// The part of the board that the pattern spans, no larger than `room`.
QImage finishedPattern(const Game& game, const Look& look, QSize room) {
    const QRect cells = game.goal().patternBounds();
    const int side = std::clamp(std::min(room.width() / cells.width(), room.height() / cells.height()), 1,
                                room.height() / 2);
    QImage image(cells.size() * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(tableColour);
    QPainter painter(&image);
    QHash<Art, QImage> tiles;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const Art art = look.tile(game.board().at(cells.topLeft() + QPoint(x, y)));
            if (!tiles.contains(art))
                tiles.insert(art, art.render({side, side}));
            painter.drawImage(QPoint(x, y) * side, tiles[art]);
        }
    }
    painter.end();
    return image.width() > room.width() || image.height() > room.height()
               ? image.scaled(room, Qt::KeepAspectRatio)
               : image;
}

QImage sideBySide(const std::vector<QImage>& pictures, int gap) {
    QSize size(-gap, 0);
    for (const QImage& picture : pictures)
        size = {size.width() + gap + picture.width(), std::max(size.height(), picture.height())};
    QImage row(size, QImage::Format_ARGB32_Premultiplied);
    row.fill(Qt::transparent);
    QPainter painter(&row);
    for (int x = 0; const QImage& picture : pictures) {
        painter.drawImage(x, (size.height() - picture.height()) / 2, picture);
        x += picture.width() + gap;
    }
    painter.end();
    return row;
}

} // namespace

ScoreTable scoreTableOf(const Puzzle& puzzle, const GameSetup& setup, int underRules) {
    const bool isGenerated = setup.content.isEmpty();
    QStringList title{isGenerated ? Tr::tr("The Descent") : shownText(puzzle.title)};
    QString key = gameId + ('/' + (isGenerated ? "descent/" + puzzle.mix.formula() : puzzleHash(puzzle)));
    if (puzzle.mix != RuleMix())
        title << nameOfRules(puzzle.mix, setup);
    if (wasHinted(setup)) {
        title << Tr::tr("hinted");
        key += "/hinted";
    }
    return {keyUnderRules(key, underRules), title.join(" · "), !isGenerated,
            isGenerated ? ScoreUnit::Rows : ScoreUnit::Turns};
}

std::optional<BestWin> bestWinOn(const Puzzle& puzzle, GameSetup setup, const ScoreKeeper& scores) {
    std::optional<BestWin> best;
    for (const bool isHinted : {false, true}) {
        setup.options.insert(keys::hinted, isHinted);
        if (const auto score = scores.scores(scoreTableOf(puzzle, setup)).best) {
            const int turns = static_cast<int>(*score);
            const BestWin win{turns, isHinted, puzzle.par ? starsFor(turns, *puzzle.par, isHinted) : 0};
            best = best && best->stars >= win.stars ? best : win;
        }
    }
    return best;
}

Ending endingOf(const Attempt& attempt, bool isWatched) {
    const Game& game = attempt.game();
    const Puzzle& puzzle = attempt.puzzle();
    if (game.isRace() && game.outcome() != Outcome::Playing) {
        const auto winner = game.winner();
        return Ending{.outcome = winner ? Outcome::Won : Outcome::Lost,
                      .headline = winner ? Tr::tr("Player %1 Wins").arg(*winner + 1) : Tr::tr("A Draw"),
                      .figures = {{Tr::tr("Turns"), QString::number((game.turns() + 1) / 2)}}};
    }
    const bool hasWon = game.outcome() == Outcome::Won;
    const int turns = game.turns();
    Ending ending{.outcome = game.outcome()};
    ending.headline = hasWon          ? Tr::tr("You Won")
                      : game.defeat() ? Tr::tr("Dead")
                      : isWatched     ? Tr::tr("End of the Replay")
                                      : Tr::tr("Game Ended");
    // A map's win has its turns as the score.
    if (attempt.isGenerated() || !hasWon)
        ending.figures.push_back({Tr::tr("Turns"), QString::number(turns)});
    if (puzzle.par) {
        ending.figures.push_back({Tr::tr("Par"), QString::number(*puzzle.par)});
        if (hasWon && turns <= *puzzle.par)
            ending.headline = turns < *puzzle.par ? Tr::tr("You Won, Under Par") : Tr::tr("You Won, on Par");
    }
    if (hasWon && wasHinted(attempt.setup()))
        ending.headline = Tr::tr("You Won, with a Hint");
    if (attempt.isGenerated()) {
        if (!game.isRace())
            ending.score = game.player().cell.y();
        ending.figures.push_back({Tr::tr("Seed"), QString::number(attempt.setup().seed)});
    } else if (hasWon) {
        ending.score = turns;
    }
    return ending;
}

QWidget* createEndingPicture(const Attempt& attempt, const Look& look) {
    const Game& game = attempt.game();
    const Puzzle& puzzle = attempt.puzzle();
    const bool isRated = puzzle.par && game.outcome() == Outcome::Won && !game.isRace();
    const bool showsPattern = game.outcome() == Outcome::Won && game.goal().kind == GoalKind::Pattern;
    if (!isRated && !showsPattern)
        return nullptr;
    auto* label = new QLabel;
    const double ratio = label->devicePixelRatioF();
    std::vector<QImage> pictures;
    // The card lies over the board, so it shows what was made there.
    if (showsPattern) {
        pictures.push_back(finishedPattern(game, look, QSize(160, 100) * ratio));
        label->setAccessibleName(Tr::tr("The finished pattern"));
    }
    if (isRated) {
        const int stars = starsFor(game.turns(), *puzzle.par, wasHinted(attempt.setup()));
        pictures.push_back(starsPicture(stars).fitted(QSize(180, 60) * ratio));
        label->setAccessibleName(Tr::tr("%1 of 3 stars").arg(stars));
    }
    QPixmap picture = QPixmap::fromImage(sideBySide(pictures, qRound(20 * ratio)));
    picture.setDevicePixelRatio(ratio);
    label->setPixmap(picture);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace tricade::interloper
