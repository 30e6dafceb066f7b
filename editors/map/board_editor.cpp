#include "editors/map/board_editor.h"

#include "editors/common/form_dialog.h"
#include "editors/common/media_field.h"
#include "editors/map/board_overlay.h"
#include "editors/map/generate_dialog.h"
#include "editors/map/mends_dialog.h"
#include "editors/map/needs_picker.h"
#include "editors/map/own_project.h"
#include "editors/map/piece_palette.h"
#include "editors/map/position_bar.h"
#include "editors/map/puzzle_dialog.h"
#include "editors/map/solver_bar.h"
#include "editors/map/solver_panel.h"
#include "editors/tiling/panels/palette.h"
#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/scene/wording.h"
#include "games/tilemap/map_report.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace tricade::interloper {
namespace {

using tilemap::Layer;
using tilemap::Map;
using tilemap::MapObject;
using tiling::Choice;
using tiling::PropertyForm;

QList<Choice> colourChoices(const QString& noneLabel = {}) {
    QList<Choice> choices{{nameOf(colourNames, Colour::Red), Tr::tr("Red")},
                          {nameOf(colourNames, Colour::Green), Tr::tr("Green")}};
    if (!noneLabel.isEmpty())
        choices.prepend({nameOf(colourNames, Colour::None), noneLabel});
    return choices;
}

/// Without whatever was tied to the old board.
Puzzle withBoard(const Puzzle& old, const Board& board) {
    const bool namesCells = old.goal.kind == GoalKind::Cell || old.goal.kind == GoalKind::Pattern;
    return {.board = board,
            .goal = {.kind = namesCells ? GoalKind::Bottom : old.goal.kind, .turnLimit = old.goal.turnLimit},
            .mix = old.mix,
            .title = old.title,
            .hint = old.hint};
}

} // namespace

BoardEditor::BoardEditor(std::shared_ptr<BoardDocument> edited, const EditorContext& context)
    : MapEditor(std::move(edited), gameId), m_context(context) {
    setCollisionKinds({{tilemap::solidCollision, tr("Wall")}});
    palettePanel().setTilesetFilter([](const tilemap::Tileset& tileset) { return !isPieceTileset(tileset); });
    setObjectKinds(pieceKinds());
    Map scratch = this->map();
    if (const tilemap::Gid red = groundGid(scratch, {Colour::Red, false, 1}); scratch == this->map())
        state().setStamp(tiling::Stamp::of(red));
    arrangePanels();
    createLayerLabel();
    createBoardCommands();
    m_solver = &addSolverPanel(*this);
    connect(&m_solver->solver(), &LiveSolver::changed, this, [this, had = Problems()]() mutable {
        if (const Problems now = m_solver->solver().problems(); std::exchange(had, now) != now)
            emit document().problemsChanged();
    });
    m_overlay = new BoardOverlay(*this, *m_solver);
    m_positionBar = new PositionBar(*this, context);
    connect(&document(), &Document::changed, this, [this, size = map().size]() mutable {
        if (std::exchange(size, this->map().size) != this->map().size)
            canvas().zoomToFit();
        if (!m_listedRules.contains(this->map().properties.text(keys::rules, standardRules)))
            rebuildInspector();
    });
}

void BoardEditor::arrangePanels() {

    auto* palette = findChild<QDockWidget*>("palette");
    auto* properties = findChild<QDockWidget*>("properties");

    palette->setWindowTitle(tr("Paint"));

    palette->setMinimumHeight(230);
    properties->setMinimumWidth(320);
    resizeDocks({palette, properties}, {265, 330}, Qt::Vertical);
}

void BoardEditor::createLayerLabel() {
    QLabel* label = plainLabel(tr("Painting the pattern to match, not the board"));
    label->setStyleSheet("color: " + theme::icterine.name());
    label->setContentsMargins(8, 4, 8, 0);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    qobject_cast<QBoxLayout*>(palettePanel().layout())->insertWidget(0, label);
    const auto refresh = [this, label] {
        const Layer* layer = state().layer();
        label->setVisible(layer && layer->properties.boolean(keys::pattern));
    };
    connect(&state(), &tiling::EditState::layerChanged, label, refresh);
    connect(&mapDocument(), &tiling::MapDocument::mapChanged, label, refresh);
    refresh();
}

void BoardEditor::showEvent(QShowEvent* event) {
    MapEditor::showEvent(event);
    // A mix may have been saved in the lab meanwhile.
    rebuildInspector();
}

void BoardEditor::createBoardCommands() {
    mapMenu()->addSeparator();
    QAction* generate = addCommand(mapMenu(), tr("&Generate Puzzles…"), "stars",
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_G, [this] { generatePuzzle(); });
    generate->setObjectName("generate");
    addToToolBar(generate);
    addCommand(mapMenu(), tr("&Fill at Random…"), "shuffle", {}, [this] { fillAtRandom(); });
    addCommand(mapMenu(), tr("Add Interloper's Ti&les"), {}, {}, [this] {
        mapDocument().edit(tr("Add a tileset"), [](Map& edited) { groundGid(edited, {}); });
    });
    addCommand(mapMenu(), tr("Copy the Board as Te&xt"), "card-text", Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] { copyAsText(); });
    addCommand(mapMenu(), tr("Paste a &Whole Board from Text"), "clipboard", Qt::CTRL | Qt::SHIFT | Qt::Key_V,
               [this] { pasteAsText(); });
}

void BoardEditor::tidyObjects(Map& map, const QList<int>& ids) {
    tidyPieces(map, this->map(), ids);
}

Problems BoardEditor::problems() const {
    Problems found = MapEditor::problems();
    for (Problem& problem : m_solver->solver().problems()) {
        if (problem.position)
            *problem.position += boardDocument().reading().origin;
        found.push_back(std::move(problem));
    }
    return found;
}

void BoardEditor::goTo(const Problem& problem) {
    const std::vector<Shortcut>& shortcuts = m_solver->solver().findings().shortcuts;
    if (const auto found = std::ranges::find(shortcuts, problem.message, &Shortcut::message);
        found != shortcuts.end())
        m_solver->chooseShortcut(static_cast<int>(found - shortcuts.begin()));
    MapEditor::goTo(problem);
}

void BoardEditor::fix(const Problem& /*problem*/) {
    suggestEdits();
}

void BoardEditor::suggestEdits() {
    const LiveSolver& solver = m_solver->solver();
    if (solver.findings().shortcuts.empty())
        return;
    MendsDialog dialog(this, *solver.puzzle(), *solver.turnsToWin(), preferredColours(m_context.settings));
    if (const auto mend = dialog.exec() == QDialog::Accepted ? dialog.chosen() : std::nullopt)
        mapDocument().edit(tr("Make a suggested edit"),
                           [&](Map& edited) { paintContent(edited, mend->cell, mend->content); });
}

bool BoardEditor::isUseful(const QString& name) const {
    // Shapes, paths and turned tiles mean nothing to the game, and a small board is painted cell by cell.
    static const QStringList always{tiling::tools::stamp,
                                    tiling::tools::terrain,
                                    "fill",
                                    "eraser",
                                    tiling::tools::selectObjects,
                                    tiling::tools::place,
                                    "feedback",
                                    "fit",
                                    "generate"};
    static const QStringList whenLarge{"line", "rectangle",         "ellipse", "select-cells",
                                       "wand", tiling::tools::move, "grid"};
    constexpr int mostSmallCells = 12 * 12;
    const bool isLarge = qint64{map().size.width()} * map().size.height() > mostSmallCells;
    return (always.contains(name) || (isLarge && whenLarge.contains(name))) && MapEditor::isUseful(name);
}

bool BoardEditor::takesTile(const QString& type) const {
    const auto kind = fromName(pieceNames, type);
    return kind == PieceKind::Mob || kind == PieceKind::Start || kind == PieceKind::Goal ||
           kind == PieceKind::Block || (kind && deviceOf({*kind}, {}));
}

SessionFactory BoardEditor::createTest(TestFrom from) {
    return m_positionBar->createTest(from);
}

void BoardEditor::drawOverlay(QPainter& painter, const QRectF& visible) {
    m_overlay->paint(painter, visible);
}

bool BoardEditor::drawObject(QPainter& painter, const Map& map, const MapObject& object) {
    // A piece with a picture of its own is drawn as the tile that it is.
    const tilemap::Tileset* tileset = map.tileOf(object.gid).tileset;
    return (!tileset || tileset->name.startsWith(gameId)) && m_pieces.paint(painter, map, object);
}

std::vector<RuleFile> BoardEditor::ruleSets() const {
    const RuleMix own = readSettings(map()).mix;
    std::vector<RuleFile> sets = namedRules(ownProject(m_context));
    // A mix that changes nothing must not take its preset's place.
    std::erase_if(sets,
                  [](const RuleFile& file) { return !file.path.isEmpty() && file.mix.isPlainPreset(); });
    if (std::ranges::count(sets, own, &RuleFile::mix) == 0)
        sets.push_back({tr("Own rules"), own});
    std::ranges::stable_partition(sets, [&](const RuleFile& file) { return file.mix == own; });
    return sets;
}

void BoardEditor::describeIntent(PropertyForm& form) {
    form.inspector().addHeading(tr("Intent"));
    auto* needs = new NeedsPicker;
    form.inspector().addWidget(tr("Must need"), needs, [this, needs] {
        const Puzzle settings = readSettings(map());
        needs->setNeeds(settings.intent.needs, settings.mix.rules);
    });
    connect(needs, &NeedsPicker::picked, needs, [form, needs] {
        form.edit(tr("Change what the map must need"),
                  [ids = needs->needs()](tilemap::Properties& properties) {
                      properties.remove(keys::needs);
                      if (!ids.isEmpty())
                          properties.setText(keys::needs, ids.join(", "));
                  });
    });
    form.hide(keys::needs);
    form.addToggle(tr("One solution"), keys::oneSolution);
}

void BoardEditor::describeMap(PropertyForm& form) {
    QList<Choice> goals;
    for (const auto& [kind, name] : goalNames)
        goals.append({name, goalText(kind)});
    QList<Choice> rules;
    m_listedRules.clear();
    const auto offer = [&](const QString& formula, const QString& title) {
        if (!m_listedRules.contains(formula))
            rules.append({formula, title});
        m_listedRules << formula;
    };
    for (const RuleFile& file : ruleSets())
        offer(file.mix.formula(), file.title);
    // As it was typed elsewhere, or as it cannot be read.
    const QString own = map().properties.text(keys::rules, standardRules);
    offer(own, own);
    form.addText(tr("Title"), keys::title);
    form.addChoice(tr("Goal"), keys::goal, goals, nameOf(goalNames, GoalKind::Bottom));
    form.addChoice(tr("Rules"), keys::rules, rules, standardRules);
    QLabel* formula = plainLabel({});
    formula->setWordWrap(true);
    formula->setAlignment(Qt::AlignRight);
    formula->setStyleSheet("font-size: 11px; color: " + theme::dimText.name());
    form.inspector().addWidget({}, formula, [this, formula] {
        const QString id = map().properties.text(keys::rules, standardRules);
        formula->setText(id == standardRules ? QString() : id);
        formula->setHidden(id == standardRules);
    });
    form.addInteger(tr("Par"), keys::par, {0, mostTurns})->setProperty("specialValueText", tr("None"));
    form.addInteger(tr("Turn limit"), keys::turnLimit, {0, mostTurns})
        ->setProperty("specialValueText", tr("None"));
    form.addText(tr("Hint"), keys::hint);
    describeIntent(form);
    form.inspector().addHeading(tr("Sound"));
    const MediaChooser media(*this, m_context);
    media.addField(form.inspector(), tr("Music"), MediaKind::Music,
                   form.bindFile(tr("Music"), tilemap::musicProperty), tr("None"));
    for (const char* name : soundNames)
        form.hide(soundProperty(name));
    form.inspector().addButton(tr("Replace Sounds…"), [this, form]() mutable { askForSounds(form); });
}

void BoardEditor::askForSounds(PropertyForm& form) {
    // In the order of soundNames.
    const QStringList labels{tr("Cursor"),  tr("Step"),    tr("Pick up"), tr("Drop"), tr("Mobs cancel"),
                             tr("Capture"), tr("Refusal"), tr("Undo"),    tr("Win"),  tr("Defeat")};
    FormDialog dialog(this, tr("Sounds"));
    dialog.buttons()->setStandardButtons(QDialogButtonBox::Close);
    auto* fields = dialog.addRow({}, new Inspector);
    fields->setMinimumSize(380, 350);
    for (int index = 0; const char* name : soundNames) {
        MediaChooser(*this, m_context)
            .addField(*fields, labels[index], MediaKind::Sound,
                      form.bindFile(labels[index], soundProperty(name)), tr("Built in"));
        ++index;
    }
    connect(&document(), &Document::changed, fields, &Inspector::refresh);
    dialog.exec();
}

void BoardEditor::describeLayer(PropertyForm& form, const Layer& layer) {
    if (layer.kind == tilemap::LayerKind::Tiles)
        form.addToggle(tr("Is the pattern to match"), keys::pattern);
    MapEditor::describeLayer(form, layer);
}

void BoardEditor::describeTiles(PropertyForm& form) {
    form.addChoice(tr("Colour"), keys::colour,
                   QList<Choice>{{{}, tr("Decoration")}} + colourChoices(tr("Blank")));
    form.addInteger(tr("Worth"), keys::worth, {1, largestAmount}, 1);
    MapEditor::describeTiles(form);
}

void BoardEditor::describeObjects(PropertyForm& form, const QString& type) {
    const auto kind = fromName(pieceNames, type);
    if (!kind)
        return;
    const bool isStart = kind == PieceKind::Start;
    if (hasColour(*kind)) {
        form.addChoice(tr("Colour"), keys::colour,
                       colourChoices(isStart                      ? tr("Gray")
                                     : kind == PieceKind::Pattern ? tr("Blank")
                                                                  : QString()),
                       nameOf(colourNames, Colour::None));
    }
    if (kind == PieceKind::OneWay) {
        const QStringList labels{tr("Up"), tr("Right"), tr("Down"), tr("Left")};
        QList<Choice> ways;
        for (const auto& [direction, name] : directionNames)
            ways.append({name, labels[qsizetype(direction)]});
        form.addChoice(tr("Direction"), keys::direction, ways);
    } else if (isLinked(*kind)) {
        form.addInteger(tr("Link"), keys::link, {1, highestLink}, 1);
    } else if (amountKey(*kind)) {
        form.addInteger(isStart                  ? tr("Holding")
                        : kind == PieceKind::Mob ? tr("Size")
                                                 : tr("Worth"),
                        amountKey(*kind), {1, largestAmount}, 1);
    }
}

QString BoardEditor::describeCell(QPoint cell) const {
    QString topmost;
    for (const Layer& layer : map().layers) {
        const tilemap::Properties& tile = map().tileOf(layer.cells.at(cell)).tile().properties;
        const auto colour = fromName(colourNames, tile.text(keys::colour));
        if (tile.has(tilemap::collisionProperty))
            topmost = tr("Wall");
        else if (colour == Colour::None)
            topmost = tr("Blank");
        else if (colour)
            topmost = (colour == Colour::Red ? tr("Red, worth %1") : tr("Green, worth %1"))
                          .arg(tile.integer(keys::worth, 1));
    }
    return topmost;
}

void BoardEditor::copyAsText() const {
    QGuiApplication::clipboard()->setText(boardText(puzzleOfMap(map(), document().title())));
}

void BoardEditor::pasteAsText() {
    const QString text = QGuiApplication::clipboard()->text();
    const Puzzle pasted = parseBoardText(text, tr("The clipboard"));
    // Bare rows leave the map its own settings.
    replaceBoard(tr("Paste a board"),
                 text.contains(':') ? pasted : withBoard(boardDocument().reading().puzzle, pasted.board));
}

void BoardEditor::paste() {
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (clipboard && clipboard->hasText() && !clipboard->hasFormat("text/tmx"))
        reportingErrors(this, tr("The text cannot be pasted as a board."), [this] { pasteAsText(); });
    else
        MapEditor::paste();
}

void BoardEditor::generatePuzzle() {
    const Puzzle old = boardDocument().reading().puzzle;
    PuzzleDialog dialog(this, old, ruleSets(), preferredColours(m_context.settings));
    if (auto puzzle = dialog.exec() == QDialog::Accepted ? dialog.chosen() : std::nullopt) {
        puzzle->title = old.title;
        puzzle->hint = old.hint;
        replaceBoard(tr("Use a generated puzzle"), *puzzle);
    }
}

void BoardEditor::fillAtRandom() {
    if (const auto board = askForGeneratedBoard(this, map().size, preferredColours(m_context.settings)))
        replaceBoard(tr("Fill at random"), withBoard(boardDocument().reading().puzzle, *board));
}

void BoardEditor::replaceBoard(const QString& text, const Puzzle& puzzle) {
    state().selectObjects({});
    mapDocument().edit(text, [&](Map& edited) { edited = mapOfPuzzle(puzzle, edited); });
    // Or Ctrl+Z would go to whichever text field was last typed in.
    canvas().setFocus();
}

} // namespace tricade::interloper
