#include "games/knight/solver/manoeuvre.h"

#include "games/knight/rules/surroundings.h"

namespace tricade::knight {

Footing footingOf(const State& state, const Level& level) {
    const Knight& knight = state.knights[0];
    if (state.sequence || state.freeze > 0 || knight.stunLeft > 0)
        return Footing::None;
    if (knight.climbing)
        return Footing::Ladder;
    if (knight.sliding && !knight.grounded)
        return Footing::Wall;
    if (!level.currents.at(knight.feet.x).empty()) {
        if (const Surroundings around = surroundingsOf(state, level, knight.box(), false);
            around.inWater || around.wind.y != 0)
            return Footing::Afloat;
    }
    if (knight.grounded)
        return Footing::Ground;
    if (knight.jumping || knight.velocity.y >= 0 || knight.dashLeft > 0)
        return Footing::None;
    const bool isThrown =
        knight.velocity.y == -tuningOf(level).jump || knight.velocity.y == -springSpeedOf(level);
    return isThrown ? Footing::Bounce : Footing::None;
}

int Manoeuvre::runUp() const {
    return controlsAt(0, {}).direction();
}

Controls Manoeuvre::controlsAt(Ticks tick, Controls before) const {
    unsigned down = 0;
    for (const Press& press : presses)
        down |= press.from <= tick && tick < press.until ? Controls::bit(press.button) : 0U;
    return before.followedBy(static_cast<std::uint8_t>(down));
}

Manoeuvre Manoeuvre::withLead(Ticks moved) const {
    Manoeuvre result = *this;
    const Ticks shift = std::max(1, moved) - lead;
    for (Press& press : result.presses) {
        // A press of one tick only turns her round.
        const bool isHeldOn = press.until >= lead && press.until > 1 && press.until != Press::toTheEnd;
        press.from += press.from >= lead ? shift : 0;
        press.until += isHeldOn ? shift : 0;
    }
    result.ticks += shift;
    result.lead += shift;
    return result;
}

Manoeuvre Manoeuvre::with(const Press& press) const {
    Manoeuvre result = *this;
    result.presses << press;
    return result;
}

Manoeuvre Manoeuvre::after(Ticks played) const {
    Manoeuvre rest{.ticks = std::max(1, ticks - played), .lands = lands};
    for (const Press& press : presses) {
        if (press.until > played)
            rest.presses << Press{press.button, std::max(0, press.from - played),
                                  press.until == Press::toTheEnd ? press.until : press.until - played};
    }
    return rest;
}

Script scriptOf(const Level& level, const StartOptions& options, std::span<const Manoeuvre> manoeuvres) {
    Script script{.options = options};
    Position position{startState(level, options)};
    Controls before;
    const auto note = [&](Ticks) {
        for (const auto& [button, name] : buttonNames) {
            if (const bool isDown = position.held.holds(button); isDown != before.holds(button))
                script.inputs.push_back({timeOf(position.state.tick - 1), button, isDown});
        }
        before = position.held;
        return true;
    };
    for (const Manoeuvre& manoeuvre : manoeuvres)
        perform(position, level, manoeuvre, note);
    script.end = position.state.tick;
    return script;
}

} // namespace tricade::knight
