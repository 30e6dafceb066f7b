#pragma once

#include "games/engine/menu/shell.h"
#include "games/engine/play_request.h"
#include "games/project/file_types.h"
#include "games/project/game_progress.h"
#include "games/title/game_views.h"

#include <QHideEvent>
#include <QImage>
#include <QKeyEvent>
#include <QShowEvent>
#include <QStackedWidget>

namespace tricade {

/// A project or a game file, played as a game: its title screen, and the way from there through story cards
/// and stages to the credits.
class GamePage : public QStackedWidget {
    Q_OBJECT

public:
    /// May throw FileError.
    using SessionFinder = std::function<SessionFactory(PlayRequest)>;

    /// `extras` are the first of the title screen's small buttons. Throws FileError.
    GamePage(PlayShell& shell, const FileTypes& types, SessionFinder sessionFor, const Project& project,
             QList<GameButton> extras);

    const QString& root() const { return m_root; }
    /// Null if the game has none.
    const QImage& cover() const { return m_cover; }
    /// What the first button of the title screen does.
    void playOn();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void turnTo(QWidget* view);
    void showTitle();
    void showStages();
    void showCredits();
    /// Goes straight on if the card is empty.
    void tell(const QString& heading, const StoryCard& story, const std::function<void()>& goOn);
    /// With its story cards.
    void enter(int stage);
    void play(int stage);
    void noteRun(int stage, const GameSession& session, const Replay& replay);
    void goOnAfter(int stage);
    void startOver();
    void sendRuns();
    QString runsPath() const;

    PlayShell& m_shell;
    const FileTypes& m_types;
    SessionFinder m_sessionFor;
    QString m_root;
    Manifest m_game;
    QList<GameStage> m_stages;
    QImage m_cover;
    QList<GameButton> m_extras;
    GameProgress m_progress;
    /// The last win left nothing more to win.
    bool m_hasJustFinished = false;
};

} // namespace tricade
