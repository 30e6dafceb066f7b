#pragma once

#include "games/engine/game_session.h"

#include <QFrame>

class QAction;

// The panels that the game screen lays over a stopped game.
namespace tricade {

/// The first action has the focus.
QFrame* createPauseCard(const QString& reason, const QList<QAction*>& actions);

QFrame* createTutorialCard(const Tutorial& tutorial);

/// `before` is the table as it stood before this run. `details` may be null.
QFrame* createEndCard(const Ending& ending, const std::optional<ScoreTable>& table, const Scores& before,
                      QWidget* details, const QList<QAction*>& actions);

} // namespace tricade
