#pragma once

#include <QList>

class QAction;
class QMenuBar;

// The user's own shortcuts for the commands in menus.
namespace tricade {

class UserSettings;

/// Gives these commands, and those of their submenus, the shortcuts stored for `owner`, and lets the dialog
/// change them. Call it once, while they still have their defaults.
void adoptShortcuts(UserSettings& settings, const QString& owner, const QList<QAction*>& actions);

/// Lists the commands now in the menu bar. A change holds for every editor of that kind.
void showShortcutDialog(QMenuBar& menuBar);

} // namespace tricade
