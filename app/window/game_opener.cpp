#include "app/window/game_opener.h"

#include "app/window/new_project_dialog.h"
#include "games/core/file_error.h"
#include "games/core/zip/zip_reader.h"
#include "games/project/profile.h"
#include "games/title/game_page.h"

#include <QMessageBox>
#include <QSettings>

namespace tricade {
namespace {

constexpr auto lastGameSetting = "lastGame";
/// A larger game file is read through behind its title screen, rather than before it.
constexpr qint64 largestCheckedAtOnce = 16 * mebibyte;

} // namespace

GameOpener::GameOpener(QWidget& window, Shell& shell, const Catalog& catalog)
    : m_window(window), m_shell(shell), m_catalog(catalog), m_shelf(shell.profile().folder()) {
    m_copying.setMaxThreadCount(1);
}

GameOpener::~GameOpener() {
    m_copying.waitForDone();
}

void GameOpener::open(const QString& path, Start start) {
    const Project project = Project::open(path);
    QList<GameButton> extras{{"homeButton", tr("Home"), [this] { m_shell.showHome(); }}};
    if (project.isGameFile()) {
        WorkProgress progress;
        if (const ZipReader zip(project.root()); zip.unpackedSize() <= largestCheckedAtOnce)
            zip.verify(progress);
        extras << GameButton{"remix", tr("Remix…"), [this, project] { remix(project); }};
    } else {
        extras << GameButton{"editGame", tr("Edit"), [this, project] { emit editRequested(project.root()); }}
               << GameButton{"shareGame", tr("Share…"),
                             [this, project] { emit shareRequested(project.root()); }};
    }
    auto* page = new GamePage(m_shell, m_catalog.types(), std::bind_front(&Catalog::sessionFor, &m_catalog),
                              project, extras);
    m_page = page;
    m_shell.showPage(page, "sharing#playing-a-game");
    m_shell.settings().stored().setValue(
        lastGameSetting, project.isGameFile() ? m_shelf.placeOf(project.manifest()) : project.root());
    if (project.isGameFile() && !m_shelf.holds(project))
        keep(project);
    if (start == Start::WhereLeft)
        page->playOn();
}

void GameOpener::keep(const Project& game) {
    m_copying.start([this, game, page = m_page] {
        std::function<void()> report = [this] { emit shelfChanged(); };
        WorkProgress progress;
        bool isSound = false;
        try {
            ZipReader(game.root()).verify(progress);
            isSound = true;
            m_shelf.keep(game);
        } catch (const FileError& error) {
            report = [this, page, isSound, message = error.message()] {
                if (!isSound && page)
                    m_shell.showHome();
                showError(&m_window,
                          isSound ? tr("The game will not stay on your home screen.")
                                  : tr("This game cannot be played. Ask for the file again."),
                          message);
            };
        }
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

void GameOpener::remix(const Project& game) {
    reportingErrors(&m_window, tr("The game was not remixed."), [&] {
        if (const auto project = askToRemix(&m_window, game))
            emit editRequested(project->root());
    });
}

QString GameOpener::lastGame() const {
    const QString path = m_shell.settings().stored().value(lastGameSetting).toString();
    return !path.isEmpty() && isFile(path + '/' + Project::manifestName) ? path : QString();
}

void GameOpener::forgetLastGame() {
    if (QSettings settings = m_shell.settings().stored(); settings.contains(lastGameSetting))
        settings.remove(lastGameSetting);
}

void GameOpener::remove(const QString& file) {
    if (ask(&m_window, tr("Remove this game from your home screen?"),
            tr("Your progress is kept, in case you open its file again."),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    reportingErrors(&m_window, tr("The game was not removed."), [&] { m_shelf.remove(file); });
    emit shelfChanged();
}

} // namespace tricade
