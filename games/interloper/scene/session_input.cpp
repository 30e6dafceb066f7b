// The session's keys, mouse and touch.
#include "games/interloper/scene/session.h"

#include "games/interloper/content.h"

namespace tricade::interloper {
namespace {

/// So that the click or key that lost the game does not also throw it away.
constexpr double restartGuardSeconds = 0.4;

std::optional<Direction> directionOfKey(Qt::Key key) {
    switch (key) {
    case Qt::Key_Up: return Direction::North;
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left: return Direction::West;
    default: return std::nullopt;
    }
}

std::optional<Button> buttonOfKey(Qt::Key key) {
    switch (key) {
    case Qt::Key_Z:
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: return Button::Confirm;
    case Qt::Key_X: return Button::Aim;
    case Qt::Key_U:
    case Qt::Key_Backspace: return Button::Undo;
    case Qt::Key_R: return Button::Restart;
    case Qt::Key_C: return Button::Colours;
    default: return std::nullopt;
    }
}

} // namespace

bool Session::key(const KeyInput& input) {
    const std::optional<Direction> direction = directionOfKey(input.key);
    std::optional<Button> button = buttonOfKey(input.key);
    if (m_script || (!direction && !button))
        return false;
    if (input.modifiers.testFlag(Qt::ControlModifier))
        button = input.key == Qt::Key_Z ? std::optional(Button::Undo) : std::nullopt;
    if (!input.pressed || (input.repeat && !direction && button != Button::Undo))
        return true;
    m_lastInput = m_time;
    m_usesTouch = false;
    m_pointedCell.reset();
    finishAnimation();
    if (button) {
        press(*button);
    } else if (direction && m_game.outcome() == Outcome::Playing) {
        m_chooser.isCellFixed = false;
        const bool hasMoved = m_chooser.step(*direction);
        if (hasMoved || !input.repeat)
            acknowledge(hasMoved);
    }
    return true;
}

void Session::pointer(const PointerInput& input) {
    if (m_script)
        return;
    m_lastInput = m_time;
    const std::optional<QPoint> cell = m_view.cellAt(input.position);
    if (input.phase == PointerInput::Phase::Hover)
        return hover(cell);
    // A finger acts when it lifts, so that it can slide to the right cell first.
    if (input.phase != (input.touch ? PointerInput::Phase::Up : PointerInput::Phase::Down))
        return;
    m_usesTouch = input.touch;
    finishAnimation();
    if (const std::optional<Button> button = buttonAt(input.position))
        press(*button);
    else if (m_game.outcome() != Outcome::Playing)
        press(Button::Confirm);
    else if (cell && input.button != Qt::RightButton)
        choose(*cell, input.touch);
    else
        m_chooser.isCellFixed = false;
}

void Session::acknowledge(bool accepted) const {
    sound(accepted ? "cursor" : "refused");
}

void Session::press(Button button) {
    if (m_game.outcome() == Outcome::Won && button != Button::Colours)
        return;
    switch (button) {
    case Button::Confirm:
        if (isDefeatShown())
            m_wantsRestart = m_time - *m_endedAt >= restartGuardSeconds;
        else
            play(Move(m_chooser.move()));
        break;
    case Button::Aim: acknowledge(m_chooser.turnAim()); break;
    case Button::Undo: undo(); break;
    case Button::Restart: m_wantsRestart = true; break;
    case Button::Colours:
        m_look = Look(colourPairNames[(std::size_t(m_look.pair()) + 1) % colourPairNames.size()].value);
        setPreferredColours(m_look.pair());
        acknowledge(true);
        break;
    }
}

void Session::undo() {
    if (m_moves.empty())
        return acknowledge(false);
    m_moves.pop_back();
    // A turn takes microseconds, so playing them again is cheaper than keeping every board.
    m_game = startGame(m_puzzle);
    for (const Move& move : m_moves)
        m_game.play(move);
    m_chooser = MoveChooser(m_game);
    m_aftermath.reset();
    m_endedAt.reset();
    updatePose();
    sound("undo");
}

void Session::hover(std::optional<QPoint> cell) {
    if (std::exchange(m_pointedCell, cell) == cell || !cell)
        return;
    const Move before = m_chooser.move();
    m_chooser.isCellFixed ? m_chooser.aimAt(*cell) : m_chooser.select(*cell);
    if (m_chooser.move() != before && !m_animation)
        acknowledge(true);
}

void Session::choose(QPoint cell, bool byTouch) {
    if (m_chooser.isCellFixed && (cell == m_chooser.move().to || m_chooser.aimAt(cell)))
        return press(Button::Confirm);
    m_pointedCell = cell;
    m_chooser.isCellFixed = m_chooser.select(cell);
    // The mouse has shown the move by hovering; a finger has not.
    if (m_chooser.isCellFixed && !byTouch && m_chooser.destination()->aims.size() < 2)
        press(Button::Confirm);
    else
        acknowledge(m_chooser.isCellFixed);
}

} // namespace tricade::interloper
