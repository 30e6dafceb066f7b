#include "games/engine/screen/input_router.h"

#include "games/engine/screen/game_screen.h"

#include <QKeyEvent>

namespace tricade {
namespace {

using Phase = GameScreen::Phase;

constexpr double restartSwipePixels = 30;

} // namespace

InputRouter::InputRouter(GameScreen& screen, CardHolder& cards, UserSettings& settings)
    : m_screen(screen), m_cards(cards), m_settings(settings) {}

bool InputRouter::belongsToScreen(const KeyInput& input) const {
    const std::optional<ScreenControl> control = screenControlOf(m_settings, input);
    return input.key == Qt::Key_Escape || control == ScreenControl::Help ||
           control == ScreenControl::FullScreen ||
           (control == ScreenControl::Restart && input.modifiers.testFlag(Qt::ControlModifier));
}

bool InputRouter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_screen.phase() == Phase::Empty)
        return false;
    if (event->type() == QEvent::TouchCancel)
        releaseHeldInput();
    if (!event->isPointerEvent())
        return false;
    // A finger on one of the overlay's buttons is left for Qt to turn into a click.
    if (event->type() == QEvent::TouchBegin && m_screen.phase() == Phase::Running &&
        m_screen.view()->childAt(static_cast<QTouchEvent*>(event)->points().first().position().toPoint())) {
        event->ignore();
        return true;
    }
    if (!handlePointers(*event))
        return false;
    event->accept();
    return true;
}

bool InputRouter::handleKey(const QKeyEvent& event) {
    auto input = m_reader.readKey(event, steadyNow());
    if (!input || !m_screen.session())
        return m_screen.session() != nullptr;
    const quint32 code =
        event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(input->key);
    if (!input->pressed && m_keyNames.contains(code))
        input->key = m_keyNames.extract(code).mapped();
    else if (input->pressed)
        m_keyNames[code] = input->key;
    return handleInput(*input);
}

bool InputRouter::handlePad(const KeyInput& input) {
    if (!m_screen.session() || m_screen.phase() == Phase::Empty)
        return false;
    // On a card the pad works the buttons, as in any menu. Start is also its Choose, and Resume comes first.
    if (m_cards.hasFocus())
        return input.repeat;
    handleInput(input);
    return true;
}

bool InputRouter::handleInput(const KeyInput& input) {
    if (m_screen.phase() == Phase::Ended && input.trigger() != Trigger(Qt::Key_Return))
        m_cards.delayFocus();
    const bool freshPress = input.pressed && !input.repeat;
    if (m_screen.phase() != Phase::Running || belongsToScreen(input))
        return freshPress && handleScreenKey(input);

    if (input.pressed)
        m_heldKeys[input.source()] = input;
    else
        m_heldKeys.erase(input.source());
    const bool used = m_screen.session()->key(input);
    if (!used && freshPress)
        handleScreenKey(input);
    emit sessionTookInput();
    return true;
}

bool InputRouter::handleScreenKey(const KeyInput& input) {
    const bool escape = input.key == Qt::Key_Escape;
    const std::optional<ScreenControl> control = screenControlOf(m_settings, input);
    if (control == ScreenControl::FullScreen) {
        emit m_screen.fullScreenRequested();
    } else if (m_screen.phase() == Phase::Tutorial) {
        m_screen.resume();
    } else if (escape && (m_screen.mode() == GameScreen::Mode::Test || m_screen.isRunFinished())) {
        emit m_screen.leaveRequested();
    } else if (escape || control == ScreenControl::Pause) {
        m_screen.phase() == Phase::Running ? m_screen.pause() : m_screen.resume();
    } else if (control == ScreenControl::Help) {
        m_screen.showTutorial();
    } else if (control == ScreenControl::Mute) {
        emit m_screen.muteRequested();
    } else if (control == ScreenControl::Restart &&
               (belongsToScreen(input) || input.pad || m_screen.isRunFinished() ||
                m_screen.phase() == Phase::Paused)) {
        m_screen.restart();
    } else {
        return false;
    }
    return true;
}

bool InputRouter::handlePointers(const QEvent& event) {
    const QSizeF viewSize = m_screen.session()->viewSize(m_screen.size());
    const auto inputs =
        m_reader.readPointers(event, fitView(viewSize, m_screen.size()), viewSize, steadyNow());
    for (const PointerInput& input : inputs) {
        if (m_screen.phase() != Phase::Running) {
            handleCardPointer(input);
            continue;
        }
        if (input.phase == PointerInput::Phase::Down) {
            m_screen.setFocus();
            m_heldPointers[input.id] = input;
        } else if (input.phase == PointerInput::Phase::Up && m_heldPointers.erase(input.id) == 0) {
            continue;
        }
        m_screen.session()->pointer(input);
        emit sessionTookInput();
    }
    return !inputs.empty();
}

void InputRouter::handleCardPointer(const PointerInput& input) {
    if (input.phase == PointerInput::Phase::Down)
        m_swipeStart = input.pixels;
    if (input.phase != PointerInput::Phase::Up || !m_swipeStart)
        return;
    const double downwards = input.pixels.y() - std::exchange(m_swipeStart, std::nullopt)->y();
    if (m_screen.phase() == Phase::Tutorial)
        m_screen.resume();
    else if (m_screen.phase() == Phase::Ended && input.touch && downwards >= restartSwipePixels)
        m_screen.restart();
}

void InputRouter::releaseHeldInput() {
    const Instant now = steadyNow();
    for (auto [source, input] : std::exchange(m_heldKeys, {})) {
        input.pressed = input.repeat = false;
        input.time = now;
        m_screen.session()->key(input);
    }
    for (auto [id, input] : std::exchange(m_heldPointers, {})) {
        input.phase = PointerInput::Phase::Cancel;
        input.time = now;
        m_screen.session()->pointer(input);
    }
}

void InputRouter::forgetHeldInput() {
    m_heldKeys.clear();
    m_heldPointers.clear();
}

} // namespace tricade
