#include "games/knight/bots/timing.h"

#include <numbers>

namespace tricade::knight {
namespace {

constexpr Ticks leadsApart = 5;
constexpr int fumblesTried = 8;

/// About normal, and never beyond three deviations.
Ticks errorOf(double millis, Random& random) {
    const double deviations = 2 * (random.fraction() + random.fraction() + random.fraction() - 1.5);
    return ticksIn(deviations * millis / 1000);
}

} // namespace

Manoeuvre fumbled(const Manoeuvre& manoeuvre, double errorMillis, Random& random) {
    if (manoeuvre.lead == 0)
        return manoeuvre;
    // What follows the first press is timed from it, with an error of its own.
    Manoeuvre played = manoeuvre.withLead(manoeuvre.lead + errorOf(errorMillis, random));
    bool isFirst = true;
    for (Press& press : played.presses) {
        const bool isTheLead = press.from == played.lead && press.button != Button::Left &&
                               press.button != Button::Right && std::exchange(isFirst, false);
        const Ticks error = press.from < played.lead || isTheLead ? 0 : errorOf(errorMillis, random);
        press.from = std::max(0, press.from + error);
        if (press.until == Press::toTheEnd || press.until < played.lead)
            continue;
        const bool isTap = press.button == Button::Attack || press.button == Button::Dash;
        press.until = std::max(press.from + 2, press.until + (isTap ? error : errorOf(errorMillis, random)));
    }
    // A finger comes up before it goes down again.
    for (Press& press : played.presses) {
        for (const Press& later : played.presses) {
            if (&later > &press && later.button == press.button)
                press.until = std::min(press.until, later.from - 1);
        }
    }
    return played;
}

bool Timing::works(const Position& from, const Manoeuvre& manoeuvre, Ticks left) const {
    return m_imagination.imagine(from, manoeuvre, m_route).left.value_or(left) <= left - leastGain;
}

std::optional<Plan> Timing::tune(const Position& from, const Manoeuvre& shape, Ticks left) const {
    const auto worksAt = [&](Ticks lead) { return works(from, shape.withLead(lead), left); };
    const Footing footing = footingOf(from.state, m_imagination.level());
    // Off the ground the lead is no choice: she is already on her way.
    const Ticks latest = footing == Footing::Bounce ? Repertoire::stride : longestLead;
    Ticks first = 0;
    Ticks last = -1;
    for (Ticks lead = 1, start = 1; lead <= latest; lead += leadsApart) {
        if (!worksAt(lead))
            start = lead + leadsApart;
        else if (lead - start > last - first)
            std::tie(first, last) = std::pair(start, lead);
    }
    if (last < 0)
        return std::nullopt;
    for (const Ticks stop = std::max(1, first - leadsApart + 1); first > stop && worksAt(first - 1);)
        --first;
    for (const Ticks stop = last + leadsApart - 1; last < stop && worksAt(last + 1);)
        ++last;

    Plan plan{shape.withLead(std::min((first + last) / 2, first + Repertoire::stride)), last - first + 1};
    const double deviations = toMillis(timeOf(plan.window)) / 2 / noviceErrorMillis;
    double success = std::erf(deviations / std::numbers::sqrt2);
    // The other presses have no window of their own, so they are tried with errors. To land a little short is
    // no harm.
    Random random;
    int made = 0;
    for (int fumble = 0; fumble < fumblesTried; ++fumble)
        made += works(from, fumbled(plan.manoeuvre, noviceErrorMillis, random).withLead(plan.manoeuvre.lead),
                      left + 3 * Repertoire::stride)
                    ? 1
                    : 0;
    success *= (made + 0.1) / (fumblesTried + 0.1);
    plan.risk = 1 - success;
    Position runUp = from;
    perform(runUp, m_imagination.level(), plan.manoeuvre,
            [&](Ticks tick) { return tick < plan.manoeuvre.lead; });
    plan.takeOff = runUp.state.knights[0].feet;
    return plan;
}

std::optional<Plan> Timing::recentred(const Position& from, Plan plan, Ticks left, bool mayWait) const {
    const Ticks wanted = std::min(plan.window * 3 / 4, Repertoire::stride * 5 / 4);
    Ticks first = plan.manoeuvre.lead;
    Ticks last = first;
    const auto isWide = [&] { return last - first + leadsApart >= wanted; };
    const Ticks half = wanted / 2;
    while (plan.manoeuvre.lead - first < half && first > leadsApart &&
           works(from, plan.manoeuvre.withLead(first - leadsApart), left))
        first -= leadsApart;
    while (!isWide() && works(from, plan.manoeuvre.withLead(last + leadsApart), left))
        last += leadsApart;
    while (!isWide() && first > leadsApart && works(from, plan.manoeuvre.withLead(first - leadsApart), left))
        first -= leadsApart;
    // One who cannot wait has no better moment to hope for.
    if (!isWide() && mayWait)
        return std::nullopt;
    plan.manoeuvre = plan.manoeuvre.withLead((first + last) / 2);
    return plan;
}

} // namespace tricade::knight
