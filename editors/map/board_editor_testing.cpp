// The board editor's tests, and what can be done with the position at which one stopped.
#include "editors/map/board_editor.h"

#include "editors/common/workspace.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/scene/session.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace tricade::interloper {
namespace {

/// The map's own start keeps what it holds.
tilemap::Map withStartAt(const tilemap::Map& map, QPoint cell) {
    tilemap::Map moved = map;
    Piece start{PieceKind::Start};
    for (tilemap::Layer& layer : moved.layers) {
        layer.objects.removeIf([&](const tilemap::MapObject& object) {
            const auto piece = pieceOf(map, object);
            start = piece && piece->kind == PieceKind::Start ? *piece : start;
            return piece == start;
        });
    }
    const tilemap::MapObject object = pieceObject(moved, start, cell);
    moved.addObject(moved.addLayer({.kind = tilemap::LayerKind::Objects}), object);
    return moved;
}

Workspace* workspaceAround(const QWidget& editor) {
    for (QWidget* widget = editor.parentWidget(); widget; widget = widget->parentWidget()) {
        if (auto* workspace = qobject_cast<Workspace*>(widget))
            return workspace;
    }
    return nullptr;
}

bool canGoOn(const Puzzle& position, int turns) {
    Game game = startGame(position);
    game.setPosition(position.board, turns);
    return !game.choices().empty();
}

} // namespace

void BoardEditor::createPositionBar() {
    QMenu* position = menu(tr("&Position"));
    m_position.goOn = addCommand(position, tr("&Go On"), "play-fill", Qt::CTRL | Qt::Key_F5, [this] {
        m_goesOn = true;
        emit testRequested(TestFrom::Start);
        m_goesOn = false;
    });
    m_position.edit =
        addCommand(position, tr("&Edit This Position"), "pencil", {}, [this] { openPosition(); });
    m_position.keep =
        addCommand(position, tr("&Keep as a New Map"), "file-earmark-plus", {}, [this] { keepPosition(); });
    m_position.leave = addCommand(position, tr("&Drop the Position"), "x-lg", {}, [this] {
        m_stopped.reset();
        refreshPositionBar();
    });

    auto* bar = new QFrame;
    bar->setObjectName("positionBar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 4, 6, 4);
    m_position.label = plainLabel({});
    m_position.label->setObjectName("position");
    m_position.label->setWordWrap(true);
    m_position.label->setMinimumWidth(120);
    layout->addWidget(m_position.label, 1);
    for (QAction* action : position->actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(action == m_position.leave ? Qt::ToolButtonIconOnly
                                                              : Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
    }
    setMenuWidget(bar);
    connect(&mapDocument(), &tiling::MapDocument::mapChanged, bar, [this] { refreshPositionBar(); });
    connect(&document(), &Document::statusChanged, bar, [this] {
        if (!m_source || !document().hasOwnFile())
            return;
        m_source.reset();
        m_stopped.reset();
        refreshPositionBar();
    });
    refreshPositionBar();
}

bool BoardEditor::isBoardAsTested() {
    return reading().puzzle.board == m_testedBoard;
}

bool BoardEditor::offersStop() {
    // Whoever paints on a position means to go on from what they see.
    return m_stopped && (!m_source || isBoardAsTested());
}

void BoardEditor::refreshPositionBar() {
    const bool isStopped = offersStop();
    const bool isOutdated = isStopped && !isBoardAsTested();
    const bool isOver = isStopped && !isOutdated && !canGoOn(stoppedPosition(), m_stopped->turns());
    menuWidget()->setVisible(isStopped || m_source);
    m_position.goOn->setEnabled(isStopped ? !isOutdated && !isOver : m_source.has_value());
    m_position.edit->setEnabled(isStopped);
    m_position.keep->setEnabled(isStopped || m_source);
    m_position.leave->setEnabled(isStopped);

    QStringList lines;
    if (isOutdated)
        lines << tr("You have changed the map itself, so the test cannot go on.")
              << tr("To change where it stopped, choose Edit This Position.");
    else if (isStopped)
        lines << (isOver ? tr("The test was lost after turn %1.") : tr("The test stopped after turn %1."))
                     .arg(m_stopped->turns())
              << (m_source ? tr("Below is the earlier position, after turn %1.").arg(m_source->turns)
                           : tr("Below is the map itself, not that position."));
    else if (m_source)
        lines << tr("You are editing a copy of the position after turn %1.").arg(m_source->turns)
              << tr("The map itself stays as it is.");
    m_position.label->setText(lines.join('\n'));
    const QColor ground = m_source ? theme::pumpkin.darker(260) : theme::slate;
    if (const QString style = "#positionBar { background: " + ground.name() + '}';
        style != menuWidget()->styleSheet())
        menuWidget()->setStyleSheet(style);
}

Puzzle BoardEditor::inWholeGame(Puzzle puzzle) const {
    if (!m_source)
        return puzzle;
    if (puzzle.goal.turnLimit)
        *puzzle.goal.turnLimit += m_source->turns;
    puzzle.par = puzzle.par ? std::optional(*puzzle.par + m_source->turns) : m_source->par;
    return puzzle;
}

Puzzle BoardEditor::stoppedPosition() {
    // Under the rules, goal and limit that the map has now. Another board's goal might not fit this one.
    Puzzle puzzle = inWholeGame(reading().puzzle);
    if (!isBoardAsTested())
        puzzle.goal = m_stopped->goal();
    puzzle.board = m_stopped->board();
    puzzle.secondStart.reset();
    return puzzle;
}

BoardEditor* BoardEditor::openPosition() {
    Workspace* workspace = workspaceAround(*this);
    if (!workspace)
        return nullptr;
    Puzzle position = stoppedPosition();
    const Source source{m_source                   ? m_source->title
                        : position.title.isEmpty() ? document().title()
                                                   : position.title,
                        m_stopped->turns(), std::exchange(position.par, std::nullopt)};
    position.title = tr("%1, turn %2").arg(source.title, QString::number(source.turns));
    // As a map, it has the turns that were left.
    const int turnsLeft = position.goal.turnLimit.value_or(0) - source.turns;
    position.goal.turnLimit = turnsLeft > 0 ? std::optional(turnsLeft) : std::nullopt;
    const QString path =
        unusedPath(m_context.project().folder(mapsFolder), fileNameFor(position.title), "tmx");
    workspace->openAsNew(mapTypeId, SourceFile(path, serializeAnyMap(mapOfPuzzle(position), path)));
    auto* copy = qobject_cast<BoardEditor*>(workspace->currentEditor());
    if (!copy || copy == this)
        return nullptr;
    copy->m_source = source;
    copy->refreshPositionBar();
    return copy;
}

void BoardEditor::keepPosition() {
    BoardEditor* position = offersStop() ? openPosition() : this;
    if (Workspace* workspace = workspaceAround(*this); workspace && position)
        workspace->save(*position);
}

SessionFactory BoardEditor::createTest(TestFrom from) {
    const bool goesOn = m_goesOn && offersStop();
    Puzzle puzzle = goesOn
                        ? stoppedPosition()
                        : inWholeGame(playablePuzzle(
                              from == TestFrom::Cursor ? withStartAt(map(), canvas().pointerCell()) : map(),
                              document().title()));
    if (goesOn) {
        // The settings may have been changed since. What is wrong in a cell is of the map's board, not this
        // one.
        for (const Problems& problems : {reading().problems, puzzleProblems(puzzle)}) {
            for (const Problem& problem : problems) {
                if (problem.severity == Severity::Error && !problem.position)
                    throw FileError(document().title(), problem.message);
            }
        }
    }
    if (puzzle.title.isEmpty())
        puzzle.title = document().title();
    const int turns = goesOn ? m_stopped->turns() : m_source ? m_source->turns : 0;
    m_testedBoard = reading().puzzle.board;
    const auto notePosition = [editor = QPointer(this), goesOn, turns](const Session& session) {
        if (!editor)
            return;
        const Game& game = session.game();
        const bool hasBegun = goesOn || game.turns() > turns;
        editor->m_stopped = hasBegun && game.outcome() != Outcome::Won ? std::optional(game) : std::nullopt;
        editor->refreshPositionBar();
    };
    return [puzzle, notePosition, turns, path = document().path()](const GameContext& context) {
        auto session = std::make_unique<Session>(context, puzzle, GameSetup{path});
        session->beginAfterTurn(turns);
        notePosition(*session);
        session->setObserver(notePosition);
        return session;
    };
}

} // namespace tricade::interloper
