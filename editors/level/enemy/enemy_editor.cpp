#include "editors/level/enemy/enemy_editor.h"

#include "editors/common/media_field.h"
#include "editors/level/arena.h"
#include "editors/level/enemy/enemy_forms.h"
#include "editors/level/enemy/sheet_import.h"
#include "editors/level/enemy/state_graph.h"
#include "games/core/files.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/folders.h"
#include "games/knight/scene/knight_session.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>

#include <QMenu>
#include <QMimeData>

#include <QVBoxLayout>

namespace tricade::knight {
namespace {

constexpr auto stateMimeType = "application/x-tricade-enemy-state";

} // namespace

EnemyEditor::EnemyEditor(std::shared_ptr<EnemyDocument> document, const EditorContext& context)
    : Editor(std::move(document)), m_context(context),
      m_arena(new Arena(
          enemyDocument(), [&edited = enemyDocument()] { return edited.arena(); }, context.settings)),
      m_graph(new StateGraph(enemyDocument())), m_enemyForm(new Inspector), m_stateForm(new Inspector) {
    auto* graphArea = new QScrollArea;
    graphArea->setFocusPolicy(Qt::NoFocus);
    graphArea->setWidget(m_graph);
    graphArea->setWidgetResizable(true);
    graphArea->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    graphArea->setFixedHeight(164);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_arena, 1);
    column->addWidget(graphArea);
    centre->setFocusProxy(m_arena);
    setCentralWidget(centre);

    QDockWidget* enemyDock = addPanel("enemy", tr("Enemy"), m_enemyForm);
    m_stateDock = addPanel("state", tr("State"), m_stateForm);
    tabifyDockWidget(enemyDock, m_stateDock);
    enemyDock->raise();
    // Their tabs name them already.
    for (QDockWidget* dock : {enemyDock, m_stateDock})
        dock->setTitleBarWidget(new QWidget);
    createCommands();
    setHint(tr("Changes show in the arena at once. Click a state to edit it; drag from one to another to add "
               "a transition."));

    connect(m_graph, &StateGraph::stateChosen, this, &EnemyEditor::chooseState);
    connect(m_arena, &Arena::enemyStateChanged, m_graph, &StateGraph::setActive);
    connect(&enemyDocument(), &Document::changed, this, &EnemyEditor::refreshForms);
    buildEnemyForm(*m_enemyForm, enemyDocument(), [this] {
        reportingErrors(this, tr("The sprite sheet cannot be used."), [this] { chooseSheet(); });
    });
    refreshForms();
}

void EnemyEditor::createCommands() {
    QMenu* enemy = menu(tr("E&nemy"));
    addCommand(enemy, tr("&Add a State"), "plus-circle", Qt::Key_Insert,
               [this] { addState({.animation = enemyDocument().kind().states[m_state].animation}); });
    addCommand(enemy, tr("&Remove the State"), "dash-circle", {}, [this] { deleteSelection(); });
    addCommand(enemy, tr("&Start in This State"), "flag", {}, [this] {
        enemyDocument().makeFirst(m_state);
        chooseState(0);
    });
    enemy->addSeparator();
    addCommand(enemy, tr("Restart the Are&na"), "arrow-counterclockwise", Qt::CTRL | Qt::Key_R,
               [this] { m_arena->restart(); });
    QAction* shapes = addCommand(enemy, tr("&Hit Shapes"), "bounding-box", Qt::Key_F3, [] {});
    shapes->setCheckable(true);
    connect(shapes, &QAction::toggled, m_arena, &Arena::setShowsHitShapes);

    addLabelledToolBar(enemy->actions());
    addCommand(enemy, tr("&Import a Sprite Sheet…"), "image", {}, [this] { chooseSheet(); });
}

void EnemyEditor::chooseSheet() {
    const QString path =
        askForMedia(this, m_context.settings, MediaKind::Picture, tr("Import a Sprite Sheet"));
    if (!path.isEmpty())
        importSheet(path);
}

void EnemyEditor::importSheet(const QString& path) {
    auto figure = askAboutSheet(this, path);
    if (!figure)
        return;
    // The project should hold all that it needs.
    figure->sheet = projectOf(document(), m_context).adopt(path, enemiesFolder);
    enemyDocument().edit(tr("Import a sprite sheet"), [&](EnemyKind& kind) { kind.wear(*figure); });
}

void EnemyEditor::addState(EnemyState state) {
    if (enemyDocument().kind().states.size() >= mostStates)
        return;
    state.name = unusedStateName(enemyDocument().kind(), state.name);
    enemyDocument().edit(tr("Add a state"), [&](EnemyKind& kind) { kind.states << state; });
    chooseState(static_cast<int>(enemyDocument().kind().states.size()) - 1);
}

void EnemyEditor::chooseState(int state) {
    m_state = state;
    m_stateDock->show();
    m_stateDock->raise();
    refreshForms();
    // Once the graph has grown to hold a new state.
    QTimer::singleShot(0, this, [this] {
        const QPoint place = m_graph->placeOf(m_state).center().toPoint();
        centralWidget()->findChild<QScrollArea*>()->ensureVisible(place.x(), place.y(), 90, 0);
    });
}

void EnemyEditor::refreshForms() {
    const EnemyKind& kind = enemyDocument().kind();
    m_state = std::min(m_state, static_cast<int>(kind.states.size()) - 1);
    m_graph->setChosen(m_state);
    if (const QStringList shape = formShape(kind, m_state); std::exchange(m_formShape, shape) != shape)
        buildStateForm(*m_stateForm, enemyDocument(), m_state);
    m_stateForm->refresh();
    m_enemyForm->refresh();
}

SessionFactory EnemyEditor::createTest(TestFrom /*from*/) {
    return sessionFactory({.level = enemyDocument().arena()});
}

void EnemyEditor::goTo(const Problem& problem) {
    if (problem.position)
        chooseState(problem.part);
}

void EnemyEditor::cut() {
    copy();
    deleteSelection();
}

void EnemyEditor::copy() {
    EnemyKind carrier{.figure = builtInFigure(builtInFigures().first()),
                      .states = {enemyDocument().kind().states[m_state]}};
    carrier.states.first().transitions.clear();
    auto* data = new QMimeData;
    data->setData(stateMimeType, serializeEnemy(carrier, {}));
    QApplication::clipboard()->setMimeData(data);
}

void EnemyEditor::paste() {
    if (const QMimeData* data = QApplication::clipboard()->mimeData(); data && data->hasFormat(stateMimeType))
        addState(parseEnemy(data->data(stateMimeType), tr("The clipboard")).states.first());
}

void EnemyEditor::deleteSelection() {
    enemyDocument().removeState(m_state);
}

} // namespace tricade::knight
