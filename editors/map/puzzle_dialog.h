#pragma once

#include "editors/map/gallery_dialog.h"
#include "games/interloper/generator/puzzle_request.h"
#include "games/interloper/solver/background_search.h"

class QComboBox;
class QSpinBox;

namespace tricade::interloper {

class LockGrid;
class NeedsPicker;

/// Generates puzzles to the author's order, afresh whenever that changes, and shows them easiest first.
class PuzzleDialog : public GalleryDialog {
    Q_OBJECT
public:
    /// `map` gives the first order, and the cells to lock. `ruleSets` are those to choose from, its own
    /// first.
    PuzzleDialog(QWidget* parent, Puzzle map, std::vector<RuleFile> ruleSets, ColourPair colours);

    std::optional<Puzzle> chosen() const;

private:
    using Search = BackgroundSearch<std::vector<GeneratedPuzzle>>;

    QLayout* createFields();
    PuzzleRequest request() const;
    void restart();
    bool collect() override;

    Puzzle m_map;
    std::vector<RuleFile> m_ruleSets;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_par;
    QComboBox* m_goal;
    QComboBox* m_rules;
    NeedsPicker* m_needs;
    LockGrid* m_locks;
    std::unique_ptr<Search> m_search;
    std::vector<GeneratedPuzzle> m_found;
};

} // namespace tricade::interloper
