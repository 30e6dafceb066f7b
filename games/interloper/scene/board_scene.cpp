#include "games/interloper/scene/board_scene.h"

#include "games/core/files.h"
#include "games/engine/audio/audio.h"
#include "games/interloper/rules/mob_moves.h"
#include "games/interloper/scene/hud.h"
#include "games/tilemap/map_report.h"

#include <cmath>

namespace tricade::interloper {
namespace {

constexpr double smallestCellSide = 30;
constexpr double largestCellSide = 84;

} // namespace

BoardScene::BoardScene(const Game& game, Audio& audio, const PlayerSettings& settings, ColourPair colours)
    : m_game(game), m_audio(audio), m_settings(settings), m_look(colours),
      m_view(game.board().size, boardArea, smallestCellSide, largestCellSide) {
    centreOnPlayer();
    updatePose();
}

void BoardScene::setMap(const tilemap::Map& map) {
    m_art.emplace(map);
    m_view.setArt(m_art->hasOwnLook() ? &*m_art : nullptr);
}

void BoardScene::startMusic() {
    if (const QString music = m_art ? m_art->properties().file(tilemap::musicProperty) : QString();
        !music.isEmpty())
        m_audio.loopMusic(music);
}

bool BoardScene::isAnimated() const {
    return m_game.rules().easedMotion && !m_settings.reducedMotion;
}

void BoardScene::sound(const char* name) {
    if (!m_game.rules().sound)
        return;
    m_lastSound = name;
    const QString own = m_art ? m_art->properties().file(soundProperty(name)) : QString();
    m_audio.playSound(isFile(own) ? own : QString(":/sounds/interloper/%1.ogg").arg(name));
}

void BoardScene::showPosition() {
    m_aftermath.reset();
    updatePose();
}

void BoardScene::centreOnPlayer() {
    m_view.follow(m_game.player().cell);
}

void BoardScene::showTurn(Board before, Board afterShot, TurnReport report) {
    m_animation.emplace(std::move(before), std::move(afterShot), m_game.board(), std::move(report));
}

void BoardScene::showOutcome() {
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

void BoardScene::millAbout() {
    Rules blind = m_game.rules();
    blind.mobSight = -1;
    blind.mobSightPerSize = 0;
    blind.mobsWander = true;
    blind.mobsRestWithPlayer = false;
    const Board before = *m_aftermath;
    TurnReport report;
    moveMobs(*m_aftermath, blind, m_aftermath->player->cell, &report.mobMoves);
    m_animation.emplace(before, before, *m_aftermath, std::move(report));
}

bool BoardScene::animate(double seconds) {
    bool hasPhaseBegun = false;
    if (m_animation) {
        for (const TurnAnimation::Phase phase : m_animation->advance(seconds)) {
            mark(phase);
            hasPhaseBegun = true;
        }
        if (m_animation->isDone())
            m_animation.reset();
    }
    updatePose();
    return hasPhaseBegun;
}

void BoardScene::updatePose() {
    if (m_animation)
        m_animation->pose(m_pose);
    else
        m_pose.show(m_aftermath ? *m_aftermath : m_game.board());
}

void BoardScene::mark(TurnAnimation::Phase phase) {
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

void BoardScene::drift(double seconds) {
    m_view.follow(m_pose.playerPlace, isAnimated() ? 1 - std::exp(-9 * seconds) : 1);
    if (m_game.rules().stackSparks && !m_settings.reducedMotion)
        m_particles.shed(m_pose, m_view.visibleCells(), m_look, seconds);
    m_particles.advance(seconds);
}

void BoardScene::draw(DrawList& list, double seconds, const MoveChooser* chooser, bool showsForecast,
                      const MobRange* range) {
    list.setBackground(tableColour);
    const double time = m_settings.reducedMotion || m_settings.reducedFlashing ? 0 : seconds;
    const bool hasOwnLook = m_art && m_art->hasOwnLook();
    const auto drawLayers = [&](BoardArt::Depth depth) {
        if (hasOwnLook)
            m_art->draw(list, depth, *m_pose.board, m_view.areaOf({0, 0}), boardArea, time);
    };
    if (hasOwnLook && m_art->background())
        list.fill(boardArea, *m_art->background());
    drawLayers(BoardArt::Depth::Ground);
    m_view.drawTiles(list, m_look, *m_pose.board, m_game.goal(), m_game.rules());
    drawLayers(BoardArt::Depth::AboveGround);
    if (chooser)
        m_view.drawChoices(list, m_look, m_game);
    if (range)
        range->draw(list, m_view, m_look);

    m_view.drawMobs(list, m_look, m_pose, m_game.rules(), time);
    m_view.drawPlayer(list, m_look, m_pose, showsAftermath() ? 0.35 : 1);
    drawLayers(BoardArt::Depth::AbovePieces);
    if (showsAftermath())
        list.draw(m_look.cross, m_view.areaOf(m_pose.playerPlace), {.tint = theme::danger});
    if (chooser && showsForecast)
        drawForecast(list, m_view, m_look, m_game.board(), chooser->preview(), range ? &range->mob : nullptr);
    if (chooser)
        m_view.drawPreview(list, m_look, *chooser, time);
    m_view.drawSeats(list, m_pose);
    if (!m_settings.reducedMotion)
        m_particles.draw(list, m_view);
    // The display's columns cover whatever reaches beyond the board's area.
    if (const double side = m_view.cellSide();
        hasOwnLook || m_game.board().size.width() * side > boardArea.width()) {
        const double width = hasOwnLook ? boardArea.left() : 2 * side;
        for (const double x : {boardArea.left() - width, boardArea.right()})
            list.fill({x, 0, width, boardArea.height()}, tableColour);
    }
}

} // namespace tricade::interloper
