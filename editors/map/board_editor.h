#pragma once

#include "editors/map/board_document.h"
#include "editors/map/piece_painter.h"
#include "editors/tiling/map_editor.h"

namespace tricade::interloper {

class BoardOverlay;
class PositionBar;
class SolverBar;

/// The tile tools, with Interloper's pieces, settings and game.
class BoardEditor : public tiling::MapEditor {
    Q_OBJECT
public:
    BoardEditor(std::shared_ptr<BoardDocument> edited, const EditorContext& context);

    BoardDocument& boardDocument() const { return static_cast<BoardDocument&>(mapDocument()); }
    PositionBar& positionBar() const { return *m_positionBar; }

    SessionFactory createTest(TestFrom from) override;

    void paste() override;
    Problems problems() const override;
    void goTo(const Problem& problem) override;
    void fix(const Problem& problem) override;
    /// Offers the changes to one cell that would meet the map's intent.
    void suggestEdits();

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
    bool isUseful(const QString& name) const override;
    bool takesTile(const QString& type) const override;

private:
    void arrangePanels();
    void createLayerLabel();
    void createBoardCommands();
    void describeIntent(tiling::PropertyForm& form);
    /// Those that the Rules field offers, starting with the map's own.
    std::vector<RuleFile> ruleSets() const;
    void askForSounds(tiling::PropertyForm& form);
    void copyAsText() const;
    void pasteAsText();
    void generatePuzzle();
    void fillAtRandom();
    void replaceBoard(const QString& text, const Puzzle& puzzle);

    const EditorContext& m_context;
    /// The values that the Rules field offers.
    QStringList m_listedRules;
    SolverBar* m_solver = nullptr;
    BoardOverlay* m_overlay = nullptr;
    PositionBar* m_positionBar = nullptr;
    PiecePainter m_pieces;
};

} // namespace tricade::interloper
