#pragma once

#include "games/engine/controls/binding_table.h"
#include "games/engine/controls/bindings.h"
#include "games/engine/game_module.h"

class QComboBox;
class QLabel;

namespace tricade {

class Pads;

/// The keys and pad buttons of each game and player.
class ControlsPage : public QWidget {
    Q_OBJECT
public:
    ControlsPage(const std::vector<GameModule>& games, UserSettings& settings, const Pads& pads,
                 const QString& firstGameId);

private:
    struct Set {
        Bindings* bindings;
        int player;
    };

    void addSets(const QString& title, Bindings& bindings);
    const Set& currentSet() const;
    QStringList clashesOf(const KeyInput& press) const;
    void refresh();
    void change(int control, BindingTable::Change change);

    Bindings* m_screenKeys;
    Bindings* m_menuButtons;
    std::vector<Set> m_sets;
    QComboBox* m_chooser;
    BindingTable* m_table;
    QLabel* m_sharingNote;
};

} // namespace tricade
