#include "games/interloper/scene/session.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/engine/player_settings.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_pieces.h"
#include "games/interloper/rules/mob_moves.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/pictures.h"
#include "games/interloper/scene/wording.h"

#include <QHash>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace tricade::interloper {
namespace {

constexpr double smallestCellSide = 30;
constexpr double largestCellSide = 84;
constexpr double celebrationSeconds = 0.9;
constexpr double secondsBetweenOwnMoves = 0.45;
/// After this long without input the board stands still, and costs nothing.
constexpr double restlessSeconds = 20;

/// The part of the board that the pattern spans, no larger than `room`.
QImage finishedPattern(const Game& game, const Look& look, QSize room) {
    QRect cells;
    for (const WantedTile& tile : game.goal().pattern)
        cells |= QRect(tile.cell, QSize(1, 1));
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

ScoreTable scoreTableOf(const Puzzle& puzzle, bool isGenerated) {
    const QString rules = puzzle.mix == RuleMix() ? QString() : " · " + puzzle.mix.label();
    if (isGenerated)
        return {QString(gameId) + "/descent/" + puzzle.mix.formula(), Tr::tr("The Descent") + rules, false,
                Tr::tr(" rows")};
    return {QString(gameId) + '/' + puzzleHash(puzzle), shownText(puzzle.title) + rules, true,
            Tr::tr(" turns")};
}

Session::Session(const GameContext& context, Puzzle puzzle, GameSetup setup,
                 std::optional<std::vector<Move>> script)
    : m_context(context), m_puzzle(std::move(puzzle)), m_setup(std::move(setup)), m_script(std::move(script)),
      m_game(startGame(m_puzzle)), m_view(m_game.board().size, boardArea, smallestCellSide, largestCellSide) {
    m_view.follow(m_game.player().cell);
    updatePose();
    refreshScores();
}

void Session::start(Instant now) {
    m_lastFrame = now;
    m_context.announce(speakPosition(m_game, m_look) + '\n' + shownText(m_puzzle.hint));
    markEnd();
}

void Session::resume(Instant now) {
    m_lastFrame = now;
    // The settings may have been visited.
    m_look = Look(preferredColours());
    m_isDisplayStale = true;
}

void Session::beginAfterTurn(int turns) {
    m_turnsBefore = turns;
    resumeAfter({});
}

void Session::resumeAfter(const std::vector<Move>& moves) {
    // A turn takes microseconds, so playing them again is cheaper than keeping every board.
    m_game = startGame(m_puzzle);
    m_game.setPosition(m_puzzle.board, m_turnsBefore);
    for (const Move& move : moves)
        m_game.play(move);
    m_moves = moves;
    m_chooser = MoveChooser(m_game);
    m_aftermath.reset();
    m_endedAt.reset();
    m_isDisplayStale = true;
    updatePose();
    if (m_time == 0)
        m_view.follow(m_game.player().cell);
}

void Session::notePosition() {
    m_solver.reset();
    m_notice.clear();
    try {
        if (m_observer)
            m_observer(*this);
    } catch (const FileError& error) {
        showNotice(Tr::tr("The game was not saved. %1").arg(error.message()));
    }
}

void Session::showNotice(const QString& notice) {
    m_notice = notice;
    m_isDisplayStale = true;
    m_context.announce(notice);
}

bool Session::isAnimated() const {
    return m_game.rules().easedMotion && !playerSettings().reducedMotion;
}

void Session::refreshScores() {
    const auto table = m_context.scores ? scoreTable() : std::nullopt;
    const Scores scores = table ? m_context.scores->scores(*table) : Scores();
    if (scores.last)
        m_scores =
            Tr::tr("Last %1 · Best %2").arg(scoreText(scores.last), scoreText(scores.best, table->unit));
    m_isDisplayStale = true;
}

void Session::sound(const char* name) {
    if (!m_game.rules().sound)
        return;
    m_lastSound = name;
    m_context.audio.playSound(QString(":/sounds/interloper/%1.ogg").arg(name));
}

void Session::play(const Move& move) {
    const Destination* destination = m_game.choiceAt(move.to);
    if (m_game.objectionTo(move))
        return sound("refused");
    Board before = m_game.board();
    Board struck = before;
    movePlayer(struck, m_game.rules(), *destination, move.aim);
    if (m_plan && m_plan->verdict == Verdict::Solved && m_plan->moves.front() == move)
        m_plan->moves.erase(m_plan->moves.begin());
    else
        m_plan.reset();
    TurnReport report;
    m_game.play(move, &report);
    m_moves.push_back(move);
    m_chooser = MoveChooser(m_game);
    m_context.announce(speakTurn(m_game, report, m_look));
    notePosition();
    m_animation.emplace(std::move(before), std::move(struck), m_game.board(), std::move(report));
    isAnimated() ? animate(0) : finishAnimation();
}

void Session::animate(double seconds) {
    if (m_animation) {
        for (const TurnAnimation::Phase phase : m_animation->advance(seconds)) {
            mark(phase);
            m_isDisplayStale = true;
        }
        if (m_animation->isDone()) {
            m_animation.reset();
            m_stillSince = m_time;
            markEnd();
        }
    }
    updatePose();
}

void Session::finishAnimation() {
    constexpr double longerThanAnyTurn = 1e3;
    animate(longerThanAnyTurn);
}

void Session::updatePose() {
    if (m_animation)
        m_animation->pose(m_pose);
    else
        m_pose.show(m_aftermath ? *m_aftermath : m_game.board());
}

void Session::mark(TurnAnimation::Phase phase) {
    const TurnReport& report = m_animation->report();
    if (phase == TurnAnimation::Phase::Walk && !m_aftermath) {
        sound("step");
    } else if (phase == TurnAnimation::Phase::Shot && report.exchange != Exchange::None) {
        sound(report.exchange == Exchange::PickUp ? "pick-up" : "drop");
        for (const Colour side : {Colour::Red, Colour::Green}) {
            if (report.ledger.amount(Flow::PickUp, side) > 0)
                m_particles.burst(report.path.back(), m_look.lightColour(side), 12, 2.2);
        }
    } else if (phase == TurnAnimation::Phase::Mobs) {
        for (const Shot& shot : report.shots) {
            if (!shot.target)
                continue;
            if (shot.effect != ShotEffect::Boost)
                sound("cancel");
            for (const Colour side : {shot.colour, shot.target->colour})
                m_particles.burst(shot.target->cell, m_look.colour(side), 12, 3.2);
        }
    } else if (phase == TurnAnimation::Phase::Capture) {
        const auto isInView = [cells = m_view.visibleCells()](const Mob& mob) {
            return cells.contains(mob.cell);
        };
        if (std::ranges::any_of(report.captured, isInView))
            sound("capture");
        if (std::ranges::any_of(report.cancelled, isInView))
            sound("cancel");
        for (const Mob& mob : report.captured)
            m_particles.burst(mob.cell, m_look.lightColour(mob.colour), isInView(mob) ? 14 : 0, 2.6);
    }
}

void Session::markEnd() {
    const bool isScriptOver = m_script && m_moves.size() == m_script->size();
    if (m_endedAt || (m_game.outcome() == Outcome::Playing && !isScriptOver))
        return;
    m_endedAt = m_time;
    if (m_game.outcome() == Outcome::Won || m_game.winner()) {
        sound("win");
        for (const QColor& colour :
             {theme::icterine, m_look.colour(Colour::Red), m_look.colour(Colour::Green)})
            m_particles.burst(m_game.player().cell, colour, 45, 8);
    } else if (m_game.outcome() == Outcome::Lost) {
        sound("death");
        m_particles.burst(m_game.player().cell, Qt::white, 40, 4);
        if (!m_game.isRace())
            m_aftermath = m_game.board();
    }
}

void Session::millAbout() {
    Rules blind = m_game.rules();
    blind.mobSight = -1;
    blind.mobSightPerSize = 0;
    blind.mobsWander = true;
    blind.mobsRestWithPlayer = false;
    const Board before = *m_aftermath;
    TurnReport report;
    moveMobs(*m_aftermath, blind, m_aftermath->player->cell, &report.mobMoves);
    m_animation.emplace(before, before, *m_aftermath, std::move(report));
    refreshScores();
}

void Session::advance(Instant now) {
    // Frames stop while nothing moves, and that gap is no time to skip.
    const double seconds = std::clamp(toSeconds(now - std::exchange(m_lastFrame, now)), 0.0, 0.1);
    m_time += seconds;
    if (!m_animation && m_time - m_stillSince >= secondsBetweenOwnMoves) {
        if (m_aftermath && isAnimated() && m_time - *m_endedAt > 1.5 &&
            m_time - m_lastInput < restlessSeconds)
            millAbout();
        else if (m_script && m_moves.size() < m_script->size())
            play((*m_script)[m_moves.size()]);
    }
    if (m_solver && m_solver->isDone()) {
        m_plan = std::exchange(m_solver, nullptr)->solution();
        showHint();
    }
    animate(seconds);
    const QRect cellsBefore = m_view.visibleCells();
    m_view.follow(m_pose.playerPlace, isAnimated() ? 1 - std::exp(-9 * seconds) : 1);
    if (m_showsForecast && m_view.visibleCells() != cellsBefore)
        m_isDisplayStale = true;
    if (m_game.rules().stackSparks && !playerSettings().reducedMotion)
        m_particles.shed(m_pose, m_view.visibleCells(), m_look, seconds);
    m_particles.advance(seconds);
}

bool Session::isMoving() const {
    return m_script || m_animation || m_solver || m_time - m_lastInput < restlessSeconds;
}

void Session::draw(DrawList& list) {
    list.setBackground(tableColour);
    const double time = playerSettings().reducedMotion || playerSettings().reducedFlashing ? 0 : m_time;
    const bool isChoosing = !m_animation && !m_script;
    m_view.drawTiles(list, m_look, *m_pose.board, m_game.goal());
    if (isChoosing)
        m_view.drawChoices(list, m_look, m_game);
    m_view.drawMobs(list, m_look, m_pose, m_game.rules(), time);
    m_view.drawPlayer(list, m_look, m_pose, isDefeatShown() ? 0.35 : 1);
    if (isDefeatShown())
        list.draw(m_look.cross, m_view.areaOf(m_pose.playerPlace), {.tint = theme::danger});
    if (isChoosing && m_showsForecast)
        m_view.drawForecast(list, m_look, m_game.board(), m_chooser.preview());
    if (isChoosing)
        m_view.drawPreview(list, m_look, m_chooser, time);
    m_view.drawSeats(list, m_pose);
    if (!playerSettings().reducedMotion)
        m_particles.draw(list, m_view);
    if (const double side = m_view.cellSide(); m_game.board().size.width() * side > boardArea.width()) {
        for (const double x : {boardArea.left() - 2 * side, boardArea.right()})
            list.fill({x, 0, 2 * side, boardArea.height()}, tableColour);
    }

    if (std::exchange(m_isDisplayStale, false))
        sketchDisplay();
    m_display.addTo(list);
    if (isDefeatShown() && !m_script) {
        const double hidden = isAnimated() ? std::max(0.0, 1 - (m_time - *m_endedAt) * 4) : 0;
        list.setOffset({0, 150 * hidden * hidden});
        m_defeatCard.addTo(list);
        list.setOffset({});
    }
}

void Session::sketchDisplay() {
    const auto& mobs = m_game.board().mobs;
    const auto pointed = m_pointedCell && !m_animation && !m_aftermath
                             ? std::ranges::find(mobs, *m_pointedCell, &Mob::cell)
                             : mobs.end();
    m_display.clear();
    sketchHud(m_display, {m_puzzle, m_game, m_chooser, m_look, *m_pose.board->player, m_scores,
                          isGenerated() ? std::optional(m_setup.seed) : std::nullopt, m_notice,
                          pointed == mobs.end() ? nullptr : &*pointed, m_showsForecast, m_usesTouch,
                          m_usesPad, m_script.has_value(), m_view.visibleCells()});
    m_defeatCard.clear();
    if (m_game.defeat())
        sketchDefeat(m_defeatCard, *m_game.defeat(), m_usesTouch);
}

void Session::endEarly(Instant /*now*/) {
    m_hasEndedEarly = true;
    notePosition();
}

std::optional<int> Session::stars() const {
    return m_puzzle.par && m_game.outcome() == Outcome::Won && !m_game.isRace()
               ? std::optional(starsFor(m_game.turns(), *m_puzzle.par))
               : std::nullopt;
}

QWidget* Session::createEndingDetails() {
    const bool showsPattern = m_game.outcome() == Outcome::Won && m_game.goal().kind == GoalKind::Pattern;
    if (!stars() && !showsPattern)
        return nullptr;
    auto* label = new QLabel;
    const double ratio = label->devicePixelRatioF();
    std::vector<QImage> pictures;
    // The card lies over the board, so it shows what was made there.
    if (showsPattern) {
        pictures.push_back(finishedPattern(m_game, m_look, QSize(160, 100) * ratio));
        label->setAccessibleName(Tr::tr("The finished pattern"));
    }
    if (stars()) {
        pictures.push_back(starsPicture(*stars()).fitted(QSize(180, 60) * ratio));
        label->setAccessibleName(Tr::tr("%1 of 3 stars").arg(*stars()));
    }
    QPixmap picture = QPixmap::fromImage(sideBySide(pictures, qRound(20 * ratio)));
    picture.setDevicePixelRatio(ratio);
    label->setPixmap(picture);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

bool Session::canEndEarly() const {
    return !m_script && m_game.outcome() == Outcome::Playing &&
           (isGenerated() || m_game.goal().kind == GoalKind::None);
}

std::optional<Ending> Session::ending() const {
    const bool isDrawnHere = isDefeatShown() && !m_script;
    if (!m_hasEndedEarly && !isDrawnHere && (!m_endedAt || m_time - *m_endedAt < celebrationSeconds))
        return std::nullopt;
    if (m_game.isRace() && m_game.outcome() != Outcome::Playing) {
        const auto winner = m_game.winner();
        return Ending{.outcome = winner ? Outcome::Won : Outcome::Lost,
                      .headline = winner ? Tr::tr("Player %1 Wins").arg(*winner + 1) : Tr::tr("A Draw"),
                      .figures = {{Tr::tr("Turns"), QString::number((m_game.turns() + 1) / 2)}}};
    }
    const bool hasWon = m_game.outcome() == Outcome::Won;
    const int turns = m_game.turns();
    Ending ending{.outcome = m_game.outcome(), .drawnByScene = isDrawnHere};
    ending.headline = hasWon            ? Tr::tr("You Won")
                      : m_game.defeat() ? Tr::tr("Dead")
                      : m_script        ? Tr::tr("End of the Replay")
                                        : Tr::tr("Game Ended");
    // A map's win has its turns as the score.
    if (isGenerated() || !hasWon)
        ending.figures.push_back({Tr::tr("Turns"), QString::number(turns)});
    if (m_puzzle.par) {
        ending.figures.push_back({Tr::tr("Par"), QString::number(*m_puzzle.par)});
        if (hasWon && turns <= *m_puzzle.par)
            ending.headline =
                turns < *m_puzzle.par ? Tr::tr("You Won, Under Par") : Tr::tr("You Won, on Par");
    }
    if (isGenerated()) {
        if (!m_game.isRace())
            ending.score = m_game.player().cell.y();
        ending.figures.push_back({Tr::tr("Seed"), QString::number(m_setup.seed)});
    } else if (hasWon) {
        ending.score = turns;
        ending.sequel = m_sequel;
    }
    return ending;
}

Tutorial Session::tutorial() const {
    return tutorialIn(m_look);
}

std::optional<ScoreTable> Session::scoreTable() const {
    return m_script || m_game.isRace() ? std::nullopt : std::optional(scoreTableOf(m_puzzle, isGenerated()));
}

Replay Session::replay() const {
    return recordReplay(m_setup, m_puzzle, m_moves, m_game);
}

} // namespace tricade::interloper
