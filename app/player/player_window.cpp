#include "app/player/player_window.h"

#include "app/export/game_icon.h"
#include "games/title/game_page.h"

namespace tricade {
namespace {

/// As the settings show them: no others, in the order that they are met, and by what is played in them, since
/// the player has never heard their names.
std::vector<GameModule> gamesUsedBy(const GameCatalog& catalog, const Project& project) {
    std::vector<GameModule> used;
    for (const GameStage& stage : catalog.types().gameOf(project).stages()) {
        const FileType* type = catalog.types().ofFolderAround(stage.file);
        const GameModule* own = type ? catalog.gameOf(*type) : nullptr;
        for (const GameModule& game : catalog.games()) {
            if ((!type || own == &game) && std::ranges::count(used, game.id, &GameModule::id) == 0)
                used.emplace_back(game).title = game.menuTitle;
        }
    }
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
    hide();
    // It uses the catalog and the audio, which as members would otherwise go first.
    delete m_title;
}

void PlayerWindow::goBackTo(QWidget* /*page*/) {
    turnTo(m_title);
}

} // namespace tricade
