#pragma once

#include "editors/map/gallery_dialog.h"
#include "games/interloper/solver/background_search.h"
#include "games/interloper/solver/shortcuts.h"

namespace tricade::interloper {

/// Shows the changes to one cell after which a map's intent holds, those that keep its length first.
class MendsDialog : public GalleryDialog {
    Q_OBJECT
public:
    /// `turns` is the length of its shortest known win.
    MendsDialog(QWidget* parent, Puzzle puzzle, int turns, ColourPair colours);

    std::optional<Mend> chosen() const;

private:
    using Search = BackgroundSearch<std::vector<Mend>>;

    bool collect() override;

    Puzzle m_puzzle;
    int m_par;
    std::vector<Mend> m_found;
    std::optional<Search> m_search;
};

} // namespace tricade::interloper
