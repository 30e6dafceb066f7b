#include "editors/map/board_editor.h"

#include "editors/common/form_dialog.h"
#include "editors/common/media_field.h"
#include "editors/map/board_overlay.h"
#include "editors/map/generate_dialog.h"
#include "editors/map/own_project.h"
#include "editors/map/position_bar.h"
#include "editors/map/solver_bar.h"
#include "editors/map/solver_panel.h"
#include "editors/tiling/panels/palette.h"
#include "games/core/built_in_text.h"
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
#include <QSet>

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

/// Two pieces with the same claim cannot both stay. Nothing for an object that is no piece.
std::optional<std::pair<QPoint, int>> claimOf(const Map& map, const Layer& layer, const MapObject& object) {
    const auto kind = fromName(pieceNames, map.typeOf(object));
    if (!kind)
        return std::nullopt;
    return std::pair(cellOf(map, layer, object),
                     static_cast<int>(kind == PieceKind::Start || kind == PieceKind::SecondStart
                                          ? PieceKind::Mob
                                          : *kind));
}

/// Makes a piece's tile follow its colour and size, so that the map looks right in Tiled too.
void refreshPicture(Map& map, MapObject& object) {
    const auto piece = pieceOf(map, object);
    const tilemap::Tileset* own = map.tileOf(object.gid).tileset;
    if (!piece || !own || !own->name.startsWith(gameId))
        return;
    const tilemap::Gid fitting = pieceObject(map, *piece, {0, 0}).gid;
    if (map.tileOf(object.gid).tileset == map.tileOf(fitting).tileset)
        object.gid = fitting;
}

} // namespace

BoardEditor::BoardEditor(std::shared_ptr<BoardDocument> edited, const EditorContext& context)
    : MapEditor(std::move(edited), gameId), m_context(context) {
    setCollisionKinds({{tilemap::solidCollision, tr("Wall")}});
    palettePanel().setTilesetFilter([](const tilemap::Tileset& tileset) { return !isPieceTileset(tileset); });
    offerPieces();
    Map scratch = this->map();
    if (const tilemap::Gid red = groundGid(scratch, {Colour::Red, false, 1}); scratch == this->map())
        state().setStamp(tiling::Stamp::of(red));
    arrangePanels();
    createLayerLabel();
    createBoardCommands();
    m_solver = &addSolverPanel(*this);
    connect(m_solver, &SolverBar::verdictChanged, this, [this, had = std::optional<Problem>()]() mutable {
        if (std::exchange(had, m_solver->problem()) != m_solver->problem())
            emit document().problemsChanged();
    });
    m_overlay = new BoardOverlay(*this, *m_solver);
    m_positionBar = new PositionBar(*this, context);
    connect(&document(), &Document::changed, this, [this] {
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
    QLabel* label = plainLabel({});
    label->setContentsMargins(8, 4, 8, 0);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    qobject_cast<QBoxLayout*>(palettePanel().layout())->insertWidget(0, label);
    const auto refresh = [this, label] {
        const Layer* layer = state().layer();
        const bool isPattern = layer && layer->properties.boolean(keys::pattern);
        label->setText(isPattern ? tr("Painting the pattern to match, not the board")
                       : layer   ? tr("Painting on the layer: %1").arg(layer->name)
                                 : QString());
        if (const QString style = "color: " + (isPattern ? theme::icterine : theme::dimText).name();
            style != label->styleSheet())
            label->setStyleSheet(style);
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
    addCommand(mapMenu(), tr("&Generate a Board…"), "shuffle", Qt::CTRL | Qt::SHIFT | Qt::Key_G,
               [this] { generate(); });
    addCommand(mapMenu(), tr("Add a &Pattern to Match"), {}, {}, [this] { addPatternLayer(); });
    addCommand(mapMenu(), tr("Add Interloper's Ti&les"), {}, {}, [this] {
        mapDocument().edit(tr("Add a tileset"), [](Map& edited) { groundGid(edited, {}); });
    });
    addCommand(mapMenu(), tr("Copy the Board as Te&xt"), "card-text", Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] { copyAsText(); });
    addCommand(mapMenu(), tr("Paste a &Whole Board from Text"), "clipboard", Qt::CTRL | Qt::SHIFT | Qt::Key_V,
               [this] { pasteAsText(); });
}

void BoardEditor::offerPieces() {
    const Look look;
    QList<tiling::ObjectKind> kinds;
    const auto offer = [&](const QString& name, const Art& art, const Piece& piece) {
        kinds.append({.name = name,
                      .group = tr("Mobs, start and goal"),
                      .picture = art.render({96, 96}),
                      .prototype = {.type = nameOf(pieceNames, piece.kind)},
                      .unique = piece.kind == PieceKind::Start || piece.kind == PieceKind::SecondStart,
                      .prepare = [piece](Map& map, MapObject& object) {
                          object = pieceObject(map, piece, {0, 0});
                      }});
    };
    const auto offerMobs = [&](Colour colour, const QString& name) {
        for (int size = 1; size <= 4; ++size)
            offer(name.arg(size), look.mob(colour, size), {PieceKind::Mob, colour, size});
    };
    offerMobs(Colour::Red, tr("Red mob of size %1"));
    offer(tr("Start"), look.ring(Colour::None), {PieceKind::Start});
    offer(tr("Flag, for the goal \"%1\"").arg(goalText(GoalKind::Cell)), look.goal, {PieceKind::Goal});
    offerMobs(Colour::Green, tr("Green mob of size %1"));
    offer(tr("Stack of any worth"), look.gem(Colour::Red),
          {PieceKind::Stack, Colour::Red, tallestStackTile + 1});
    offer(tr("Second start, for a race"), secondStartPicture(), {PieceKind::SecondStart});
    setObjectKinds(kinds);
}

void BoardEditor::tidyObjects(Map& map, const QList<int>& ids) {
    const QSet<int> changed(ids.begin(), ids.end());
    QSet<std::pair<QPoint, int>> claims;
    for (const int id : ids) {
        const Layer* layer = map.layerOfObject(id);
        const auto claim = layer ? claimOf(map, *layer, *layer->objects.find(id)) : std::nullopt;
        if (!claim)
            continue;
        claims << *claim;
        refreshPicture(map, *map.object(id));
        // A new flag makes flags the goal, as whoever places one expects.
        if (claim->second == static_cast<int>(PieceKind::Goal) && id >= this->map().nextObjectId)
            map.properties.setText(keys::goal, nameOf(goalNames, GoalKind::Cell));
    }
    for (Layer& layer : map.layers) {
        layer.objects.removeIf([&](const MapObject& object) {
            const auto claim = changed.contains(object.id) ? std::nullopt : claimOf(map, layer, object);
            return claim && claims.contains(*claim);
        });
    }
}

Problems BoardEditor::problems() const {
    Problems found = MapEditor::problems();
    if (const auto unwinnable = m_solver->problem())
        found.push_back(*unwinnable);
    return found;
}

bool BoardEditor::isUseful(const QString& name) const {
    // Shapes, paths and turned tiles mean nothing to the game, and a small board is painted cell by cell.
    static const QStringList always{
        tiling::tools::stamp,         tiling::tools::terrain, "fill",     "eraser",
        tiling::tools::selectObjects, tiling::tools::place,   "feedback", "fit"};
    static const QStringList whenLarge{"line", "rectangle",         "ellipse", "select-cells",
                                       "wand", tiling::tools::move, "grid"};
    constexpr int mostSmallCells = 12 * 12;
    const bool isLarge = qint64{map().size.width()} * map().size.height() > mostSmallCells;
    return (always.contains(name) || (isLarge && whenLarge.contains(name))) && MapEditor::isUseful(name);
}

bool BoardEditor::takesTile(const QString& type) const {
    const auto kind = fromName(pieceNames, type);
    return kind == PieceKind::Mob || kind == PieceKind::Start || kind == PieceKind::Goal;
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
    const std::vector<RuleFile> named = namedRules(ownProject(m_context));
    for (const RuleFile& file : named) {
        // A mix that changes nothing must not take its preset's place.
        const bool isPlain = file.mix.rules == file.mix.presetRules();
        offer(file.mix.formula(),
              isPlain ? findPreset(file.mix.preset).value().label() : shownText(file.title));
    }
    const QString own = map().properties.text(keys::rules, standardRules);
    offer(own, own);
    form.addText(tr("Title"), keys::title);
    form.addChoice(tr("Goal"), keys::goal, goals, nameOf(goalNames, GoalKind::Bottom));
    form.addChoice(tr("Rules"), keys::rules, rules, standardRules);
    form.addInteger(tr("Par"), keys::par, {0, mostTurns})->setProperty("specialValueText", tr("None"));
    form.addInteger(tr("Turn limit"), keys::turnLimit, {0, mostTurns})
        ->setProperty("specialValueText", tr("None"));
    form.addText(tr("Hint"), keys::hint);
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
    if (!kind || !amountKey(*kind))
        return;
    const bool isStart = kind == PieceKind::Start;
    form.addChoice(tr("Colour"), keys::colour, colourChoices(isStart ? tr("Gray") : QString()),
                   nameOf(colourNames, Colour::None));
    form.addInteger(isStart                  ? tr("Holding")
                    : kind == PieceKind::Mob ? tr("Size")
                                             : tr("Worth"),
                    amountKey(*kind), {1, largestAmount}, 1);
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

void BoardEditor::addPatternLayer() {
    int id = 0;
    mapDocument().edit(tr("Add a pattern"), [&](Map& edited) {
        id = edited.addLayer(patternLayer());
        edited.properties.setText(keys::goal, nameOf(goalNames, GoalKind::Pattern));
    });
    state().setLayer(id);
    chooseTool(tiling::tools::stamp);
    setHint(tr("Paint the tiles that the player must end up with. Cells left empty do not count."));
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

void BoardEditor::generate() {
    if (const auto board = askForGeneratedBoard(this, map().size, preferredColours(m_context.settings)))
        replaceBoard(tr("Generate a board"), withBoard(boardDocument().reading().puzzle, *board));
}

void BoardEditor::replaceBoard(const QString& text, const Puzzle& puzzle) {
    const QSize size = map().size;
    state().selectObjects({});
    mapDocument().edit(text, [&](Map& edited) { edited = mapOfPuzzle(puzzle, edited); });
    if (size != map().size)
        canvas().zoomToFit();
}

} // namespace tricade::interloper
