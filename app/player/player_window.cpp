#include "app/player/player_window.h"

#include "app/export/game_icon.h"
#include "games/title/game_page.h"

namespace tricade {
namespace {

/// So that the settings ask about no others.
std::vector<GameModule> gamesUsedBy(const GameCatalog& catalog, const Project& project) {
    const QList<GameStage> stages = catalog.types().gameOf(project).stages();
    std::vector<GameModule> used;
    std::ranges::copy_if(catalog.games(), std::back_inserter(used), [&](const GameModule& game) {
        return std::ranges::any_of(stages, [&](const GameStage& stage) {
            const FileType* type = catalog.types().ofFolderAround(stage.file);
            return !type || catalog.gameOf(*type) == &game;
        });
    });
    return used;
}

} // namespace

PlayerWindow::PlayerWindow(GameCatalog catalog, const Project& game)
    : GameWindow(gamesUsedBy(catalog, game)), m_catalog(std::move(catalog)),
      m_title(new GamePage(*this, m_catalog.types(), std::bind_front(&GameCatalog::sessionFor, &m_catalog),
                           game,
                           {{"settings", tr("Settings"), [this] { showSettings(); }},
                            {"fullScreen", tr("Full Screen"), [this] { toggleFullScreen(); }},
                            {"quit", tr("Quit"), [this] { close(); }}})) {
    // Qt takes "[*]" for the place of a mark, unless it is doubled.
    setWindowTitle(game.title().simplified().replace("[*]", "[*][*]"));
    setWindowIcon(QPixmap::fromImage(gameIcon(m_title->cover(), 128)));
    GameWindow::turnTo(m_title);
}

PlayerWindow::~PlayerWindow() {
    // It uses the catalog and the audio, which as members would otherwise go first.
    delete m_title;
}

void PlayerWindow::goBackTo(QWidget* /*page*/) {
    turnTo(m_title);
}

} // namespace tricade
