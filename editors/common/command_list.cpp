#include "editors/common/command_list.h"

#include "games/core/tr.h"
#include "games/engine/look/theme.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tricade {
namespace {

void collectCommands(const QList<QAction*>& actions, const QString& prefix,
                     std::vector<ListedCommand>& commands) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        if (const QMenu* menu = action->menu())
            collectCommands(menu->actions(), prefix + commandName(*action) + " › ", commands);
        else
            commands.push_back({prefix + commandName(*action), action});
    }
}

class CommandDialog : public QDialog {
public:
    CommandDialog(const std::vector<ListedCommand>& commands, QWidget* parent) : QDialog(parent) {
        setWindowTitle(Tr::tr("Commands"));
        resize(520, 400);
        auto* search = new QLineEdit;
        search->setPlaceholderText(Tr::tr("Type part of a command's name"));
        search->setAccessibleName(search->placeholderText());
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        for (const auto& [name, action] : commands) {
            auto* item =
                new QTreeWidgetItem(m_list, {name, action->shortcut().toString(QKeySequence::NativeText)});
            item->setForeground(1, theme::amber);
        }
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search);
        layout->addWidget(m_list);
        connect(search, &QLineEdit::textChanged, this, &CommandDialog::filter);
        connect(search, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter({});
    }

    /// -1 if nothing matches.
    int chosen() const { return m_list->indexOfTopLevelItem(m_list->currentItem()); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QDialog::keyPressEvent(event);
            return;
        }
        const QTreeWidgetItem* current = m_list->currentItem();
        if (auto* next = event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current))
            m_list->setCurrentItem(next);
    }

private:
    void filter(const QString& text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* first = nullptr;
        for (QTreeWidgetItemIterator it(m_list); *it; ++it) {
            const bool matches = std::ranges::all_of(words, [&](const QString& word) {
                return (*it)->text(0).contains(word, Qt::CaseInsensitive);
            });
            (*it)->setHidden(!matches);
            if (matches && !first)
                first = *it;
        }
        m_list->setCurrentItem(first);
    }

    QTreeWidget* m_list = new QTreeWidget(this);
};

} // namespace

QString commandName(const QAction& action) {
    static const QRegularExpression bracketed(R"(\(&\w\))");
    return QAction(action.text().remove(bracketed)).iconText();
}

QString failureHeadline(const QAction& action) {
    return Tr::tr("%1 failed.").arg(commandName(action).remove(u'…'));
}

std::vector<ListedCommand> listCommands(const QList<QAction*>& actions) {
    std::vector<ListedCommand> commands;
    collectCommands(actions, {}, commands);
    return commands;
}

void showCommandList(QMenuBar& menuBar) {
    std::vector<ListedCommand> commands = listCommands(menuBar.actions());
    std::erase_if(commands, [](const ListedCommand& command) { return !command.action->isEnabled(); });
    CommandDialog dialog(commands, menuBar.window());
    if (dialog.exec() == QDialog::Accepted && dialog.chosen() >= 0)
        commands[dialog.chosen()].action->trigger();
}

} // namespace tricade
