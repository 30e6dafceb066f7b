#include "editors/map/mends_dialog.h"

#include "games/core/tr.h"

namespace tricade::interloper {
namespace {

constexpr std::chrono::seconds mendsSearchTime(60);

QString mendText(const Mend& mend, const CellContent& old) {
    const CellContent& content = mend.content;
    const bool isRed = (content.mob ? content.mob->colour : content.tile.colour) == Colour::Red;
    const QString place = cellText(mend.cell);
    if (content.tile.wall)
        return Tr::tr("A wall at %1").arg(place);
    if (content == old.withoutTopPiece())
        return Tr::tr("Clear %1").arg(place);
    if (content.mob)
        return (isRed ? Tr::tr("Red mob %2 at %1") : Tr::tr("Green mob %2 at %1"))
            .arg(place)
            .arg(content.mob->size);
    return (isRed ? Tr::tr("Red tile %2 at %1") : Tr::tr("Green tile %2 at %1"))
        .arg(place)
        .arg(content.tile.worth);
}

} // namespace

MendsDialog::MendsDialog(QWidget* parent, Puzzle puzzle, int turns, ColourPair colours)
    : GalleryDialog(parent, tr("Edits That Meet the Intent"), tr("Make This Edit"), colours),
      m_puzzle(std::move(puzzle)), m_par(m_puzzle.par.value_or(turns)) {
    m_search.emplace([this, turns](Search& search) {
        findMends(m_puzzle, turns, {search.allow(mendsSearchTime)}, [&](const Mend& mend) {
            search.update([&](std::vector<Mend>& all) { all.push_back(mend); });
        });
    });
    setStatus(tr("Trying each change to each cell, for a minute at most…"));
    startCollecting();
}

bool MendsDialog::collect() {
    const bool isDone = m_search->isDone();
    m_found = m_search->result();
    for (int number = gallery().count(); number < std::ssize(m_found); ++number) {
        const Mend& mend = m_found[number];
        Puzzle mended = m_puzzle;
        setContent(mended.board, mend.cell, mend.content);
        // Of two that keep the length equally well, the one that adds no piece is the neater.
        const double rank = std::abs(mend.turns - m_par) + (mend.content.hasPiece() ? 0.5 : 0);
        gallery().addBoard(number, mended,
                           mendText(mend, contentAt(m_puzzle.board, mend.cell)) + '\n' +
                               tr("Solved in %1").arg(mend.turns),
                           rank, mend.cell);
    }
    if (isDone)
        setStatus(m_found.empty() ? tr("No change to one cell was found that meets the whole intent. It may "
                                       "take two: close one way by hand, and ask again.")
                                  : tr("Any one of these closes every shortcut."));
    return !isDone;
}

std::optional<Mend> MendsDialog::chosen() const {
    const auto number = gallery().chosenNumber();
    return number ? std::optional(m_found[*number]) : std::nullopt;
}

} // namespace tricade::interloper
