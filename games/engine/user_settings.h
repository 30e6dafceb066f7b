#pragma once

#include <QSettings>

namespace tricade {

/// What the user has chosen, kept from one start to the next. The window has the one instance, and hands it
/// to whatever needs it.
class UserSettings {
public:
    /// Those of the user who is logged in.
    UserSettings() = default;
    UserSettings(const UserSettings&) = delete;
    UserSettings& operator=(const UserSettings&) = delete;

    /// What is set through it is written when it goes out of scope.
    QSettings stored() const;
};

} // namespace tricade
