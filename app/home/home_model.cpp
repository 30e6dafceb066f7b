#include "app/home/home_model.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/engine/controls/key_place.h"
#include "games/engine/look/theme.h"
#include "games/engine/platform/keyboard.h"
#include "games/project/game_progress.h"
#include "games/project/profile.h"

#include <QDateTime>
#include <QFileInfo>

#include <map>

namespace tricade {
namespace {

constexpr int mostHomeRows = 40;

} // namespace

QVariantList HomeModel::gameCards() const {
    QVariantList cards;
    for (const GameModule& game : m_catalog.games())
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

QVariantMap HomeModel::shelfCard(const QString& path, bool isCurrent) const {
    const bool isGame = isGameFilePath(path);
    QVariantMap card{{"path", path},      {"isGame", isGame}, {"isCurrent", isCurrent},
                     {"playable", false}, {"cover", ""},      {"title", QFileInfo(path).fileName()}};
    try {
        const Project project = Project::open(path);
        const Manifest game = m_catalog.types().gameOf(project);
        const qsizetype stages = game.stages().size();
        const QString won = tr("%1 of %2 won")
                                .arg(GameProgress::read(m_shell.profile().folder(), path, game).wonCount())
                                .arg(stages);
        card["title"] = (isGame ? game.title : project.label()).simplified();
        card["detail"] = isGame        ? won
                         : stages == 0 ? tr("Nothing here yet")
                         : isCurrent   ? tr("Your project")
                                       : tr("A recent project");
        card["playable"] = stages > 0;
        if (!game.cover.isEmpty())
            card["cover"] = QString::fromLatin1("image://cover/" + game.cover.toUtf8().toHex() + '/' +
                                                stampOf(game.cover).toUtf8().toHex());
    } catch (const FileError& error) {
        card["detail"] = error.detail();
    }

    return card;
}

void HomeModel::refresh(const Contents& contents) {
    m_openEditors = contents.openEditors;
    m_shelf.clear();
    m_continueTitle = m_openEditors > 0 ? tr("Editing") : QString();
    for (const QString& path : contents.games + contents.projects) {
        const QVariantMap card = shelfCard(path, path == contents.projects.value(0));
        m_shelf << card;
        if (path == contents.lastGame)
            m_continueTitle = card["title"].toString();
    }
    m_bests.clear();
    for (const Profile::Run& run : m_shell.profile().bestRuns(mostHomeRows)) {
        if (run.score <= 0 && run.outcome != Outcome::Won)
            continue;
        const GameModule* game = m_catalog.gameWithId(run.game);
        m_bests << QVariantMap{{"title", run.table.title},
                               {"detail", scoreText(run.score, run.table.unit)},
                               {"icon", game ? game->icon : "trophy"},
                               {"path", run.replayPath}};
    }
    emit changed();
}

void HomeModel::listFiles() {
    std::multimap<QDateTime, QVariantMap, std::greater<>> newestFirst;
    try {
        const Project project = m_shell.project();

        for (const ListedFile& file : m_catalog.types().list(project)) {
            const FileType::Description& type = file.type->description();
            if (file.type->isContent())
                newestFirst.emplace(QFileInfo(file.path).lastModified(),
                                    QVariantMap{{"title", file.title},
                                                {"detail", type.noun},
                                                {"icon", type.icon},
                                                {"path", file.path},
                                                {"playable", type.role == FileType::Role::Playable}});
        }
    } catch (const FileError& error) {
        newestFirst.emplace(QDateTime(), QVariantMap{{"title", error.message()},
                                                     {"detail", ""},
                                                     {"icon", "exclamation-triangle"},
                                                     {"path", ""}});
    }
    m_files.clear();
    for (const auto& [modified, row] : newestFirst)
        m_files << row;
}

void HomeModel::later(std::function<void()> action) {
    QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
}

int HomeModel::shortcutOf(int key, quint32 nativeScanCode) {
    return shortcutKey(static_cast<Qt::Key>(key), placeOfScanCode(nativeScanCode));
}

void HomeModel::playGame(int game) {
    later([this, &module = m_catalog.games().at(game)] {
        m_shell.play([&] { return module.carryOn ? module.carryOn(m_shell) : module.play({}); });
    });
}

void HomeModel::showGameMenu(int game) {
    later([this, game] {
        m_shell.showPage(m_catalog.games().at(game).createMenu(m_shell),
                         m_catalog.games().at(game).manualPage);
    });
}

void HomeModel::createForGame(int game) {
    later([this, game] {
        if (const EditorKind* kind = m_catalog.firstEditorOf(m_catalog.games().at(game)))
            m_shell.create(kind->id());
    });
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
