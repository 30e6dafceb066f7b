// The session's keys, mouse and touch.
#include "games/interloper/scene/session.h"

#include "games/interloper/content/saved_games.h"
#include "games/interloper/scene/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tricade::interloper {
namespace {

/// So that the click or key that lost the game does not also throw it away.
constexpr double restartGuardSeconds = 0.4;

bool isArrow(Button button) {
    return button >= Button::Up && button <= Button::Left;
}

} // namespace

bool Session::key(const KeyInput& input) {
    std::optional<Button> button;
    if (input.modifiers.testFlag(Qt::ControlModifier))
        button = input.key == Qt::Key_Z ? std::optional(Button::Undo) : std::nullopt;
    else if (const auto match = bindings().match(input))
        button = static_cast<Button>(match->control);
    if (m_script || !button)
        return false;
    if (!input.pressed || (input.repeat && !isArrow(*button) && button != Button::Undo))
        return true;
    m_lastInput = m_time;
    m_usesTouch = false;
    m_usesPad = input.pad.has_value();
    m_isDisplayStale = true;
    m_pointedCell.reset();
    finishAnimation();
    isArrow(*button) ? moveCursor(*button, input.repeat) : press(*button);
    return true;
}

void Session::moveCursor(Button button, bool isRepeat) {
    if (m_game.outcome() != Outcome::Playing)
        return;
    m_chooser.isCellFixed = false;
    const bool hasMoved = m_chooser.step(directions[std::size_t(button) - std::size_t(Button::Up)]);
    if (hasMoved || !isRepeat)
        acknowledge(hasMoved);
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
    m_isDisplayStale = true;
    const bool isOnLeave = isDefeatShown() && areaOf(Button::Leave).contains(input.position);
    finishAnimation();
    if (isOnLeave)
        press(Button::Leave);
    else if (const std::optional<Button> button = buttonAt(input.position))
        press(*button);
    else if (m_game.outcome() != Outcome::Playing)
        press(Button::Confirm);
    else if (cell && input.button != Qt::RightButton)
        choose(*cell, input.touch);
    else
        m_chooser.isCellFixed = false;
}

void Session::acknowledge(bool accepted) {
    sound(accepted ? "cursor" : "refused");
    if (accepted)
        m_context.announce(
            speakChoice(m_game, m_chooser, m_look) +
            (m_showsForecast ? '\n' + forecastText(m_chooser, m_view.visibleCells()) : QString()));
}

void Session::askForHint() {
    using namespace std::chrono_literals;
    if (m_game.isRace() || m_game.choices().empty() || m_solver)
        return acknowledge(false);
    if (m_plan)
        return showHint();
    // On a generated board any win will do: the shortest is far out of reach.
    m_solver = std::make_unique<BackgroundSolver>(m_game, 3s, isGenerated() ? 0s : 2s);
    showNotice(Tr::tr("Looking for a way…"));
}

void Session::showHint() {
    const bool hasMove = !m_plan->moves.empty() && m_chooser.select(m_plan->moves.front());
    // So that the mouse, on its way from the Hint button to Go, does not move the cursor.
    m_chooser.isCellFixed = hasMove;
    acknowledge(hasMove);
    if (m_plan->verdict == Verdict::Solved)
        showNotice(Tr::tr("The move under the cursor leads to a win in %n turn(s).", nullptr,
                          static_cast<int>(m_plan->moves.size())));
    else if (hasMove)
        showNotice(Tr::tr("No win is in sight yet, but the move under the cursor leads furthest."));
    else if (m_game.goal().kind == GoalKind::None)
        showNotice(m_plan->reason);
    else
        showNotice(m_plan->verdict == Verdict::Impossible
                       ? Tr::tr("There is no win from here. Undo, or restart.")
                       : m_plan->reason);
}

void Session::press(Button button) {
    if ((m_game.outcome() == Outcome::Won || (m_game.isRace() && m_game.defeat())) &&
        button != Button::Colours)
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
    case Button::Hint: askForHint(); break;
    case Button::Describe: m_context.announce(speakPosition(m_game, m_look)); break;
    case Button::Leave: m_wantsLeave = true; break;
    case Button::Forecast:
        m_showsForecast = !m_showsForecast;
        setPrefersForecast(m_showsForecast);
        acknowledge(true);
        break;
    case Button::Share:
        if (isGenerated()) {
            const QString code = seedCode(m_setup.seed, m_puzzle.mix.formula());
            QGuiApplication::clipboard()->setText(code);
            showNotice(Tr::tr("Copied. Whoever puts %1 in the Seed box of the Maps page gets this board.")
                           .arg(code));
        }
        break;
    case Button::Restart: m_wantsRestart = true; break;
    case Button::Colours:
        m_look = Look(colourPairNames[(std::size_t(m_look.pair()) + 1) % colourPairNames.size()].value);
        setPreferredColours(m_look.pair());
        acknowledge(true);
        break;
    default: break;
    }
}

void Session::undo() {
    if (m_moves.empty())
        return acknowledge(false);
    resumeAfter({m_moves.begin(), m_moves.end() - 1});
    m_plan.reset();
    m_context.announce(speakPosition(m_game, m_look));
    notePosition();
    sound("undo");
}

void Session::hover(std::optional<QPoint> cell) {
    if (std::exchange(m_pointedCell, cell) == cell)
        return;
    m_isDisplayStale = true;
    if (!cell)
        return;
    const Move before = m_chooser.move();
    m_chooser.isCellFixed ? m_chooser.aimAt(*cell) : m_chooser.select(*cell);
    if (m_chooser.move() != before && !m_animation)
        acknowledge(true);
}

void Session::choose(QPoint cell, bool byTouch) {
    if (m_chooser.pick(cell, !byTouch))
        return press(Button::Confirm);
    m_pointedCell = cell;
    acknowledge(m_chooser.isCellFixed);
}

} // namespace tricade::interloper
