#include "app/catalog/catalog.h"

#include "app/home/choice_page.h"
#include "editors/map/board_editor.h"
#include "games/core/file_error.h"
#include "games/interloper/content.h"
#include "games/interloper/map_puzzle.h"
#include "games/interloper/scene/pictures.h"
#include "games/interloper/scene/session.h"
#include "games/interloper/scene/wording.h"
#include "games/interloper/simulation.h"
#include "games/tilemap/map_report.h"

#include <QComboBox>
#include <QFileInfo>

namespace tricade {
namespace {

using interloper::Puzzle;

SessionFactory playInterloper(const PlayRequest& request);

std::optional<Sequel> nextBuiltInMap(PlayRequest request) {
    const QStringList maps = Project::builtIn().files(Shelf::Maps);
    const qsizetype next = maps.indexOf(request.content) + 1;
    if (next == 0)
        return std::nullopt;
    request.content = maps.value(next);
    return Sequel{next < maps.size() ? Tr::tr("Next Map") : Tr::tr("The Descent"),
                  [request](const GameContext& context) { return playInterloper(request)(context); }};
}

SessionFactory playInterloper(const PlayRequest& request) {
    GameSetup setup{request.content};
    if (request.rules) {
        if (!interloper::findPreset(*request.rules))
            throw FileError({}, "--rules", interloper::unknownRules(*request.rules));
        setup.options.insert(interloper::keys::rules, *request.rules);
    }
    return [request, setup, loaded = interloper::puzzleFor(setup)](const GameContext& context) {
        GameSetup run = setup;
        run.seed = request.seedForRun();
        auto session = std::make_unique<interloper::Session>(
            context, run.content.isEmpty() ? interloper::puzzleFor(run) : loaded, run);
        session->setSequel(nextBuiltInMap(request));
        return session;
    };
}

SessionFactory watchInterloper(const Replay& replay) {
    const Puzzle puzzle = interloper::puzzleFor(replay.setup, replay.path);
    interloper::Game trial = interloper::startGame(puzzle);
    return [puzzle, setup = replay.setup,
            moves = interloper::playMoves(replay, trial)](const GameContext& context) {
        return std::make_unique<interloper::Session>(context, puzzle, setup, moves);
    };
}

Problems checkInterloperMap(const QString& path) {
    const tilemap::Map map = interloper::readAnyMap(path);
    return map.properties.text(tilemap::gameProperty) == interloper::gameId ? interloper::checkMap(map)
                                                                            : tilemap::mapProblems(map);
}

ChoicePage::Choice interloperChoice(Shell& shell, const PlayRequest& request) {
    ChoicePage::Choice choice{.title = QFileInfo(request.content).completeBaseName(),
                              .path = request.content};
    try {
        const bool isGenerated = request.content.isEmpty();
        const QJsonObject options =
            request.rules ? QJsonObject{{interloper::keys::rules, *request.rules}} : QJsonObject();
        const Puzzle puzzle = interloper::puzzleFor({request.content, 7, options});
        choice.table = interloper::scoreTableOf(puzzle, isGenerated);
        choice.title = isGenerated ? choice.table->title : puzzle.title;
        choice.detail =
            isGenerated ? Tr::tr("151 rows, new each time") : interloper::goalText(puzzle.goal.kind);
        if (puzzle.par)
            choice.detail += Tr::tr(" · par %1").arg(*puzzle.par);
        choice.picture = interloper::pictureOf(puzzle, {400, 200});
        choice.start = [&shell, request] { shell.play([&] { return playInterloper(request); }); };
    } catch (const FileError& error) {
        choice.detail = error.detail();
    }
    return choice;
}

void fillInterloperMenu(Shell& shell, ChoicePage& page, const std::optional<QString>& rules) {
    page.addSection(Tr::tr("Built in"));
    page.addChoice(interloperChoice(shell, {.rules = rules}));
    for (const QString& path : Project::builtIn().files(Shelf::Maps))
        page.addChoice(interloperChoice(shell, {.content = path, .rules = rules}));
    QStringList own;
    reportingErrors(&page, Tr::tr("Your project cannot be opened."),
                    [&] { own = shell.project().files(Shelf::Maps); });
    if (!own.isEmpty())
        page.addSection(Tr::tr("Your maps"));
    for (const QString& path : std::as_const(own))
        page.addChoice(interloperChoice(shell, {.content = path, .rules = rules}));
}

QWidget* createInterloperMenu(Shell& shell) {
    auto* rules = new QComboBox;
    rules->setAccessibleName(Tr::tr("Rules"));
    rules->addItem(Tr::tr("Each map's own rules"));
    for (const QString& id : interloper::presetIds())
        rules->addItem(Tr::tr("Rules: %1").arg(id), id);
    auto* colours = new QComboBox;
    colours->setAccessibleName(Tr::tr("Colours"));
    for (const auto& pair : interloper::colourPairNames)
        colours->addItem(Tr::tr("Colours: %1").arg(interloper::Look(pair.value).title()));

    auto* page = new ChoicePage(shell, Tr::tr("Interloper"), [&shell, rules, colours](ChoicePage& self) {
        colours->setCurrentIndex(static_cast<int>(interloper::preferredColours()));
        fillInterloperMenu(shell, self,
                           rules->currentIndex() > 0 ? std::optional(rules->currentData().toString())
                                                     : std::nullopt);
    });
    page->addHeaderWidget(rules);
    page->addHeaderWidget(colours);
    QObject::connect(rules, &QComboBox::activated, page, &ChoicePage::refill);
    QObject::connect(colours, &QComboBox::activated, page, [page](int index) {
        interloper::setPreferredColours(interloper::colourPairNames[index].value);
        page->refill();
    });
    return page;
}

} // namespace

Game interloperEntry() {
    return {.id = interloper::gameId,
            .title = Tr::tr("Interloper"),
            .tagline = Tr::tr("Borrow a colour, slip past the mobs, reach the bottom"),
            .poster = interloper::poster,
            .play = playInterloper,
            .watch = watchInterloper,
            .simulate = interloper::simulate,
            .menuTitle = Tr::tr("Maps"),
            .createMenu = createInterloperMenu,
            // It comes last, and so also takes the maps that name no game.
            .content = {{interloper::boardEditorKind(), tiledFormat().recognises, checkInterloperMap}}};
}

} // namespace tricade
