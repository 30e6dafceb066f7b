#include "app/settings/controls_page.h"

#include "app/window/pads.h"
#include "games/engine/controls/press_dialog.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/plain_text.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace tricade {

ControlsPage::ControlsPage(const std::vector<GameModule>& games, UserSettings& settings, const Pads& pads,
                           const QString& firstGameId)
    : m_screenKeys(&screenBindings(settings)), m_menuButtons(&menuBindings(settings)),
      m_chooser(new QComboBox), m_table(new BindingTable({tr("Control"), tr("Keys"), tr("Pad")})),
      m_sharingNote(plainLabel(tr("A lone player can use the keys of both players. A key that is listed "
                                  "twice goes with the keys pressed before it."))) {
    m_sharingNote->setProperty("dim", true);
    m_sharingNote->setWordWrap(true);
    m_chooser->setObjectName("controlSet");
    m_chooser->setAccessibleName(tr("Game and player"));
    for (const GameModule& game : games) {
        const int first = m_chooser->count();
        addSets(game.title, game.bindings(settings));
        if (game.id == firstGameId)
            m_chooser->setCurrentIndex(first);
    }
    addSets(tr("Every game"), *m_screenKeys);
    addSets(tr("Menus, with a pad"), *m_menuButtons);

    QLabel* plugged = plainLabel({});
    plugged->setProperty("dim", true);
    plugged->setWordWrap(true);
    const auto showPads = [plugged, &pads] {
        plugged->setText(pads.names().isEmpty() ? tr("No pad is plugged in. One can be at any time.")
                                                : pads.names().join("   "));
    };
    showPads();
    connect(&pads, &Pads::changed, plugged, showPads);

    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(m_chooser);
    top->addWidget(plugged, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_sharingNote);
    layout->addWidget(m_table);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &ControlsPage::refresh);
    connect(m_table, &BindingTable::changeRequested, this, &ControlsPage::change);
    connect(m_table, &BindingTable::defaultsRequested, this, [this] {
        currentSet().bindings->restoreDefaults();
        refresh();
    });
    refresh();
}

void ControlsPage::addSets(const QString& title, Bindings& bindings) {
    for (int player = 0; player < bindings.playerCount(); ++player) {
        m_sets.push_back({&bindings, player});
        m_chooser->addItem(bindings.playerCount() == 1 ? title
                                                       : title + " · " + tr("Player %1").arg(player + 1));
    }
}

const ControlsPage::Set& ControlsPage::currentSet() const {
    return m_sets[m_chooser->currentIndex()];
}

void ControlsPage::refresh() {
    const auto& [bindings, player] = currentSet();
    QList<QStringList> rows;
    for (int control = 0; control < std::ssize(bindings->controls()); ++control)
        rows.append({bindings->controls()[control].label, bindings->keyNames(control, player),
                     bindings->buttonNames(control, player)});
    m_table->setRows(rows);
    m_sharingNote->setVisible(bindings->alone() == Bindings::Alone::UsesAllKeys);
}

/// What every game shares is not taken from all of them for the sake of one, nor the other way round.
QStringList ControlsPage::clashesOf(const KeyInput& press) const {
    const Bindings* changed = currentSet().bindings;
    QStringList clashes;
    for (int index = 0; const auto& [bindings, player] : m_sets) {
        const QString setName = m_chooser->itemText(index++);
        if ((changed == m_screenKeys) == (bindings == m_screenKeys) || changed == m_menuButtons ||
            bindings == m_menuButtons)
            continue;
        for (int control = 0; control < std::ssize(bindings->controls()); ++control) {
            if (std::ranges::count(bindings->triggers(control, player), press.trigger()) > 0)
                clashes << setName + " · " + bindings->controls()[control].label;
        }
    }
    return clashes;
}

void ControlsPage::change(int control, BindingTable::Change change) {
    const auto& [bindings, player] = currentSet();
    std::vector<Trigger> triggers;
    QStringList clashes;
    if (change != BindingTable::Change::Clear) {
        const auto press = askForPress(this, bindings->controls()[control].label,
                                       bindings == m_menuButtons ? Wanted::ButtonOnly : Wanted::KeyOrButton);
        if (!press)
            return;
        triggers = bindings->triggers(control, player);
        // A new key leaves the pad's buttons alone, and the other way round.
        std::erase_if(triggers, [&, pressed = press->trigger()](const Trigger& old) {
            return old == pressed ||
                   (change == BindingTable::Change::Replace && old.index() == pressed.index());
        });
        triggers.push_back(press->trigger());
        clashes = clashesOf(*press);
    }
    const QStringList taken = bindings->bind(control, player, triggers);
    refresh();
    m_table->showConflicts(taken, clashes);
}

} // namespace tricade
