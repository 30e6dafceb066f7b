#pragma once

#include "games/engine/game_session.h"

#include <QFrame>

class QAction;

// The panels that the game screen lays over a stopped game.
namespace tricade {

/// The first action has the focus. `details` may be null.
QFrame* createPauseCard(const QString& reason, QWidget* details, const QList<QAction*>& actions);

/// It fills the screen. The sheet's own actions come before the last of `actions`.
QFrame* createResultsScreen(const QString& headline, QWidget* sheet, QList<QAction*> actions);

QFrame* createTutorialCard(const Tutorial& tutorial);

/// `before` is the table as it stood before this run, if the run is recorded. `details` may be null.
QFrame* createEndCard(const Ending& ending, const std::optional<ScoreTable>& table,
                      const std::optional<Scores>& before, QWidget* details, const QList<QAction*>& actions);

} // namespace tricade
