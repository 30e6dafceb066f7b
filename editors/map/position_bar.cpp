#include "editors/map/position_bar.h"

#include "editors/common/workspace.h"
#include "editors/map/board_editor.h"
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

PositionBar::PositionBar(BoardEditor& editor, const EditorContext& context)
    : m_editor(editor), m_document(editor.boardDocument()), m_context(context), m_label(plainLabel({})) {
    QMenu* position = m_editor.menu(tr("&Position"));
    m_goOn = m_editor.addCommand(position, tr("&Go On"), "play-fill", Qt::CTRL | Qt::Key_F5, [this] {
        m_goesOn = true;
        emit m_editor.testRequested(Editor::TestFrom::Start);
        m_goesOn = false;
    });
    m_edit =
        m_editor.addCommand(position, tr("&Edit This Position"), "pencil", {}, [this] { openPosition(); });
    m_keep = m_editor.addCommand(position, tr("&Keep as a New Map"), "file-earmark-plus", {},
                                 [this] { keepPosition(); });
    m_leave = m_editor.addCommand(position, tr("&Drop the Position"), "x-lg", {}, [this] {
        m_stopped.reset();
        refresh();
    });

    setObjectName("positionBar");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    m_label->setObjectName("position");
    m_label->setWordWrap(true);
    m_label->setMinimumWidth(120);
    layout->addWidget(m_label, 1);
    for (QAction* action : position->actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(action == m_leave ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
    }
    m_editor.setMenuWidget(this);
    connect(&m_document, &tiling::MapDocument::mapChanged, this, [this] { refresh(); });
    connect(&m_document, &Document::statusChanged, this, [this] {
        if (!m_source || !m_document.hasOwnFile())
            return;
        m_source.reset();
        m_stopped.reset();
        refresh();
    });
    refresh();
}

bool PositionBar::isBoardAsTested() {
    return m_document.reading().puzzle.board == m_testedBoard;
}

bool PositionBar::offersStop() {
    // Whoever paints on a position means to go on from what they see.
    return m_stopped && (!m_source || isBoardAsTested());
}

void PositionBar::refresh() {
    const bool isStopped = offersStop();
    const bool isOutdated = isStopped && !isBoardAsTested();
    const bool isOver = isStopped && !isOutdated && !canGoOn(stoppedPosition(), m_stopped->turns());
    setVisible(isStopped || m_source);
    m_goOn->setEnabled(isStopped ? !isOutdated && !isOver : m_source.has_value());
    m_edit->setEnabled(isStopped);
    m_keep->setEnabled(isStopped || m_source);
    m_leave->setEnabled(isStopped);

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
    m_label->setText(lines.join('\n'));
    const QColor ground = m_source ? theme::pumpkin.darker(260) : theme::slate;
    if (const QString style = "#positionBar { background: " + ground.name() + '}'; style != styleSheet())
        setStyleSheet(style);
}

Puzzle PositionBar::inWholeGame(Puzzle puzzle) const {
    if (!m_source)
        return puzzle;
    if (puzzle.goal.turnLimit)
        *puzzle.goal.turnLimit += m_source->turns;
    puzzle.par = puzzle.par ? std::optional(*puzzle.par + m_source->turns) : m_source->par;
    return puzzle;
}

Puzzle PositionBar::stoppedPosition() {
    // Under the rules, goal and limit that the map has now. Another board's goal might not fit this one.
    Puzzle puzzle = inWholeGame(m_document.reading().puzzle);
    if (!isBoardAsTested())
        puzzle.goal = m_stopped->goal();
    puzzle.board = m_stopped->board();
    puzzle.secondStart.reset();
    return puzzle;
}

BoardEditor* PositionBar::openPosition() {
    Workspace* workspace = workspaceAround(m_editor);
    if (!workspace)
        return nullptr;
    Puzzle position = stoppedPosition();
    const Source source{m_source                   ? m_source->title
                        : position.title.isEmpty() ? m_document.title()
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
    if (!copy || copy == &m_editor)
        return nullptr;
    copy->positionBar().m_source = source;
    copy->positionBar().refresh();
    return copy;
}

void PositionBar::keepPosition() {
    BoardEditor* position = offersStop() ? openPosition() : &m_editor;
    if (Workspace* workspace = workspaceAround(m_editor); workspace && position)
        workspace->save(*position);
}

SessionFactory PositionBar::createTest(Editor::TestFrom from) {
    const bool goesOn = m_goesOn && offersStop();
    Puzzle puzzle =
        goesOn
            ? stoppedPosition()
            : inWholeGame(playablePuzzle(from == Editor::TestFrom::Cursor
                                             ? withStartAt(m_document.map(), m_editor.canvas().pointerCell())
                                             : m_document.map(),
                                         m_document.title()));
    if (goesOn) {
        // The settings may have been changed since. What is wrong in a cell is of the map's board, not this
        // one.
        for (const Problems& problems : {m_document.reading().problems, puzzleProblems(puzzle)}) {
            for (const Problem& problem : problems) {
                if (problem.severity == Severity::Error && !problem.position)
                    throw FileError(m_document.title(), problem.message);
            }
        }
    }
    if (puzzle.title.isEmpty())
        puzzle.title = m_document.title();
    const int turns = goesOn ? m_stopped->turns() : m_source ? m_source->turns : 0;
    m_testedBoard = m_document.reading().puzzle.board;
    const auto notePosition = [bar = QPointer(this), goesOn, turns](const Session& session) {
        if (!bar)
            return;
        const Game& game = session.game();
        const bool hasBegun = goesOn || game.turns() > turns;
        bar->m_stopped = hasBegun && game.outcome() != Outcome::Won ? std::optional(game) : std::nullopt;
        bar->refresh();
    };
    return [puzzle, notePosition, turns, path = m_document.path(),
            map = m_document.map()](const GameContext& context) {
        auto session = std::make_unique<Session>(context, puzzle, GameSetup{path});
        session->setMap(map);
        session->beginAfterTurn(turns);
        notePosition(*session);
        session->setObserver(notePosition);
        return session;
    };
}

} // namespace tricade::interloper
