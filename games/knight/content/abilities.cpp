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

} // namespace tricade::knight
