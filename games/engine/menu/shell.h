#pragma once

#include "games/engine/game_session.h"
#include "games/project/project.h"

namespace tricade {

class Profile;
class UserSettings;

/// For a run that is one of several, which somebody else lines up.
struct StageSeries {
    /// Of the end card's first button after a win, in place of what the game would offer.
    QString onwardLabel;
    /// Each time that a run ends or is left.
    std::function<void(const GameSession&, const Replay&)> noteRun;
    /// Once that button has led back to the page that started the run.
    std::function<void()> goOn;
    bool needsWin = true;
};

/// What a window offers to a title screen. These show their own errors, and throw none.
class PlayShell {
public:
    virtual ~PlayShell() = default;

    virtual Audio& audio() = 0;
    virtual Profile& profile() = 0;
    virtual UserSettings& settings() = 0;

    /// Leaving the game comes back to the page that is showing now. `prepare` may throw FileError.
    virtual void play(const std::function<SessionFactory()>& prepare) = 0;
    virtual void playInSeries(const std::function<SessionFactory()>& prepare, StageSeries series) = 0;
    virtual void showSettings() = 0;
    virtual void toggleMute() = 0;
    virtual void toggleFullScreen() = 0;
};

/// What the app's window also offers, to the home screen and to each game's own menu.
class Shell : public virtual PlayShell {
public:
    /// The user's open project. Throws FileError.
    virtual Project project() = 0;

    virtual void playFile(const QString& path) = 0;
    virtual void edit(const QString& path) = 0;
    /// At one of the things that FileType::chartsOf() lists.
    virtual void editChart(const QString& path, int chart) = 0;
    virtual void create(const QString& typeId) = 0;
    /// Shows the page and takes it over; it is deleted on the way home. A page that leaves Esc unhandled
    /// goes home by it.
    virtual void showPage(QWidget* page, const QString& manualPage = {}) = 0;
    virtual void showHome() = 0;
    virtual void showWorkspace() = 0;
    virtual void showHelp() = 0;
};

} // namespace tricade
