// GameScreen's events: which go to the session, and which the screen answers itself.
#include "games/engine/screen/game_screen.h"

#include "games/engine/controls/pad_router.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/screen/stage.h"

#include <QAction>
#include <QFrame>
#include <QKeyEvent>

namespace tricade {
namespace {

constexpr double restartSwipePixels = 30;

bool isKeyEvent(const QEvent& event) {
    return event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease;
}

bool belongsToScreen(const KeyInput& input) {
    const std::optional<ScreenControl> control = screenControlOf(input);
    return input.key == Qt::Key_Escape || control == ScreenControl::Help ||
           control == ScreenControl::FullScreen ||
           (control == ScreenControl::Restart && input.modifiers.testFlag(Qt::ControlModifier));
}

} // namespace

bool GameScreen::event(QEvent* event) {
    if (event->type() == PadEvent::eventType) {
        event->setAccepted(handlePad(static_cast<PadEvent*>(event)->input));
        return true;
    }
    switch (event->type()) {
    case QEvent::Resize:
        m_stage->setGeometry(rect());
        placeCard();
        break;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        if (m_phase == Phase::Running && !m_runFinished)
            pause();
        break;
    case QEvent::ShortcutOverride:
        // While a game is up its keys are its own, whatever an editor's menus make of them.
        if (m_session &&
            !(static_cast<QKeyEvent*>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
            event->accept();
            return true;
        }
        break;
    default:
        if (isKeyEvent(*event) && handleKey(*static_cast<QKeyEvent*>(event)))
            return true;
    }
    return QWidget::event(event);
}

bool GameScreen::eventFilter(QObject* watched, QEvent* event) {
    if (m_phase == Phase::Empty)
        return false;
    if (isKeyEvent(*event))
        return handleKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::TouchCancel)
        releaseHeldInput();
    if (!event->isPointerEvent() || (watched != m_stage && watched != view()))
        return false;
    // A finger on one of the overlay's buttons is left for Qt to turn into a click.
    if (event->type() == QEvent::TouchBegin && m_phase == Phase::Running &&
        view()->childAt(static_cast<QTouchEvent*>(event)->points().first().position().toPoint())) {
        event->ignore();
        return true;
    }
    if (!handlePointers(*event))
        return false;
    event->accept();
    return true;
}

bool GameScreen::handleKey(const QKeyEvent& event) {
    auto input = m_input.readKey(event, steadyNow());
    if (!input || !m_session)
        return m_session != nullptr;
    const quint32 code =
        event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(input->key);
    if (!input->pressed && m_keyNames.contains(code))
        input->key = m_keyNames.extract(code).mapped();
    else if (input->pressed)
        m_keyNames[code] = input->key;
    return handleInput(*input);
}

bool GameScreen::handlePad(const KeyInput& input) {
    if (!m_session || m_phase == Phase::Empty)
        return false;
    const bool onCard = m_card && m_card->isAncestorOf(focusWidget());
    // On a card the pad works the buttons, as in any menu. Start is also its Choose, and Resume comes first.
    if (onCard)
        return input.repeat;
    handleInput(input);
    return true;
}

bool GameScreen::handleInput(const KeyInput& input) {
    if (m_phase == Phase::Ended && input.trigger() != Trigger(Qt::Key_Return)) {
        if (auto* calm = m_card->findChild<QTimer*>(QString(), Qt::FindDirectChildrenOnly); calm->isActive())
            calm->start();
    }
    const bool freshPress = input.pressed && !input.repeat;
    if (m_phase != Phase::Running || belongsToScreen(input))
        return freshPress && handleScreenKey(input);

    if (input.pressed)
        m_heldKeys[input.source()] = input;
    else
        m_heldKeys.erase(input.source());
    const bool used = m_session->key(input);
    m_stage->requestFrame();
    if (!used && freshPress)
        handleScreenKey(input);
    checkSession();
    return true;
}

bool GameScreen::handleScreenKey(const KeyInput& input) {
    const bool escape = input.key == Qt::Key_Escape;
    const std::optional<ScreenControl> control = screenControlOf(input);
    if (control == ScreenControl::FullScreen) {
        emit fullScreenRequested();
    } else if (m_phase == Phase::Tutorial) {
        resume();
    } else if (escape && (m_mode == Mode::Test || m_runFinished)) {
        emit leaveRequested();
    } else if (escape || control == ScreenControl::Pause) {
        (m_phase == Phase::Running ? m_actions.pause : m_actions.resume)->trigger();
    } else if (control == ScreenControl::Help) {
        showTutorial();
    } else if (control == ScreenControl::Mute) {
        emit muteRequested();
    } else if (control == ScreenControl::Restart &&
               (belongsToScreen(input) || input.pad || m_runFinished || m_phase == Phase::Paused)) {
        restart();
    } else {
        return false;
    }
    return true;
}

bool GameScreen::handlePointers(const QEvent& event) {
    const QSizeF viewSize = m_session->viewSize(size());
    const auto inputs = m_input.readPointers(event, fitView(viewSize, size()), viewSize, steadyNow());
    for (const PointerInput& input : inputs) {
        if (m_phase != Phase::Running) {
            handleCardPointer(input);
            continue;
        }
        if (input.phase == PointerInput::Phase::Down) {
            setFocus();
            m_heldPointers[input.id] = input;
        } else if (input.phase == PointerInput::Phase::Up && m_heldPointers.erase(input.id) == 0) {
            continue;
        }
        m_session->pointer(input);
        m_stage->requestFrame();
        checkSession();
    }
    return !inputs.empty();
}

void GameScreen::handleCardPointer(const PointerInput& input) {
    if (input.phase == PointerInput::Phase::Down)
        m_swipeStart = input.pixels;
    if (input.phase != PointerInput::Phase::Up || !m_swipeStart)
        return;
    const double downwards = input.pixels.y() - std::exchange(m_swipeStart, std::nullopt)->y();
    if (m_phase == Phase::Tutorial)
        resume();
    else if (m_phase == Phase::Ended && input.touch && downwards >= restartSwipePixels)
        restart();
}

void GameScreen::releaseHeldInput() {
    const Instant now = steadyNow();
    for (const auto& [source, held] : std::exchange(m_heldKeys, {}))
        m_session->key({.key = held.key, .pressed = false, .time = now, .pad = held.pad});
    for (auto [id, input] : std::exchange(m_heldPointers, {})) {
        input.phase = PointerInput::Phase::Cancel;
        input.time = now;
        m_session->pointer(input);
    }
}

} // namespace tricade
