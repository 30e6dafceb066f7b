#include "editors/common/shortcuts.h"

#include "editors/common/command_list.h"
#include "games/core/tr.h"
#include "games/engine/controls/binding_table.h"
#include "games/engine/controls/press_dialog.h"
#include "games/engine/look/language.h"
#include "games/engine/user_settings.h"

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

namespace tricade {
namespace {

using Keys = QList<QKeySequence>;

/// A child of its action.
class StoredShortcut : public QObject {
public:
    StoredShortcut(UserSettings& settings, const QString& owner, QAction* action)
        : QObject(action), m_settings(settings), m_action(action), m_defaults(action->shortcuts()) {
        // The default key names a command in every language, and however its text changes.
        const QString name =
            m_defaults.isEmpty() ? untranslated(action->text()).remove('&') : m_defaults.first().toString();
        m_setting = "shortcuts/" + owner + '/' + QUrl::toPercentEncoding(name);
        all().append(this);
        if (const QSettings stored = settings.stored(); stored.contains(m_setting))
            show(QKeySequence::listFromString(stored.value(m_setting).toString()));
    }
    ~StoredShortcut() override { all().removeOne(this); }

    static StoredShortcut* of(const QAction* action) {
        const auto found = std::ranges::find(all(), action, &StoredShortcut::m_action);
        return found == all().end() ? nullptr : *found;
    }

    const Keys& defaults() const { return m_defaults; }

    void set(const Keys& keys) {
        if (keys == m_defaults)
            m_settings.stored().remove(m_setting);
        else
            m_settings.stored().setValue(m_setting, QKeySequence::listToString(keys));
        for (StoredShortcut* twin : std::as_const(all())) {
            if (twin->m_setting == m_setting)
                twin->show(keys);
        }
    }

private:
    static QList<StoredShortcut*>& all() {
        static QList<StoredShortcut*> live;
        return live;
    }

    void show(Keys keys) {
        keys.removeAll(QKeySequence());
        const auto inBrackets = [this] {
            const QString key = m_action->shortcut().toString(QKeySequence::NativeText);
            return key.isEmpty() ? key : " (" + key + ')';
        };
        const QString before = inBrackets();
        m_action->setShortcuts(keys);
        if (!before.isEmpty() && m_action->toolTip().contains(before))
            m_action->setToolTip(m_action->toolTip().replace(before, inBrackets()));
    }

    UserSettings& m_settings;
    QAction* m_action;
    Keys m_defaults;
    QString m_setting;
};

class ShortcutDialog : public QDialog {
public:
    explicit ShortcutDialog(QMenuBar& menuBar)
        : QDialog(menuBar.window()), m_commands(listCommands(menuBar.actions())) {
        std::erase_if(m_commands,
                      [](const ListedCommand& command) { return !StoredShortcut::of(command.action); });
        setWindowTitle(Tr::tr("Shortcuts"));
        resize(640, 460);
        auto* search = new QLineEdit;
        search->setPlaceholderText(Tr::tr("Type part of a command's name"));
        search->setAccessibleName(search->placeholderText());
        auto* close = new QPushButton(Tr::tr("Close"));
        close->setAutoDefault(false);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search);
        layout->addWidget(m_table);
        layout->addWidget(close, 0, Qt::AlignRight);
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        connect(search, &QLineEdit::textChanged, m_table, &BindingTable::filter);
        connect(
            search, &QLineEdit::returnPressed, m_table,
            [this] { m_table->request(BindingTable::Change::Replace); }, Qt::QueuedConnection);
        connect(m_table, &BindingTable::changeRequested, this, &ShortcutDialog::change);
        connect(m_table, &BindingTable::defaultsRequested, this, [this] {
            for (const ListedCommand& command : m_commands) {
                StoredShortcut* stored = StoredShortcut::of(command.action);
                stored->set(stored->defaults());
            }
            refresh();
        });
        refresh();
        search->setFocus();
    }

private:
    void refresh() {
        QList<QStringList> rows;
        for (const auto& [name, action] : m_commands)
            rows.append({name, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        m_table->setRows(rows);
    }

    void change(int row, BindingTable::Change change) {
        const auto& [name, action] = m_commands[row];
        Keys keys = change == BindingTable::Change::Add ? action->shortcuts() : Keys();
        QStringList taken;
        if (change != BindingTable::Change::Clear) {
            const auto press = askForPress(this, name, Wanted::Shortcut);
            if (!press)
                return;
            const QKeySequence key(QKeyCombination(press->modifiers, press->key));
            taken = takeFromOthers(key, action);
            keys.removeAll(key);
            keys << key;
        }
        StoredShortcut::of(action)->set(keys);
        refresh();
        m_table->showConflicts(taken);
    }

    QStringList takeFromOthers(const QKeySequence& key, const QAction* taker) {
        QStringList taken;
        for (const auto& [name, action] : m_commands) {
            if (Keys keys = action->shortcuts(); action != taker && keys.removeAll(key) > 0) {
                StoredShortcut::of(action)->set(keys);
                taken << name;
            }
        }
        return taken;
    }

    std::vector<ListedCommand> m_commands;
    BindingTable* m_table = new BindingTable({Tr::tr("Command"), Tr::tr("Shortcut")}, this);
};

} // namespace

void adoptShortcuts(UserSettings& settings, const QString& owner, const QList<QAction*>& actions) {
    for (const ListedCommand& command : listCommands(actions)) {
        if (!StoredShortcut::of(command.action))
            new StoredShortcut(settings, owner, command.action);
    }
}

void showShortcutDialog(QMenuBar& menuBar) {
    ShortcutDialog(menuBar).exec();
}

} // namespace tricade
