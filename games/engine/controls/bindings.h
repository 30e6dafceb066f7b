#pragma once

#include "games/engine/input.h"

#include <QVarLengthArray>

#include <vector>

namespace tricade {

class UserSettings;

/// One thing a player can do.
struct Control {
    /// Not translated: the settings keep it under this.
    QString id;
    QString label;
    /// A list for each player.
    std::vector<std::vector<Trigger>> defaults;
};

/// The controls of a game, or of the menus, as they are until the user changes them.
struct ControlScheme {
    enum class Alone { UsesFirstKeys, UsesAllKeys };

    /// Not translated: the settings keep it under this.
    QString id;
    std::vector<Control> controls;
    Alone alone = Alone::UsesFirstKeys;
};

/// Which keys and pad buttons work one game's controls. Changes go into the settings at once.
///
/// Pads are dealt to the players in the order they were plugged in. A lone player can use any of them.
class Bindings {
public:
    using Alone = ControlScheme::Alone;

    struct Match {
        /// An index into controls(), so list them in the order of the game's own enum.
        int control = 0;
        int player = 0;
        /// Which of that control's triggers it was.
        int rank = 0;
    };
    using Matches = QVarLengthArray<Match, 2>;

    /// UserSettings::bindings() keeps the ones that are in use.
    Bindings(const UserSettings& settings, ControlScheme scheme);

    const std::vector<Control>& controls() const { return m_controls; }
    Alone alone() const { return m_alone; }
    int playerCount() const { return static_cast<int>(m_controls.front().defaults.size()); }

    /// More than one only if the defaults give a key two meanings.
    Matches matches(const KeyInput& input, int playing = 1) const;
    std::optional<Match> match(const KeyInput& input, int playing = 1) const;

    const std::vector<Trigger>& triggers(int control, int player = 0) const {
        return m_bound[control][player];
    }
    /// "Space, X", for tutorials; empty if it has no key.
    QString keyNames(int control, int player = 0) const;
    QString firstKeyName(int control, int player = 0) const;
    QString buttonNames(int control, int player = 0) const;

    /// A trigger that is new to this control is taken from any other that has it. Gives the labels of those.
    QStringList bind(int control, int player, const std::vector<Trigger>& triggers);
    void restoreDefaults();

private:
    QString settingOf(int control, int player) const;
    void store(int control, int player) const;

    const UserSettings& m_settings;
    QString m_id;
    std::vector<Control> m_controls;
    Alone m_alone;
    /// By control, then player.
    std::vector<std::vector<std::vector<Trigger>>> m_bound;
};

} // namespace tricade
