#include "games/knight/solver/repertoire.h"

namespace tricade::knight {
namespace {

using Entries = std::array<std::vector<Repertoire::Entry>, Repertoire::tiers>;

/// The search changes buttons only this often, about as fast as a person can.
constexpr Ticks ticksOfAPress = 12;
constexpr Ticks usualLead = 10;

Manoeuvre holding(int way, std::initializer_list<Button> others, Ticks ticks, bool lands) {
    Manoeuvre manoeuvre{.ticks = ticks, .lands = lands};
    if (way != 0)
        manoeuvre.presses << Press{towards(way)};
    for (const Button button : others)
        manoeuvre.presses << Press{button};
    return manoeuvre;
}

bool hasUseForSword(const Level& level) {
    return !level.species.empty() || level.has(ThingKind::Breakable) || !level.switches.empty() ||
           level.offered().has(Ability::DownThrust);
}

/// Lists the flights that begin from one footing. Times count from the take-off.
class FlightLister {
public:
    FlightLister(Entries& entries, const Level& level, Footing from)
        : m_entries(entries), m_from(from),
          m_lead(from == Footing::Bounce || from == Footing::None ? 1 : usualLead),
          m_hasLadders(level.terrain.mayHave(Ground::Ladder)) {
        const Tuning tuning = tuningOf(level);
        m_top = static_cast<Ticks>(tuning.jump / tuning.risingGravity);
    }

    void list(int way) {
        add(1, flight(way));
        if (way != 0)
            listSteered(way);
        listDoubled(way);
        listAimed(way);
        for (const Ticks at : {m_top, m_top * 4 / 3, m_top * 5 / 3, m_top * 2}) {
            for (const Ticks steered : {Press::toTheEnd, at, at / 2}) {
                if (way != 0 || steered == at)
                    add(2,
                        flight(way, steered)
                            .with({Button::Down, m_lead + at - 10, m_lead + at + 16})
                            .with(tap(Button::Attack, m_lead + at)),
                        {Ability::DownThrust});
            }
        }
    }

private:
    bool isThrown() const { return m_from == Footing::Bounce || m_from == Footing::None; }

    Manoeuvre flight(int way, Ticks steered = Press::toTheEnd, std::optional<Ticks> held = {}) const {
        Manoeuvre manoeuvre{.ticks = m_lead + ticksOfAPress, .lead = m_lead};
        if (way != 0)
            manoeuvre.presses << Press{towards(way), m_from == Footing::Ladder ? m_lead : 0,
                                       steered == Press::toTheEnd ? steered : m_lead + steered};
        if (!isThrown())
            manoeuvre.presses << Press{Button::Jump, m_lead, m_lead + held.value_or(m_top + ticksOfAPress)};
        return manoeuvre;
    }

    void add(int tier, Manoeuvre manoeuvre, Abilities needs = {}) {
        m_entries[tier].push_back({std::move(manoeuvre), m_from, needs});
    }

    void listSteered(int way) {
        for (const Ticks steered : {m_top * 3 / 2, m_top, m_top / 2})
            add(1, flight(way, steered));
        // Straight up first, or round the lip of a ledge.
        for (const Ticks late : {0, m_top / 2, m_top})
            add(1, flight(0).with({towards(way), m_lead + late}));
        add(2, flight(-way, m_top / 3).with({towards(way), m_lead + m_top / 3}));
        if (!isThrown())
            add(1, flight(way, Press::toTheEnd, m_top / 3));
        add(1, flight(way).with(tap(Button::Attack, m_lead + m_top / 2)));
        add(2, flight(way).with(tap(Button::Attack, m_lead + m_top * 5 / 4)));
        for (const Ticks at : {m_top, m_top * 3 / 2, m_top * 2 / 3}) {
            for (const Ticks steered : {Press::toTheEnd, at + Repertoire::stride})
                add(2, flight(way, steered).with(tap(Button::Dash, m_lead + at)));
        }
        // Up takes over from the jump key, and catches any ladder that she comes down past.
        if (m_hasLadders)
            add(1, flight(way, Press::toTheEnd, m_top * 2 / 3).with({Button::Up, m_lead + m_top / 3}));
    }

    Manoeuvre doubled(int way, Ticks at, Ticks steered = Press::toTheEnd) const {
        return flight(way, steered, at - 6).with({Button::Jump, m_lead + at, m_lead + at + m_top});
    }

    void listDoubled(int way) {
        for (const Ticks at : {m_top, m_top * 7 / 4}) {
            add(2, doubled(way, at), {Ability::DoubleJump});
            if (way == 0)
                continue;
            add(2, doubled(way, at, at + m_top), {Ability::DoubleJump});
            add(2, doubled(0, at).with({towards(way), m_lead + at}), {Ability::DoubleJump});
            add(2, doubled(way, at).with(tap(Button::Dash, m_lead + at + m_top)), {Ability::DoubleJump});
        }
    }

    void listAimed(int way) {
        const auto aimedUp = [&](const Manoeuvre& before, Ticks at) {
            return before.with({Button::Up, m_lead + at - ticksOfAPress, m_lead + at + ticksOfAPress})
                .with(tap(Button::Dash, m_lead + at));
        };
        for (const auto& [before, at, needs] :
             {std::tuple(flight(way), m_top, Abilities{Ability::EightWayDash}),
              std::tuple(flight(way), m_top * 3 / 2, Abilities{Ability::EightWayDash}),
              std::tuple(doubled(way, m_top), 2 * m_top,
                         Abilities{Ability::EightWayDash, Ability::DoubleJump})})
            add(2, aimedUp(before, at), needs);
        if (way == 0)
            return;
        const Press after{towards(way), m_lead + m_top + ticksOfAPress};
        add(2, aimedUp(flight(0), m_top).with(after), {Ability::EightWayDash});
        add(2, aimedUp(doubled(0, m_top), 2 * m_top).with({after.button, after.from + m_top}),
            {Ability::EightWayDash, Ability::DoubleJump});
    }

    Entries& m_entries;
    Footing m_from;
    Ticks m_lead;
    bool m_hasLadders;
    /// How long a full jump rises.
    Ticks m_top = 0;
};

void listSteps(Entries& entries, const Level& level) {
    constexpr Ticks stride = Repertoire::stride;
    for (const int way : {1, -1}) {
        entries[0].push_back({walk(way)});
        entries[1].push_back({shuffle(way), Footing::Ground});
        entries[1].push_back({strike(way, usualLead)});
        // Off an edge, and straight down.
        entries[1].push_back(
            {{.presses = {{towards(way), 0, stride}}, .ticks = stride + 6, .lead = stride}, Footing::Ground});
        entries[2].push_back({{.presses = {{towards(way)}, tap(Button::Dash, usualLead)},
                               .ticks = usualLead + stride,
                               .lead = usualLead}});
    }
    if (level.terrain.mayHave(Ground::Ladder)) {
        for (const Button button : {Button::Up, Button::Down}) {
            entries[0].push_back({holding(0, {button}, stride, true), Footing::Ladder});
            entries[1].push_back({holding(0, {button}, stride, true), Footing::Ground});
        }
    }
    for (const int way : {1, -1, 0}) {
        for (const Button button : {Button::Jump, Button::Down})
            entries[0].push_back({holding(way, {button}, stride, true), Footing::Afloat});
    }
    entries[1].push_back({walk(0)});
    entries[1].push_back({{.presses = {{Button::Down, 0, stride}, tap(Button::Jump, usualLead)},
                           .ticks = stride,
                           .lead = usualLead},
                          Footing::Ground});
    entries[2].push_back({holding(0, {Button::Down}, 2 * stride, true), Footing::Ground});
    entries[2].push_back({walk(0, 4 * stride), Footing::Ground});
    // A platform's lap may be long, and she may come at any moment of it.
    for (const int strides : {3, 8, 14, 22})
        entries[1].insert(entries[1].begin(), {walk(0, strides * stride), Footing::Ground, {}, true});
}

} // namespace

Press tap(Button button, Ticks at) {
    return {button, at, at + ticksOfAPress / 2};
}

Manoeuvre walk(int way, Ticks ticks) {
    return holding(way, {}, ticks, true);
}

Manoeuvre shuffle(int way) {
    return {.presses = {{towards(way), 0, Repertoire::stride / 3}}, .ticks = Repertoire::stride * 2 / 3};
}

Manoeuvre jump(int way, Ticks lead) {
    Manoeuvre manoeuvre =
        walk(way, lead + ticksOfAPress).with({Button::Jump, lead, lead + ticksPerSecond / 2});
    manoeuvre.lead = lead;
    return manoeuvre;
}

Manoeuvre strike(int way, Ticks lead) {
    // She turns to it without walking into it.
    return {.presses = {{towards(way), 0, 1}, tap(Button::Attack, lead)},
            .ticks = lead + lastCuttingTick,
            .lead = lead};
}

Repertoire::Repertoire(std::array<std::vector<Entry>, tiers> entries, const Level& level, const Bans& bans)
    : m_level(&level), m_entries(std::move(entries)) {
    Abilities usable;
    for (const auto& [ability, name] : grantedAbilityNames) {
        if (level.offered().has(ability) && !bans.has(ability))
            usable.add(ability);
    }
    QList<Button> unpressed = bans.buttons;
    if (bans.has(Ability::Sword) || !hasUseForSword(level))
        unpressed << Button::Attack;
    if (bans.has(Ability::Dash))
        unpressed << Button::Dash;
    for (std::vector<Entry>& tier : m_entries) {
        std::erase_if(tier, [&](const Entry& entry) {
            return !usable.hasAllOf(entry.needs) ||
                   std::ranges::any_of(unpressed, [&](Button button) { return entry.manoeuvre.has(button); });
        });
    }
}

bool Repertoire::suits(const Entry& entry, const State& state, Footing footing) const {
    const Length x = state.knights[0].feet.x;
    const auto blinks = [this](int solid) { return m_level->things[solid].blinks; };
    return entry.from.value_or(footing) == footing && state.granted.hasAllOf(entry.needs) &&
           (!entry.isForPlatforms || !m_level->platforms.at(x).empty() ||
            std::ranges::any_of(m_level->solids.at(x), blinks));
}

Repertoire Repertoire::ofButtons(const Level& level, const Bans& bans) {
    std::vector<Entry> entries;
    const auto add = [&](int way, std::initializer_list<Button> others, Abilities needs = {}) {
        entries.push_back({holding(way, others, ticksOfAPress, false), std::nullopt, needs});
    };
    for (const int way : {1, -1, 0}) {
        add(way, {});
        add(way, {Button::Jump});
        if (way != 0)
            add(way, {Button::Dash});
        add(way, {Button::Attack});
        add(way, {Button::Down, Button::Attack}, {Ability::DownThrust});
        add(way, {Button::Up, Button::Dash}, {Ability::EightWayDash});
        add(way, {Button::Down, Button::Dash}, {Ability::EightWayDash});
    }
    add(0, {Button::Up});
    add(0, {Button::Down});
    add(0, {Button::Down, Button::Jump});
    return {{std::move(entries)}, level, bans};
}

Repertoire Repertoire::ofJumps(const Level& level, const Bans& bans) {
    Entries entries;
    for (const Footing from :
         {Footing::Ground, Footing::Ladder, Footing::Wall, Footing::Afloat, Footing::Bounce, Footing::None}) {
        FlightLister lister(entries, level, from);
        for (const int way : {1, -1, 0})
            lister.list(way);
    }
    listSteps(entries, level);
    return {std::move(entries), level, bans};
}

} // namespace tricade::knight
