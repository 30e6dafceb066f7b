#pragma once

#include <QList>
#include <QString>

#include <vector>

class QAction;
class QMenuBar;

namespace tricade {

struct ListedCommand {
    /// "Edit › Copy".
    QString name;
    QAction* action;
};

/// Its text without the mnemonic, which Japanese writes in brackets after it.
QString commandName(const QAction& action);
QString failureHeadline(const QAction& action);

/// With those of their submenus.
std::vector<ListedCommand> listCommands(const QList<QAction*>& actions);

/// Opens a searchable list of every enabled action in the menu bar, and triggers the one chosen.
void showCommandList(QMenuBar& menuBar);

} // namespace tricade
