#include "app/home/home_model.h"

#include "app/catalog/catalog.h"
#include "editors/common/project_tree.h"
#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/project/profile.h"

#include <QFileInfo>

#include <map>

namespace tricade {
namespace {

constexpr int mostHomeRows = 40;

QString iconOfGame(const QString& id) {
    const auto game = std::ranges::find(games(), id, &Game::id);
    return game == games().end() || game->content.empty() ? "trophy" : game->content.front().editor.icon;
}

} // namespace

QVariantList HomeModel::gameCards() {
    QVariantList cards;
    for (const Game& game : games())
        cards << QVariantMap{
            {"id", game.id}, {"title", game.title}, {"tagline", game.tagline}, {"menuTitle", game.menuTitle}};
    return cards;
}

QVariantMap HomeModel::look() {
    return {{"night", theme::night},
            {"panel", theme::panel},
            {"raised", theme::raised},
            {"slate", theme::slate},
            {"teal", theme::teal},
            {"text", theme::text},
            {"dimText", theme::dimText},
            {"icterine", theme::icterine},
            {"amber", theme::amber},
            {"pumpkin", theme::pumpkin},
            {"titleFamily", theme::font(Typeface::Title, 1).family()}};
}

bool HomeModel::isMuted() const {
    return m_shell.audio().isMuted();
}

void HomeModel::refresh(int openEditors) {
    m_openEditors = openEditors;
    listFiles();
    m_bests.clear();
    for (const Profile::Run& run : m_shell.profile().bestRuns(mostHomeRows)) {
        if (run.score <= 0 && run.outcome != Outcome::Won)
            continue;
        m_bests << QVariantMap{{"title", run.table.title},
                               {"detail", scoreText(run.score, run.table.unit)},
                               {"icon", iconOfGame(run.game)},
                               {"path", run.replayPath}};
    }
    emit changed();
}

void HomeModel::listFiles() {
    std::multimap<QDateTime, QVariantMap, std::greater<>> newestFirst;
    try {
        const Project project = m_shell.project();
        m_projectTitle = labelOfProject(project);
        for (const Game& game : games()) {
            for (const ContentKind& kind : game.content) {
                for (const QString& path : project.files(kind.editor.shelf)) {
                    const QFileInfo file(path);
                    newestFirst.emplace(file.lastModified(), QVariantMap{{"title", file.completeBaseName()},
                                                                         {"detail", kind.editor.noun},
                                                                         {"icon", kind.editor.icon},
                                                                         {"path", path},
                                                                         {"playable", kind.playable}});
                }
            }
        }
    } catch (const FileError& error) {
        m_projectTitle = error.message();
    }
    m_files.clear();
    for (const auto& [modified, row] : newestFirst)
        m_files << row;
}

void HomeModel::later(std::function<void()> action) {
    QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
}

void HomeModel::playGame(int game) {
    later([this, game] { m_shell.play([game] { return games().at(game).play({}); }); });
}

void HomeModel::showGameMenu(int game) {
    later([this, game] {
        m_shell.showPage(games().at(game).createMenu(m_shell), games().at(game).manualPage);
    });
}

void HomeModel::createForGame(int game) {
    later([this, game] { m_shell.create(games().at(game).content.front().editor.id); });
}

void HomeModel::playFile(const QString& path) {
    later([this, path] { m_shell.playFile(path); });
}

void HomeModel::editFile(const QString& path) {
    later([this, path] { m_shell.edit(path); });
}

void HomeModel::showEditors() {
    later([this] { m_shell.showWorkspace(); });
}

void HomeModel::showSettings() {
    later([this] { m_shell.showSettings(); });
}

void HomeModel::showHelp() {
    later([this] { m_shell.showHelp(); });
}

void HomeModel::toggleMute() {
    m_shell.toggleMute();
}

void HomeModel::toggleFullScreen() {
    m_shell.toggleFullScreen();
}

} // namespace tricade
