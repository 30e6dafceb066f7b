#pragma once

#include "games/engine/controls/bindings.h"
#include "games/engine/player_settings.h"

#include <QSettings>

#include <map>
#include <memory>

namespace tricade {

/// What the user has chosen, kept from one start to the next. The window has the one instance, and hands it
/// to whatever needs it. For the GUI thread only.
class UserSettings {
public:
    /// Those of the user who is logged in. Nothing is read until it is asked for.
    UserSettings();
    ~UserSettings();
    Q_DISABLE_COPY_MOVE(UserSettings)

    /// What is set through it is written when it goes out of scope.
    QSettings stored() const;
    /// A stored percentage from `least` to `most`; 100 if there is none.
    int percent(const QString& key, int least, int most = 100) const;

    /// The reference stays valid and follows changes, so that a frame can read it for nothing.
    const PlayerSettings& player() const;
    void setPlayer(const PlayerSettings& changed);

    /// The user's keys for the scheme that the function gives. The reference stays valid.
    Bindings& bindings(ControlScheme (*scheme)());
    /// The layout that the user has chosen for the system. The reference stays valid.
    const KeyboardLayout& keyboard() const;

    enum class FileState { Sound, Damaged, Unusable };
    FileState inspectFile() const;

private:
    mutable std::optional<PlayerSettings> m_player;
    mutable std::unique_ptr<KeyboardLayout> m_keyboard;
    std::map<ControlScheme (*)(), Bindings> m_bindings;
};

} // namespace tricade
