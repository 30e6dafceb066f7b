#include "games/engine/user_settings.h"

namespace tricade {

QSettings UserSettings::stored() const {
    return QSettings();
}

} // namespace tricade
