#pragma once

#include "games/engine/controls/binding_table.h"
#include "games/engine/controls/bindings.h"

class QComboBox;

namespace tricade {

class Pads;

/// The keys and pad buttons of each game and player.
class ControlsPage : public QWidget {
    Q_OBJECT
public:
    explicit ControlsPage(const Pads& pads);

private:
    struct Set {
        Bindings* bindings;
        int player;
    };

    void addSets(const QString& title, Bindings& bindings);
    const Set& currentSet() const;
    void refresh();
    void change(int control, BindingTable::Change change);

    std::vector<Set> m_sets;
    QComboBox* m_chooser;
    BindingTable* m_table;
    QWidget* m_sharingNote;
};

} // namespace tricade
