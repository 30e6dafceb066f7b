#include "editors/map/lab/duel_page.h"

#include "editors/map/board_widget.h"
#include "games/core/built_in_text.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/scene/wording.h"
#include "games/interloper/solver/bots.h"

#include <QGridLayout>
#include <QToolButton>

namespace tricade::interloper {
namespace {

std::vector<QPoint> cellsThatDiffer(const Board& one, const Board& other) {
    const Occupancy ones(one);
    const Occupancy others(other);
    const auto contents = [](const Board& board, const Occupancy& mobs, QPoint cell) {
        const Mob* mob = mobs.at(cell);
        return std::tuple(board.at(cell), mob ? mob->colour : Colour::None, mob ? mob->size : 0,
                          board.hasBlockAt(cell), board.player->cell == cell ? board.player : std::nullopt);
    };
    std::vector<QPoint> cells;
    for (int y = 0; y < one.size.height(); ++y) {
        for (int x = 0; x < one.size.width(); ++x) {
            if (contents(one, ones, {x, y}) != contents(other, others, {x, y}))
                cells.emplace_back(x, y);
        }
    }
    return cells;
}

QString statusOf(const Game& game) {
    if (game.outcome() != Outcome::Playing)
        return game.defeat() ? defeatText(*game.defeat()) : Tr::tr("Won on turn %1.").arg(game.turns());
    return Tr::tr("Turn %1 · mobs %2 · red %3 · green %4")
        .arg(game.turns())
        .arg(game.board().mobs.size())
        .arg(energyOf(game.board(), Colour::Red).total())
        .arg(energyOf(game.board(), Colour::Green).total());
}

} // namespace

DuelPage::DuelPage(ColourPair colours, QWidget* parent)
    : QWidget(parent), m_colours(colours), m_buttons(new QHBoxLayout), m_summary(plainLabel({})) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(4);
    for (int set = 0; set < 2; ++set) {
        const Column column{plainLabel({}), new BoardWidget(colours), plainLabel({}), plainLabel({})};
        m_columns[set] = column;
        column.title->setStyleSheet("font-weight: bold; color: " + setColours[set].name());
        column.status->setWordWrap(true);
        column.account->setProperty("dim", true);
        column.account->setWordWrap(true);
        column.account->setAlignment(Qt::AlignTop);
        column.account->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
        for (int row = 0; QWidget * widget : std::initializer_list<QWidget*>{column.title, column.board,
                                                                             column.status, column.account}) {
            widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
            grid->addWidget(widget, row++, set);
        }
        grid->setColumnStretch(set, 1);
        connect(column.board, &BoardWidget::moveChosen, this, &DuelPage::play);
    }
    grid->setRowStretch(1, 1);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(m_summary, 4, 0, 1, 2);
    m_buttons->addStretch();
    grid->addLayout(m_buttons, 5, 0, 1, 2);
    setFocusProxy(m_columns[0].board);
}

void DuelPage::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_buttons->addWidget(button);
}

Puzzle DuelPage::puzzle() const {
    const RuleFile& own = m_comparison.sets[0];
    Puzzle puzzle = m_comparison.map ? *m_comparison.map : generatedPuzzle(own.mix, m_comparison.seed);
    applyMix(puzzle, own.mix);
    return puzzle;
}

std::vector<Move> DuelPage::moves() const {
    std::vector<Move> moves;
    std::transform(m_history.begin() + 1, m_history.end(), std::back_inserter(moves),
                   [](const Position& position) { return position.move; });
    return moves;
}

void DuelPage::setComparison(const Comparison& comparison) {
    const Comparison before = std::exchange(m_comparison, comparison);
    const bool isSameBoard =
        before.map == comparison.map &&
        (comparison.map || (before.seed == comparison.seed &&
                            before.sets[0].mix.rules.generation == comparison.sets[0].mix.rules.generation));
    if (m_history.empty() || !isSameBoard)
        begin();
    refresh();
}

void DuelPage::begin() {
    const Puzzle start = puzzle();
    const auto sideOf = [&](int set) {
        return Side{{start.board, start.goal, m_comparison.sets[set].mix.rules}};
    };
    m_history.assign(1, {{sideOf(0), sideOf(1)}});
}

void DuelPage::advance(const Move& move) {
    Position next{m_history.back().sides, move};
    const Look look(m_colours);
    for (auto& [game, account] : next.sides) {
        TurnReport report;
        if (game.play(move, &report))
            account = describeLedger(report.ledger, look).join(" · ");
        else if (game.play({move.to}, &report))
            account = tr("That aim is not legal here, so the shot took its own.");
        else
            account = game.choices().empty()
                          ? QString()
                          : tr("That move is not legal here, so this side sat the turn out.");
    }
    m_history.push_back(std::move(next));
}

void DuelPage::play(const Move& move) {
    advance(move);
    refresh();
}

void DuelPage::playBotMove() {
    const int set = game(0).choices().empty() ? 1 : 0;
    if (const Game& leader = game(set); !leader.choices().empty())
        play(Bot(BotKind::Careful, leader, m_history.size()).chooseForBoth(leader, game(1 - set)));
}

void DuelPage::takeBack() {
    if (m_history.size() > 1)
        m_history.pop_back();
    refresh();
}

void DuelPage::restart() {
    begin();
    refresh();
}

void DuelPage::replay() {
    const std::vector<Move> played = moves();
    begin();
    for (const Move& move : played)
        advance(move);
    refresh();
}

void DuelPage::refresh() {
    const std::vector<QPoint> differing = cellsThatDiffer(game(0).board(), game(1).board());
    for (int set = 0; set < 2; ++set) {
        Side& side = m_history.back().sides[set];
        const Column& column = m_columns[set];
        side.game.setRules(m_comparison.sets[set].mix.rules);
        column.title->setText(shownText(m_comparison.sets[set].title));
        column.board->setAccessibleName(
            tr("The board under %1").arg(shownText(m_comparison.sets[set].title)));
        column.board->setGame(side.game, differing);
        column.status->setText(statusOf(side.game));
        column.account->setText(side.account);
    }
    m_summary->setText(differing.empty() ? tr("The boards agree.")
                                         : tr("Cells that differ: %1").arg(differing.size()));
}

} // namespace tricade::interloper
