#pragma once

#include "editors/common/editor.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/rules/game.h"

#include <QFrame>

class QLabel;

namespace tricade::interloper {

class BoardDocument;
class BoardEditor;

/// Starts the board editor's tests, and offers what can be done with the position at which one stopped.
class PositionBar : public QFrame {
    Q_OBJECT
public:
    /// It adds itself and the Position menu to the editor.
    PositionBar(BoardEditor& editor, const EditorContext& context);

    /// Throws FileError if the map cannot be played.
    SessionFactory createTest(Editor::TestFrom from);

private:
    /// The test that a map is a position from.
    struct Source {
        QString title;
        int turns = 0;
        std::optional<int> par;
    };

    void refresh();
    bool isBoardAsTested();
    /// Whether Go On, Edit and Keep are about m_stopped.
    bool offersStop();
    /// With the turn limit and par of the whole game, if this map is a position in one.
    Puzzle inWholeGame(Puzzle puzzle) const;
    Puzzle stoppedPosition();
    BoardEditor* openPosition();
    void keepPosition();

    BoardEditor& m_editor;
    BoardDocument& m_document;
    const EditorContext& m_context;
    /// Where the last test got to, and the map's board when it began.
    std::optional<Game> m_stopped;
    Board m_testedBoard;
    /// Until the position is saved as a map in its own right.
    std::optional<Source> m_source;
    bool m_goesOn = false;

    QLabel* m_label;
    QAction* m_goOn;
    QAction* m_edit;
    QAction* m_keep;
    QAction* m_leave;
};

} // namespace tricade::interloper
