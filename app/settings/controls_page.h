#pragma once

#include "games/engine/controls/binding_table.h"
#include "games/engine/controls/bindings.h"
#include "games/engine/game_module.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace tricade {

class Pads;

/// The keys and pad buttons of each game and player, and of each model of pad.
class ControlsPage : public QWidget {
    Q_OBJECT
public:
    ControlsPage(const std::vector<GameModule>& games, UserSettings& settings, Pads& pads,
                 const QString& firstGameId);

private:
    struct Set {
        Bindings* bindings;
        int player;
    };

    void addSets(const QString& title, Bindings& bindings);
    const Set& currentSet() const;
    QLayout* createPadRow();
    void listPads();
    /// Null if none is plugged in.
    PadModel currentModel() const;
    /// Whose buttons the chosen pad has while it has none of its own.
    int playerOfPad(const Set& set) const;
    QStringList clashesOf(const KeyInput& press) const;
    void refresh();
    void change(int control, BindingTable::Change change);
    void clear(int control);

    Pads& m_pads;
    Bindings* m_screenKeys;
    Bindings* m_menuButtons;
    std::vector<Set> m_sets;
    QComboBox* m_chooser;
    QComboBox* m_padChooser;
    QPushButton* m_setUp;
    QLabel* m_noPadNote;
    BindingTable* m_table;
    QLabel* m_sharingNote;
};

} // namespace tricade
