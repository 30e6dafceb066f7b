// The board editor's tests, and what can be done with the position at which one stopped.
#include "editors/map/board_editor.h"

#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content.h"
#include "games/interloper/scene/session.h"

#include <QFileInfo>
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

} // namespace

void BoardEditor::createPositionBar() {
    QMenu* position = menu(tr("&Position"));
    m_position.goOn = addCommand(position, tr("&Go On"), "play-fill", Qt::CTRL | Qt::Key_F5, [this] {
        m_goesOn = true;
        emit testRequested(TestFrom::Start);
        m_goesOn = false;
    });
    m_position.edit =
        addCommand(position, tr("&Edit This Position"), "pencil", {}, [this] { editPosition(); });
    m_position.keep =
        addCommand(position, tr("&Keep as a New Map"), "file-earmark-plus", {}, [this] { keepPosition(); });
    m_position.leave = addCommand(position, tr("&Back to the Map"), "x-lg", {}, [this] { leavePosition(); });

    auto* bar = new QFrame;
    bar->setObjectName("positionBar");
    bar->setStyleSheet("#positionBar { background: " + theme::slate.name() + '}');
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 4, 6, 4);
    m_position.label = plainLabel({});
    m_position.label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_position.label, 1);
    for (QAction* action : position->actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
    }
    setMenuWidget(bar);
    connect(&document().undoStack(), &QUndoStack::indexChanged, bar, [this](int index) {
        if (m_stepsBeforePosition >= index)
            m_stepsBeforePosition.reset();
        refreshPositionBar();
    });
    refreshPositionBar();
}

void BoardEditor::refreshPositionBar() {
    const bool hasPosition = m_stopped || m_stepsBeforePosition;
    menuWidget()->setVisible(hasPosition);
    for (QAction* action : {m_position.goOn, m_position.keep, m_position.leave})
        action->setEnabled(hasPosition);
    m_position.edit->setEnabled(m_stopped.has_value());
    m_position.label->setText(m_stopped ? tr("The test stopped after turn %1.").arg(m_stopped->turns())
                                        : tr("You are editing a position from a test."));
}

Puzzle BoardEditor::positionAsItStands() const {
    Puzzle puzzle = puzzleOfMap(map(), document().title());
    if (!m_stopped)
        return puzzle;
    // Under the rules that the map has now, which may have been changed since.
    puzzle.board = m_stopped->board();
    puzzle.goal = m_stopped->goal();
    puzzle.par.reset();
    puzzle.secondStart.reset();
    if (puzzle.goal.turnLimit)
        puzzle.goal.turnLimit = std::max(1, *puzzle.goal.turnLimit - m_stopped->turns());
    return puzzle;
}

void BoardEditor::editPosition() {
    const Puzzle position = positionAsItStands();
    const int steps = document().undoStack().index();
    replaceBoard(tr("Take the test's position"), position);
    m_stopped.reset();
    if (!m_stepsBeforePosition && document().undoStack().index() > steps)
        m_stepsBeforePosition = steps;
    refreshPositionBar();
}

void BoardEditor::keepPosition() {
    Puzzle position = positionAsItStands();
    position.title =
        tr("%1, continued")
            .arg(position.title.isEmpty() ? QFileInfo(document().path()).completeBaseName() : position.title);
    const QString path =
        unusedPath(m_context.project().folder(Shelf::Maps), fileNameFor(position.title), "tmx");
    writeAnyMap(m_stopped ? mapOfPuzzle(position) : withSettingsOf(map(), position), path);
    leavePosition();
    m_context.open(path);
}

void BoardEditor::leavePosition() {
    m_stopped.reset();
    if (const auto steps = std::exchange(m_stepsBeforePosition, std::nullopt))
        document().undoStack().setIndex(*steps);
    refreshPositionBar();
}

SessionFactory BoardEditor::createTest(TestFrom from) {
    Puzzle puzzle =
        m_goesOn && m_stopped
            ? positionAsItStands()
            : playablePuzzle(from == TestFrom::Cursor ? withStartAt(map(), canvas().pointerCell()) : map(),
                             document().title());
    if (puzzle.title.isEmpty())
        puzzle.title = document().title();
    const auto notePosition = [editor = QPointer(this)](const Game& game, bool hasBegun) {
        if (!editor)
            return;
        editor->m_stopped = hasBegun && game.outcome() != Outcome::Won ? std::optional(game) : std::nullopt;
        editor->refreshPositionBar();
    };
    return [puzzle, notePosition, goesOn = m_goesOn && m_stopped,
            path = document().path()](const GameContext& context) {
        auto session = std::make_unique<Session>(context, puzzle, GameSetup{path});
        if (!goesOn)
            notePosition(session->game(), false);
        session->setObserver(
            [=](const Session& self) { notePosition(self.game(), goesOn || self.game().turns() > 0); });
        return session;
    };
}

} // namespace tricade::interloper
