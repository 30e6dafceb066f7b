#pragma once

#include "games/engine/input.h"

#include <QVarLengthArray>

#include <map>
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
/// A model of pad has its player's buttons until it is given its own, which it keeps whoever plays it.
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

    /// More than one only if the defaults give a key two meanings. `playing` is how many players there are.
    Matches matches(const KeyInput& input, int playing = 1) const;
    std::optional<Match> match(const KeyInput& input, int playing = 1) const;

    /// The player's keys, and the buttons of pads that have none of their own.
    const std::vector<Trigger>& triggers(int control, int player = 0) const {
        return m_bound[control][player];
    }
    std::vector<Trigger> keys(int control, int player = 0) const;
    std::vector<Trigger> buttons(int control, int player = 0, PadModel model = {}) const;

    /// A key has the letter of the layout in use.
    QString nameOf(const Trigger& trigger) const;
    /// "Space, X", for tutorials; empty if it has no key.
    QString keyNames(int control, int player = 0) const;
    QString firstKeyName(int control, int player = 0) const;
    QString buttonNames(int control, int player = 0, PadModel model = {}) const;

    /// A trigger that is new to this control is taken from any other that has it. Gives the labels of those.
    QStringList bind(int control, int player, const std::vector<Trigger>& triggers);
    /// The same for one model of pad, whose other controls stay as they are for that player.
    QStringList bindPad(int control, int player, PadModel model, const std::vector<Trigger>& buttons);
    /// For a pad that has been set up. Its arrows, Start and Select go back to their usual controls, and
    /// nothing else works as an arrow, since a mat's corners are easily trodden on.
    void fitToMat(PadModel model, int player);
    void restoreDefaults();

    /// By control, then player.
    using Table = std::vector<std::vector<std::vector<Trigger>>>;
    const Table& table() const { return m_bound; }
    /// Unlike bind(), it leaves a trigger with every control that has it.
    void setTable(const Table& table);

private:
    void load();
    const std::vector<Trigger>& boundOnPad(int control, int player, PadModel model) const;
    Matches matchesOf(const Trigger& trigger, const std::optional<PadPress>& pad, int playing) const;
    QStringList namesOf(const std::vector<Trigger>& triggers) const;
    void setOnPad(int control, PadModel model, const std::vector<Trigger>& buttons);
    /// `owner` is a player's number, or a pad's model.
    void store(int control, const QString& owner, const std::vector<Trigger>& triggers) const;

    const UserSettings& m_settings;
    QString m_id;
    std::vector<Control> m_controls;
    Alone m_alone;
    Table m_bound;
    /// By model and control.
    std::map<std::pair<PadModel, int>, std::vector<Trigger>> m_boundOnPads;
};

} // namespace tricade
