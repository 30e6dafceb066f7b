#include "app/settings/controls_page.h"

#include "app/common/pads.h"
#include "games/engine/controls/keyboard_layout.h"
#include "games/engine/controls/press_dialog.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/user_settings.h"

#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade {

ControlsPage::ControlsPage(const std::vector<GameModule>& games, UserSettings& settings, Pads& pads,
                           const QString& firstGameId)
    : m_pads(pads), m_screenKeys(&screenBindings(settings)), m_menuButtons(&menuBindings(settings)),
      m_chooser(new QComboBox), m_padChooser(new QComboBox), m_setUp(new QPushButton(tr("Set Up…"))),
      m_noPadNote(plainLabel(tr("No pad is plugged in. You can plug one in now."))),
      m_table(new BindingTable({tr("Control"), tr("Keys"), tr("Pad")})),
      m_sharingNote(plainLabel(tr("A lone player can use the keys of both players. If a key is listed "
                                  "twice, it acts as part of the set of keys that you were just using."))) {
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

    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(m_chooser);
    top->addLayout(createPadRow(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_sharingNote);
    layout->addWidget(m_table);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &ControlsPage::refresh);
    connect(&pads, &Pads::changed, this, &ControlsPage::listPads);
    connect(&settings.keyboard(), &KeyboardLayout::changed, this, &ControlsPage::refresh);
    connect(m_table, &BindingTable::changeRequested, this, &ControlsPage::change);
    connect(m_table, &BindingTable::defaultsRequested, this, [this] {
        currentSet().bindings->restoreDefaults();
        refresh();
    });
    listPads();
}

QLayout* ControlsPage::createPadRow() {
    m_noPadNote->setProperty("dim", true);
    m_noPadNote->setWordWrap(true);
    m_padChooser->setObjectName("pad");
    m_padChooser->setAccessibleName(tr("Pad"));
    // A device's name can be of any length.
    m_padChooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_setUp->setObjectName("setUpPad");
    m_setUp->setAccessibleDescription(tr("Step on each arrow of this pad"));
    m_setUp->setAutoDefault(false);
    connect(m_padChooser, &QComboBox::currentIndexChanged, this, &ControlsPage::refresh);
    connect(m_setUp, &QPushButton::clicked, this,
            [this] { m_pads.setUp(m_padChooser->currentData().toInt(), window()); });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_noPadNote, 1);
    row->addWidget(m_padChooser, 1);
    row->addWidget(m_setUp);
    return row;
}

void ControlsPage::listPads() {
    const QVariant chosen = m_padChooser->currentData();
    const QSignalBlocker blocker(m_padChooser);
    m_padChooser->clear();
    for (const PadInfo& pad : m_pads.plugged())
        m_padChooser->addItem(Pads::titleOf(pad), pad.index);
    m_padChooser->setCurrentIndex(std::max(0, m_padChooser->findData(chosen)));
    const bool hasPads = m_padChooser->count() > 0;
    m_noPadNote->setVisible(!hasPads);
    m_padChooser->setVisible(hasPads);
    m_setUp->setVisible(hasPads);
    refresh();
}

PadModel ControlsPage::currentModel() const {
    const std::vector<PadInfo> pads = m_pads.plugged();
    const auto pad = std::ranges::find(pads, m_padChooser->currentData().toInt(), &PadInfo::index);
    return pad == pads.end() ? PadModel() : pad->model;
}

int ControlsPage::playerOfPad(const Set& set) const {
    return m_padChooser->count() > 0 ? m_padChooser->currentData().toInt() % set.bindings->playerCount()
                                     : set.player;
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
                     bindings->buttonNames(control, playerOfPad(currentSet()), currentModel())});
    m_table->setRows(rows);
    m_sharingNote->setVisible(bindings->alone() == Bindings::Alone::UsesAllKeys);
}

/// A game's controls and those of every game do not take keys from each other, so this lists the controls on
/// the other side that have the pressed key too.
QStringList ControlsPage::clashesOf(const KeyInput& press) const {
    const Bindings* changed = currentSet().bindings;
    QStringList clashes;
    for (int index = 0; const auto& [bindings, player] : m_sets) {
        const QString setName = m_chooser->itemText(index++);
        const bool isOtherSide = (changed == m_screenKeys) != (bindings == m_screenKeys);
        const bool involvesMenus = changed == m_menuButtons || bindings == m_menuButtons;
        const bool isOtherPlayersPad = press.pad && player != press.pad->index % bindings->playerCount();
        if (!isOtherSide || involvesMenus || isOtherPlayersPad)
            continue;
        for (int control = 0; control < std::ssize(bindings->controls()); ++control) {
            const std::vector<Trigger> bound = press.pad
                                                   ? bindings->buttons(control, player, press.pad->model)
                                                   : bindings->keys(control, player);
            if (std::ranges::count(bound, press.trigger()) > 0)
                clashes << setName + " · " + bindings->controls()[control].label;
        }
    }
    return clashes;
}

void ControlsPage::change(int control, BindingTable::Change change) {
    if (change == BindingTable::Change::Clear)
        return clear(control);
    const auto& [bindings, player] = currentSet();
    const auto press = askForPress(this, bindings->controls()[control].label,
                                   bindings == m_menuButtons ? Wanted::ButtonOnly : Wanted::KeyOrButton);
    if (!press)
        return;
    const std::optional<PadPress>& pad = press->pad;
    if (pad)
        m_padChooser->setCurrentIndex(std::max(0, m_padChooser->findData(pad->index)));
    const int owner = pad ? pad->index % bindings->playerCount() : player;
    std::vector<Trigger> triggers =
        pad ? bindings->buttons(control, owner, pad->model) : bindings->triggers(control, owner);
    // A new key leaves the pad's buttons alone, and the other way round.
    std::erase_if(triggers, [&, pressed = press->trigger()](const Trigger& old) {
        return old == pressed || (change == BindingTable::Change::Replace && isKey(old) == isKey(pressed));
    });
    triggers.push_back(press->trigger());
    const QStringList taken = pad ? bindings->bindPad(control, owner, pad->model, triggers)
                                  : bindings->bind(control, owner, triggers);
    refresh();
    m_table->showConflicts(taken, clashesOf(*press));
}

/// Clears only what the row shows: this player's keys, and the chosen pad's buttons.
void ControlsPage::clear(int control) {
    const auto& [bindings, player] = currentSet();
    if (const PadModel model = currentModel(); model.isNull()) {
        bindings->bind(control, player, {});
    } else {
        bindings->bind(control, player, bindings->buttons(control, player));
        bindings->bindPad(control, playerOfPad(currentSet()), model, {});
    }
    refresh();
}

} // namespace tricade
