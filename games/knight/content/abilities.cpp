#include "games/knight/content/abilities.h"

#include "games/core/tr.h"

namespace tricade::knight {

QString labelOf(Ability ability) {
    switch (ability) {
    case Ability::Sword: return Tr::tr("Sword");
    case Ability::Dash: return Tr::tr("Dash");
    case Ability::WallJump: return Tr::tr("Wall jump");
    case Ability::DownThrust: return Tr::tr("Down-thrust");
    case Ability::EightWayDash: return Tr::tr("Eight-way dash");
    case Ability::DoubleJump: break;
    }
    return Tr::tr("Double jump");
}

QString namesOf(Abilities granted) {
    QStringList names;
    for (const auto& [ability, name] : grantedAbilityNames) {
        if (granted.has(ability))
            names << name;
    }
    return names.join(',');
}

std::optional<Abilities> grantedAbilitiesNamed(const QString& names) {
    Abilities named;
    for (const QString& name : names.split(',', Qt::SkipEmptyParts)) {
        const auto ability = fromName(grantedAbilityNames, name);
        if (!ability)
            return std::nullopt;
        named.add(*ability);
    }
    return named;
}

} // namespace tricade::knight
