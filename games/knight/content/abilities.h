#pragma once

#include "games/core/enum_names.h"

#include <cstdint>
#include <optional>

namespace tricade::knight {

/// She always has the first two. The rest are granted by a level or by a pick-up.
enum class Ability { Sword, Dash, WallJump, DownThrust, EightWayDash, DoubleJump };
inline constexpr EnumNames<Ability, 6> abilityNames{{{Ability::Sword, "attack"},
                                                     {Ability::Dash, "dash"},
                                                     {Ability::WallJump, "wall-jump"},
                                                     {Ability::DownThrust, "down-thrust"},
                                                     {Ability::EightWayDash, "eight-way-dash"},
                                                     {Ability::DoubleJump, "double-jump"}}};
inline constexpr EnumNames<Ability, 4> grantedAbilityNames{
    {abilityNames[2], abilityNames[3], abilityNames[4], abilityNames[5]}};

QString labelOf(Ability ability);

class Abilities {
public:
    constexpr Abilities() = default;
    constexpr Abilities(std::initializer_list<Ability> abilities) {
        for (const Ability ability : abilities)
            add(ability);
    }

    constexpr bool has(Ability ability) const { return (m_bits & bit(ability)) != 0; }
    constexpr bool hasAnyOf(Abilities others) const { return (m_bits & others.m_bits) != 0; }
    constexpr bool hasAllOf(Abilities others) const { return (m_bits & others.m_bits) == others.m_bits; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr void add(Ability ability) { m_bits |= bit(ability); }

    constexpr void addAll(Abilities others) { m_bits |= others.m_bits; }
    constexpr std::uint8_t bits() const { return m_bits; }

    auto operator<=>(const Abilities&) const = default;

private:
    static constexpr std::uint8_t bit(Ability ability) { return 1U << static_cast<unsigned>(ability); }

    std::uint8_t m_bits = 0;
};

/// As files spell them, with commas between.
QString namesOf(Abilities granted);
/// Nothing if a name is not that of a move which can be granted.
std::optional<Abilities> grantedAbilitiesNamed(const QString& names);

} // namespace tricade::knight
