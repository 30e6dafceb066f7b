#include "games/engine/screen/input_reader.h"

#include <QKeyEvent>

namespace tricade {
namespace {

using namespace std::chrono_literals;

/// An event that seems older than this means that the window system's clock wrapped or was set.
constexpr auto longestInputDelay = 10s;
/// The two clocks may drift apart, so an old estimate may rise by one part in this many.
constexpr int clockDriftParts = 50'000;

std::optional<PointerInput::Phase> phaseOf(const QEventPoint& point) {
    switch (point.state()) {
    case QEventPoint::Pressed: return PointerInput::Phase::Down;
    case QEventPoint::Updated: return PointerInput::Phase::Move;
    case QEventPoint::Released: return PointerInput::Phase::Up;
    default: return std::nullopt;
    }
}

std::optional<PointerInput::Phase> phaseOf(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove)
        return event.buttons() == Qt::NoButton ? PointerInput::Phase::Hover : PointerInput::Phase::Move;
    return event.type() == QEvent::MouseButtonRelease ? PointerInput::Phase::Up : PointerInput::Phase::Down;
}

} // namespace

std::optional<KeyInput> InputReader::readKey(const QKeyEvent& event, Instant arrival) {
    KeyInput input = keyInputOf(event);
    if (input.repeat && !input.pressed)
        return std::nullopt;
    input.time = inOrder(eventTime(event.timestamp(), arrival));
    return input;
}

std::vector<PointerInput> InputReader::readPointers(const QEvent& event, const QRectF& view, QSizeF viewSize,
                                                    Instant arrival) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(&event);
    const auto* touch = dynamic_cast<const QTouchEvent*>(&event);
    std::vector<PointerInput> inputs;
    if (!mouse && !touch)
        return inputs;
    const auto& pointers = static_cast<const QPointerEvent&>(event);
    for (const QEventPoint& point : pointers.points()) {
        if (const auto phase = mouse ? phaseOf(*mouse) : phaseOf(point)) {
            inputs.push_back(
                {.phase = *phase,
                 .touch = touch != nullptr,
                 .id = mouse ? -1 : point.id(),
                 .button = mouse ? mouse->button() : Qt::LeftButton,
                 .position = (point.position() - view.topLeft()) * viewSize.height() / view.height(),
                 .pixels = point.position(),
                 .time = inOrder(eventTime(pointers.timestamp(), arrival))});
        }
    }
    return inputs;
}

Instant InputReader::eventTime(quint64 stamp, Instant arrival) {
    if (stamp == 0)
        return arrival;
    const std::chrono::milliseconds sinceOrigin(stamp);
    const Instant estimate = arrival - sinceOrigin;
    // X stamps events with the steady clock itself, cut to 32 bits: then even a first, late event is dated
    // right.
    const auto steadyMillis = std::chrono::floor<std::chrono::milliseconds>(arrival.time_since_epoch());
    const std::chrono::milliseconds age(static_cast<quint32>(steadyMillis.count() - sinceOrigin.count()));
    if (age < longestInputDelay)
        return std::min(arrival, Instant(steadyMillis - age + 500us));

    if (m_stampOrigin && estimate - *m_stampOrigin < longestInputDelay)
        m_stampOrigin = std::min(estimate, *m_stampOrigin + (arrival - m_lastArrival) / clockDriftParts);
    else
        m_stampOrigin = estimate;
    m_lastArrival = arrival;
    return *m_stampOrigin + sinceOrigin;
}

} // namespace tricade
