#include "editors/map/lab/rule_lab.h"

#include "editors/map/lab/duel_page.h"
#include "editors/map/lab/mix_users.h"
#include "editors/map/lab/rule_form.h"
#include "editors/map/lab/trial_page.h"
#include "editors/map/own_project.h"
#include "games/core/built_in_text.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/menu/rule_names.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/session.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QSpinBox>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tricade::interloper {

RuleLab::RuleLab(std::shared_ptr<RulesDocument> edited, const EditorContext& context)
    : Editor(std::move(edited)), m_context(context), m_other(new QComboBox), m_board(new QComboBox),
      m_seed(new QSpinBox), m_pages(new QTabWidget), m_form(new RuleForm(rules())),
      m_duel(new DuelPage(preferredColours(context.settings))), m_differences(new QTreeWidget),
      m_trial(new TrialPage) {
    m_differences->setAccessibleName(tr("Differences"));
    m_differences->setRootIsDecorated(false);
    m_differences->setColumnCount(3);
    m_differences->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_pages->addTab(m_duel, tr("Side by Side"));
    m_pages->addTab(m_differences, {});
    m_pages->addTab(m_trial, tr("1,000 Games"));
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->addLayout(createChoices());
    layout->addWidget(m_pages);
    centre->setFocusProxy(m_duel);
    setCentralWidget(centre);
    addPanel("rules", tr("Rules"), m_form)->setTitleBarWidget(new QWidget);
    createCommands();
    setHint(tr(
        "Move on either board with the mouse, or the arrows, X and Z. A changed rule takes hold at once."));
    connect(&document(), &Document::changed, this, &RuleLab::refresh);
    connect(&document(), &Document::statusChanged, this, &RuleLab::followSave);
    showRuleIds(*m_other);
    listChoices();
    followSave();
}

void RuleLab::followSave() {
    const RuleFile& file = rules().file();
    if (document().isModified() || !document().hasOwnFile() ||
        (!m_savedMixes.empty() && m_savedMixes.back() == file.mix))
        return;
    // Queued, to let the save end, and with the window, which is still there if the tab was saved to close
    // it.
    if (QWidget* shown = window(); !m_savedMixes.empty()) {
        QTimer::singleShot(0, &m_context.documents,
                           [shown, &context = m_context, earlier = m_savedMixes, file] {
                               offerToUpdateMaps(shown, context, earlier, file);
                           });
    }
    m_savedMixes.push_back(file.mix);
}

QLayout* RuleLab::createChoices() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(9, 6, 9, 0);
    const auto add = [&](const QString& text, QWidget* field, int stretch) {
        QLabel* label = plainLabel(text);
        label->setBuddy(field);
        field->setObjectName(text);
        field->setMinimumWidth(80);
        row->addWidget(label);
        row->addWidget(field, stretch);
    };
    add(tr("Against"), m_other, 1);
    add(tr("Board"), m_board, 1);
    add(tr("Seed"), m_seed, 0);
    m_seed->setRange(1, 999'999);
    m_seed->setKeyboardTracking(false);
    connect(m_other, &QComboBox::activated, this, &RuleLab::refresh);
    connect(m_board, &QComboBox::activated, this, &RuleLab::loadBoard);
    connect(m_seed, &QSpinBox::valueChanged, this, &RuleLab::refresh);
    return row;
}

void RuleLab::createCommands() {
    QMenu* lab = menu(tr("&Lab"));
    const auto addDuelCommand = [&](const QString& text, const QString& icon, Qt::Key key,
                                    void (DuelPage::*run)()) {
        m_duel->addButton(addCommand(lab, text, icon, key, [this, run] {
            m_pages->setCurrentWidget(m_duel);
            (m_duel->*run)();
        }));
    };
    addDuelCommand(tr("&Bot's Move"), "robot", Qt::Key_B, &DuelPage::playBotMove);
    addDuelCommand(tr("Take Bac&k"), "arrow-left", Qt::Key_U, &DuelPage::takeBack);
    addDuelCommand(tr("Re&play"), "arrow-repeat", Qt::Key_P, &DuelPage::replay);
    lab->actions().last()->setToolTip(
        tr("Plays the same moves again from the start, under the rules as they are now"));
    addDuelCommand(tr("&Restart"), "arrow-counterclockwise", Qt::Key_R, &DuelPage::restart);
    lab->addSeparator();
    addCommand(lab, tr("Show the &Differences"), "list-columns", Qt::Key_F6,
               [this] { m_pages->setCurrentWidget(m_differences); });
    addCommand(lab, tr("&Try 1,000 Games"), "bar-chart-line", Qt::Key_F7, [this] {
        m_pages->setCurrentWidget(m_trial);
        m_trial->start();
    });
    lab->addSeparator();
    addCommand(lab, tr("&Find a Rule"), "search", Qt::CTRL | Qt::Key_F, [this] { m_form->startSearch(); });
    addCommand(lab, tr("Reset to the Pre&set"), {}, {}, [this] {
        rules().edit(tr("Reset to the preset"),
                     [](RuleFile& file) { file.mix.rules = file.mix.presetRules(); });
    });
}

void RuleLab::showEvent(QShowEvent* event) {
    Editor::showEvent(event);
    // Maps and mixes may have been saved in other tabs.
    listChoices();
}

void RuleLab::listChoices() {
    const std::optional<Project> project = ownProject(m_context);
    const QString other = m_other->currentText();
    m_others = namedRules(project);
    m_other->clear();
    m_other->addItem(tr("Its own preset"));
    for (const RuleFile& file : m_others) {
        m_other->addItem(shownText(file.title));
        m_other->setItemData(m_other->count() - 1, presetIdOf(file), ruleIdRole);
    }
    m_other->setCurrentIndex(std::max(0, m_other->findText(other)));

    const QVariant board = m_board->currentData();
    m_board->clear();
    m_board->addItem(tr("A new board"));
    for (const QString& path : (project ? mapsIn(*project) : QStringList()) + mapsIn(Project::builtIn()))
        m_board->addItem(QFileInfo(path).completeBaseName(), path);
    m_board->setCurrentIndex(std::max(0, m_board->findData(board)));
    loadBoard();
}

void RuleLab::loadBoard() {
    m_comparison.map.reset();
    const QString path = m_board->currentData().toString();
    if (!path.isEmpty() && !reportingErrors(this, tr("That map cannot be played."),
                                            [&] { m_comparison.map = puzzleFor({path}); }))
        m_board->setCurrentIndex(0);
    m_seed->setEnabled(!m_comparison.map);
    refresh();
}

void RuleLab::refresh() {
    const RuleFile& own = rules().file();
    const Preset preset = findPreset(own.mix.preset).value();
    const int other = m_other->currentIndex();
    m_comparison.sets = {own, other > 0 ? m_others[other - 1] : RuleFile{preset.title, RuleMix::of(preset)}};
    m_comparison.seed = m_seed->value();
    m_duel->setComparison(m_comparison);
    m_trial->setComparison(m_comparison);
    listDifferences();
    setReadout(own.mix.label());
}

void RuleLab::listDifferences() {
    const auto& [own, other] = m_comparison.sets;
    m_differences->clear();
    m_differences->setHeaderLabels({tr("Rule"), shownText(own.title), shownText(other.title)});
    for (const Rule& rule : rulesThatDiffer(own.mix.rules, other.mix.rules)) {
        auto* item = new QTreeWidgetItem(m_differences, {rule.name, rule.describe(rule.get(own.mix.rules)),
                                                         rule.describe(rule.get(other.mix.rules))});
        item->setToolTip(0, rule.sentence);
        item->setSizeHint(0, {0, 26});
        item->setForeground(1, setColours[0]);
        item->setForeground(2, setColours[1]);
    }
    m_pages->setTabText(m_pages->indexOf(m_differences),
                        tr("Differences (%1)").arg(m_differences->topLevelItemCount()));
}

SessionFactory RuleLab::createTest(TestFrom from) {
    Puzzle puzzle = m_duel->puzzle();
    puzzle.title = rules().file().title;
    if (from == TestFrom::Cursor) {
        const Game& game = m_duel->game(0);
        puzzle.board = game.board();
        puzzle.par.reset();
        if (puzzle.goal.turnLimit)
            puzzle.goal.turnLimit = std::max(1, *puzzle.goal.turnLimit - game.turns());
    }
    m_movesBeforeTest = from == TestFrom::Start ? 0 : m_duel->moves().size();
    return [puzzle, setup = GameSetup{m_board->currentData().toString(),
                                      m_comparison.seed,
                                      {{keys::rulesName, puzzle.title}}}](const GameContext& context) {
        return std::make_unique<Session>(context, puzzle, setup);
    };
}

void RuleLab::testFinished(const Replay& run) {
    // The boards take up the test where it stopped, so that a rule can be changed and the test go on.
    while (m_duel->moves().size() > m_movesBeforeTest && !run.inputs.isEmpty())
        m_duel->takeBack();
    for (const Move& move : movesOf(run))
        m_duel->play(move);
    if (!run.inputs.isEmpty())
        setHint(tr("The boards show where the test stopped. Change a rule, and Shift+F5 goes on from here."));
}

void RuleLab::copy() {
    QGuiApplication::clipboard()->setText(rules().file().mix.formula());
}

void RuleLab::paste() {
    reportingErrors(this, tr("The clipboard holds no rules."), [this] {
        rules().edit(tr("Paste"),
                     [](RuleFile& file) { file.mix = parseFormula(QGuiApplication::clipboard()->text()); });
    });
}

} // namespace tricade::interloper
