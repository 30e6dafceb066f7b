#include "games/knight/scene/gestures.h"

namespace tricade::knight {
namespace {

constexpr double swipePixels = 30;
constexpr double longSwipePixels = 100;
/// Long enough for a flick upwards to give a whole jump.
constexpr Micros shortestHold = std::chrono::milliseconds(360);

void tapButton(Button button, Micros now, std::vector<Input>& inputs) {
    inputs.insert(inputs.end(), {{now, button, true}, {now, button, false}});
}

} // namespace

std::vector<Input> Gestures::pointer(const PointerInput& input, Micros now) {
    using Phase = PointerInput::Phase;
    std::vector<Input> inputs;
    if (input.phase == Phase::Down)
        m_fingers[input.id] = {input.pixels};
    const auto finger = m_fingers.find(input.id);
    if (finger == m_fingers.end())
        return inputs;
    if (input.phase != Phase::Cancel)
        follow(finger->second, input, now, inputs);
    if (input.phase == Phase::Up && !finger->second.swiped)
        tapButton(Button::Attack, now, inputs);
    if (input.phase == Phase::Up || input.phase == Phase::Cancel) {
        m_fingers.erase(finger);
        for (auto& [button, held] : m_holds)
            held.finger = held.finger == input.id ? std::nullopt : held.finger;
    }
    return inputs;
}

void Gestures::follow(Finger& finger, const PointerInput& input, Micros now, std::vector<Input>& inputs) {
    const QPointF stroke = input.pixels - finger.origin;
    const auto isHeldByIt = [&](Button button) {
        return m_holds.contains(button) && m_holds[button].finger == input.id;
    };
    const bool isRunning = isHeldByIt(Button::Left) || isHeldByIt(Button::Right);
    if (std::abs(stroke.y()) >= swipePixels &&
        (std::abs(stroke.y()) > std::abs(stroke.x()) || finger.dashed)) {
        const Button button = stroke.y() < 0 ? Button::Up : Button::Down;
        // A finger that comes back down after a jump is only getting ready for the next.
        const bool returning = button == Button::Down && (isHeldByIt(Button::Up) || isRunning);
        release(button == Button::Up ? Button::Down : Button::Up, now, inputs);
        if (!returning)
            hold(button, input.id, now, inputs);
        finger = {input.pixels, true, false};
    } else if (std::abs(stroke.x()) >= swipePixels) {
        const Button button = stroke.x() < 0 ? Button::Left : Button::Right;
        if (!isHeldByIt(button)) {
            release(button == Button::Left ? Button::Right : Button::Left, now, inputs);
            hold(button, input.id, now, inputs);
            finger.dashed = false;
        }
        finger.swiped = true;
        if (std::abs(stroke.x()) >= longSwipePixels) {
            if (!std::exchange(finger.dashed, true))
                tapButton(Button::Dash, now, inputs);
            finger.origin = input.pixels;
        }
    }
}

void Gestures::hold(Button button, int finger, Micros now, std::vector<Input>& inputs) {
    if (m_holds.contains(button) && m_holds[button].finger == finger)
        return;
    release(button, now, inputs);
    m_holds[button] = {finger, now + shortestHold};
    inputs.push_back({now, button, true});
}

void Gestures::release(Button button, Micros now, std::vector<Input>& inputs) {
    if (m_holds.erase(button) > 0)
        inputs.push_back({now, button, false});
}

std::vector<Input> Gestures::advance(Micros now) {
    std::vector<Input> inputs;
    std::erase_if(m_holds, [&](const auto& entry) {
        const bool isOver = !entry.second.finger && now >= entry.second.leastUntil;
        if (isOver)
            inputs.push_back({now, entry.first, false});
        return isOver;
    });
    return inputs;
}

} // namespace tricade::knight
