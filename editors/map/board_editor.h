#pragma once

#include "editors/map/board_document.h"
#include "editors/map/piece_painter.h"
#include "editors/tiling/map_editor.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/rules/game.h"

class QLabel;

namespace tricade::interloper {

class SolverBar;

/// The tile tools, with Interloper's pieces, settings and game.
class BoardEditor : public tiling::MapEditor {
    Q_OBJECT
public:
    BoardEditor(std::shared_ptr<BoardDocument> edited, const EditorContext& context);

    SessionFactory createTest(TestFrom from) override;

    void paste() override;

protected:
    void showEvent(QShowEvent* event) override;
    void drawOverlay(QPainter& painter, const QRectF& visible) override;
    bool drawObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) override;
    void describeMap(tiling::PropertyForm& form) override;
    void describeLayer(tiling::PropertyForm& form, const tilemap::Layer& layer) override;
    void describeTiles(tiling::PropertyForm& form) override;
    void describeObjects(tiling::PropertyForm& form, const QString& type) override;
    void tidyObjects(tilemap::Map& map, const QList<int>& ids) override;
    QString describeCell(QPoint cell) const override;

private:
    // board_editor.cpp
    void arrangePanels();
    void createLayerLabel();
    void createBoardCommands();
    void offerPieces();
    void addPatternLayer();
    void copyAsText() const;
    void pasteAsText();
    void generate();
    void replaceBoard(const QString& text, const Puzzle& puzzle);

    // board_editor_analysis.cpp
    void createSolver();
    void createOverlays();
    const MapReading& reading();
    void paintSolution(QPainter& painter, QRect cells);
    void paintPattern(QPainter& painter, QRect cells);

    // board_editor_testing.cpp
    void createPositionBar();
    void refreshPositionBar();
    bool isBoardAsTested();
    /// Whether Go On, Edit and Keep are about m_stopped.
    bool offersStop();
    /// With the turn limit and par of the whole game, if this map is a position in one.
    Puzzle inWholeGame(Puzzle puzzle) const;
    Puzzle stoppedPosition();
    BoardEditor* openPosition();
    void keepPosition();

    const EditorContext& m_context;
    /// The values that the Rules field offers.
    QStringList m_listedRules;

    SolverBar* m_solver = nullptr;
    /// Of the map as it stands; made when first needed.
    std::optional<MapReading> m_reading;
    RasterCache m_rasters;
    bool m_showsSight = false;
    bool m_showsLiberties = false;
    bool m_showsEnergy = false;

    /// Where the last test got to, and the map's board when it began.
    std::optional<Game> m_stopped;
    Board m_testedBoard;
    /// The test that this map is a position from, until it is saved as a map in its own right.
    struct Source {
        QString title;
        int turns = 0;
        std::optional<int> par;
    };
    std::optional<Source> m_source;
    bool m_goesOn = false;
    struct {
        QLabel* label;
        QAction *goOn, *edit, *keep, *leave;
    } m_position{};

    PiecePainter m_pieces;
};

} // namespace tricade::interloper
