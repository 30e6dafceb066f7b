// GameScreen's events: which go to the session, and which the screen answers itself.
#include "games/engine/screen/game_screen.h"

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
    return input.key == Qt::Key_Escape || input.key == Qt::Key_F1 || input.key == Qt::Key_F11 ||
           (input.key == Qt::Key_R && input.modifiers.testFlag(Qt::ControlModifier));
}

} // namespace

bool GameScreen::event(QEvent* event) {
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
    if (m_phase == Phase::Ended && input->key != Qt::Key_Return && input->key != Qt::Key_Enter) {
        if (auto* calm = m_card->findChild<QTimer*>(QString(), Qt::FindDirectChildrenOnly); calm->isActive())
            calm->start();
    }
    if (m_phase != Phase::Running || belongsToScreen(*input))
        return input->pressed && !input->repeat && handleScreenKey(*input);

    const quint32 code =
        event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(input->key);
    if (input->pressed) {
        m_heldKeys[code] = input->key;
    } else if (const auto held = m_heldKeys.extract(code)) {
        input->key = held.mapped();
    }
    const bool used = m_session->key(*input);
    m_stage->requestFrame();
    if (!used && input->pressed && !input->repeat)
        handleScreenKey(*input);
    checkSession();
    return true;
}

bool GameScreen::handleScreenKey(const KeyInput& input) {
    const bool escape = input.key == Qt::Key_Escape;
    if (input.key == Qt::Key_F11) {
        emit fullScreenRequested();
    } else if (m_phase == Phase::Tutorial) {
        resume();
    } else if (escape && (m_mode == Mode::Test || m_runFinished)) {
        emit leaveRequested();
    } else if (escape || input.key == Qt::Key_P || input.key == Qt::Key_Pause) {
        (m_phase == Phase::Running ? m_actions.pause : m_actions.resume)->trigger();
    } else if (input.key == Qt::Key_F1) {
        showTutorial();
    } else if (input.key == Qt::Key_M) {
        emit muteRequested();
    } else if (input.key == Qt::Key_R &&
               (belongsToScreen(input) || m_runFinished || m_phase == Phase::Paused)) {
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
    for (const auto& [code, key] : std::exchange(m_heldKeys, {}))
        m_session->key({.key = key, .pressed = false, .time = now});
    for (auto [id, input] : std::exchange(m_heldPointers, {})) {
        input.phase = PointerInput::Phase::Cancel;
        input.time = now;
        m_session->pointer(input);
    }
}

} // namespace tricade
