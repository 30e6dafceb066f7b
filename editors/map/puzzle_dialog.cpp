#include "editors/map/puzzle_dialog.h"

#include "editors/map/explanation_text.h"
#include "editors/map/lock_grid.h"
#include "editors/map/needs_picker.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/generator/puzzle_generator.h"
#include "games/interloper/menu/rule_names.h"
#include "games/interloper/scene/wording.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tricade::interloper {
namespace {

constexpr int mostPuzzlesShown = 48;
constexpr std::chrono::seconds gallerySearchTime(60);
constexpr std::array offeredGoals{GoalKind::Cell, GoalKind::Clear, GoalKind::Pattern, GoalKind::Bottom};

} // namespace

PuzzleDialog::PuzzleDialog(QWidget* parent, Puzzle map, std::vector<RuleFile> ruleSets, ColourPair colours)
    : GalleryDialog(parent, tr("Generate Puzzles"), tr("Use This Puzzle"), colours), m_map(std::move(map)),
      m_ruleSets(std::move(ruleSets)), m_width(new QSpinBox), m_height(new QSpinBox), m_par(new QSpinBox),
      m_goal(new QComboBox), m_rules(new QComboBox), m_needs(new NeedsPicker),
      m_locks(new LockGrid(m_map, colours)) {
    constexpr int mostCellsAtFirst = 64;
    const PuzzleRequest usual;
    const QSize size = std::ssize(m_map.board.tiles) <= mostCellsAtFirst ? m_map.board.size : usual.size;
    for (const auto& [field, value] : {std::pair(m_width, size.width()), {m_height, size.height()}}) {
        field->setRange(shortestGeneratedSide, longestGeneratedSide);
        field->setValue(value);
    }
    m_par->setRange(1, highestGeneratedPar);
    m_par->setValue(m_map.par.value_or(usual.par));
    m_goal->addItem(tr("Any"));
    for (const GoalKind kind : offeredGoals)
        m_goal->addItem(goalText(kind));
    showRuleIds(*m_rules);
    for (const RuleFile& file : m_ruleSets) {
        m_rules->addItem(file.title);
        m_rules->setItemData(m_rules->count() - 1, presetIdOf(file), ruleIdRole);
    }
    m_needs->setNeeds(m_map.intent.needs, m_map.mix.rules);
    addBeside(createFields());

    for (QSpinBox* field : {m_width, m_height, m_par})
        connect(field, &QSpinBox::valueChanged, this, &PuzzleDialog::restart);
    for (QComboBox* field : {m_goal, m_rules})
        connect(field, &QComboBox::currentIndexChanged, this, &PuzzleDialog::restart);
    connect(m_needs, &NeedsPicker::picked, this, &PuzzleDialog::restart);
    connect(m_locks, &QTableWidget::itemSelectionChanged, this, &PuzzleDialog::restart);
    m_width->setFocus();
    restart();
}

QLayout* PuzzleDialog::createFields() {
    auto* form = new QFormLayout;
    QWidget* previous = nullptr;
    const auto add = [&](const QString& label, QWidget* field, bool isWide = false) {
        field->setObjectName(label);
        field->setAccessibleName(label);
        isWide ? form->addRow(field) : form->addRow(label, field);
        field->setParent(this);
        if (previous)
            setTabOrder(previous, field);
        previous = field;
    };
    add(tr("Width"), m_width);
    add(tr("Height"), m_height);
    add(tr("Par"), m_par);
    add(tr("Goal"), m_goal);
    add(tr("Rules"), m_rules);
    add(tr("Must need"), m_needs);
    QLabel* note = plainLabel(tr("Click cells of your map to lock them:"));
    note->setWordWrap(true);
    note->setMaximumWidth(m_locks->width());
    note->setAlignment(Qt::AlignBottom);
    form->addRow(note);
    add(tr("Locked cells"), m_locks, true);
    auto* again = new QPushButton(tr("Find Others"));
    again->setAutoDefault(false);
    connect(again, &QPushButton::clicked, this, &PuzzleDialog::restart);
    add(again->text(), again, true);
    setTabOrder(again, &gallery());
    return form;
}

PuzzleRequest PuzzleDialog::request() const {
    return {.size = {m_width->value(), m_height->value()},
            .par = m_par->value(),
            .goal = m_goal->currentIndex() > 0 ? std::optional(offeredGoals[m_goal->currentIndex() - 1])
                                               : std::nullopt,
            .mix = m_ruleSets[m_rules->currentIndex()].mix,
            .needs = m_needs->needs(),
            .locked = m_locks->lockedCells(),
            .base = m_map,
            .seed = QRandomGenerator::global()->generate()};
}

void PuzzleDialog::restart() {
    m_search.reset();
    m_found.clear();
    gallery().clear();
    {
        const QSignalBlocker quiet(m_locks);
        m_locks->setBoardSize({m_width->value(), m_height->value()});
    }
    const PuzzleRequest order = request();
    m_needs->setNeeds(order.needs, order.mix.rules);
    if (const auto objection = objectionTo(order))
        return setStatus(*objection);
    m_search = std::make_unique<Search>([order](Search& search) {
        generatePuzzles(order, search.allow(gallerySearchTime), [&](const GeneratedPuzzle& found) {
            search.update([&](std::vector<GeneratedPuzzle>& all) {
                if (std::ranges::count(all, found.puzzle, &GeneratedPuzzle::puzzle) == 0)
                    all.push_back(found);
            });
        });
    });
    collect();
    startCollecting();
}

bool PuzzleDialog::collect() {
    if (!m_search)
        return false;
    const bool isDone = m_search->isDone();
    m_found = m_search->result();
    m_found.resize(std::min<std::size_t>(m_found.size(), mostPuzzlesShown));
    for (int number = gallery().count(); number < std::ssize(m_found); ++number) {
        const auto& [puzzle, difficulty] = m_found[number];
        gallery().addBoard(number, puzzle, difficultyText(difficulty) + '\n' + goalText(puzzle.goal.kind),
                           difficulty);
    }
    if (isDone || gallery().count() == mostPuzzlesShown)
        m_search.reset();
    const QString found =
        tr("%n found, easiest first. Each has one shortest solution and no idle piece unless you locked it.",
           nullptr, gallery().count());
    setStatus(m_search ? tr("Searching…") + ' ' + (m_found.empty() ? QString() : found)
              : !m_found.empty()
                  ? found
                  : tr("None was found in a minute, and there may be none. Try a lower par, fewer "
                       "needs or locks, or another size."));
    return m_search != nullptr;
}

std::optional<Puzzle> PuzzleDialog::chosen() const {
    const auto number = gallery().chosenNumber();
    return number ? std::optional(m_found[*number].puzzle) : std::nullopt;
}

} // namespace tricade::interloper
