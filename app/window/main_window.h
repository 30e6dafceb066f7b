#pragma once

#include "app/catalog.h"
#include "app/modules.h"
#include "app/window/game_opener.h"
#include "app/window/pads.h"
#include "app/window/user_project.h"
#include "games/engine/audio/audio.h"
#include "games/engine/menu/shell.h"
#include "games/engine/user_settings.h"
#include "games/project/profile.h"

#include <QPointer>
#include <QStackedWidget>

namespace tricade {

class GameScreen;
class HomeScreen;
class Workspace;

/// The one window. It shows one page at a time: home, a game's menu, a game, or the editors.
/// Each page is made when it is first needed.
class MainWindow : public QStackedWidget, public Shell {
    Q_OBJECT
public:
    explicit MainWindow(const std::vector<Module>& modules = allModules());
    ~MainWindow() override;

    Audio& audio() override { return m_audio; }
    Profile& profile() override { return m_profile; }
    UserSettings& settings() override { return m_settings; }
    Project project() override { return m_project.get(); }

    void play(const std::function<SessionFactory()>& prepare) override;
    void playInSeries(const std::function<SessionFactory()>& prepare, StageSeries series) override;
    void playFile(const QString& path) override;
    void edit(const QString& path) override;
    void editChart(const QString& path, int chart) override;
    void create(const QString& typeId) override;
    void showPage(QWidget* page, const QString& manualPage = {}) override;
    void showHome() override;
    void showWorkspace() override;
    void showSettings() override;
    void showHelp() override;
    void toggleMute() override;
    void toggleFullScreen() override;

    /// Whatever suits the path: a project is opened, a game file or replay played, a zip unpacked, a player's
    /// runs shown, and anything else edited.
    void open(const QString& path);
    void editFile(const SourceFile& file);
    /// The title screen of a project or game file.
    void showGame(const QString& path, GameOpener::Start start = GameOpener::Start::AtTitle);
    /// From now on the editors open with the tabs of the last run, and closing the window stores them for the
    /// next.
    void rememberTabs() { m_remembersTabs = true; }
    /// Takes up what an earlier run left unfinished or unsaved, and says if the project is gone or is open
    /// elsewhere.
    void reportOnStarting();
    /// Writes the present game's replay there when a run ends or is left.
    void recordTo(const QString& path);
    bool isPlaying() const;
    bool wantsRestart() const { return m_wantsRestart; }
    bool hasLostRecording() const { return m_lostRecording; }

    const Catalog& catalog() const { return m_catalog; }
    GameScreen& gameScreen();
    Workspace& workspace();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void turnTo(QWidget* page);
    void leaveGame();
    void createHome();
    void refreshHome();
    /// Makes it the user's project, and turns to its title and chapters.
    void editProject(const QString& path);
    void startProject();
    Project projectInFront();
    void playProject();
    void shareProject();
    void openFeedback(const QString& path);
    void chooseFilesToOpen();
    void openProject(const QString& path);
    void openEditor(const SourceFile& file);
    void openZip(const QString& path);
    void writeRecording(const Replay& replay);
    void makeSureOfAPage();

    Catalog m_catalog;
    UserSettings m_settings;
    Audio m_audio;
    Pads m_pads{*this, m_catalog.games(), m_settings};
    Profile m_profile;
    UserProject m_project{m_settings, m_profile.folder()};

    GameOpener m_games{*this, *this, m_catalog};
    HomeScreen* m_home = nullptr;
    GameScreen* m_game = nullptr;
    Workspace* m_workspace = nullptr;
    QPointer<QWidget> m_menuPage;
    QPointer<QWidget> m_pageBeforeGame;
    QString m_menuManualPage;
    std::optional<StageSeries> m_series;
    bool m_remembersTabs = false;
    bool m_hasPage = false;
    bool m_wantsRestart = false;

    QString m_recordPath;
    bool m_recordedAWholeRun = false;
    bool m_lostRecording = false;
};

} // namespace tricade
