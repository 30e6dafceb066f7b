#pragma once

#include "app/catalog.h"
#include "app/common/game_window.h"
#include "app/modules.h"
#include "app/window/game_opener.h"
#include "app/window/sharing_dialogs.h"
#include "app/window/user_project.h"

namespace tricade {

class HomeScreen;
class Workspace;

/// The app's window. Its pages are home, a game's menu, a game, and the editors. Each is made when it is
/// first needed.
class MainWindow : public GameWindow, public Shell {
    Q_OBJECT
public:
    explicit MainWindow(const std::vector<Module>& modules = allModules());
    ~MainWindow() override;

    Project project() override { return m_project.get(); }

    void playFile(const QString& path) override;
    void edit(const QString& path) override;
    void editChart(const QString& path, int chart) override;
    void create(const QString& typeId) override;
    void showPage(QWidget* page, const QString& manualPage = {}) override;
    void showHome() override;
    void showWorkspace() override;
    void showHelp() override;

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

    const Catalog& catalog() const { return m_catalog; }
    Workspace& workspace();

protected:
    void turnTo(QWidget* page) override;
    void goBackTo(QWidget* page) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    explicit MainWindow(Catalog catalog);

    /// Null unless the editors are showing.
    Editor* editorInFront() const;
    void createHome();
    void refreshHome();
    /// Makes it the user's project, and turns to its title and chapters.
    void editProject(const QString& path);
    void startProject();
    Project projectInFront();
    void playProject();
    void shareProject(Sharing how);
    void openFeedback(const QString& path);
    void chooseFilesToOpen();
    void openProject(const QString& path);
    void openEditor(const SourceFile& file);
    void openZip(const QString& path);
    void makeSureOfAPage();

    Catalog m_catalog;
    UserProject m_project{settings(), profile().folder()};

    GameOpener m_games{*this, *this, m_catalog};
    HomeScreen* m_home = nullptr;
    Workspace* m_workspace = nullptr;
    QPointer<QWidget> m_menuPage;
    QString m_menuManualPage;
    bool m_remembersTabs = false;
};

} // namespace tricade
