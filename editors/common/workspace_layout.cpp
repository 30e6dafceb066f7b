// The workspace's bars and panels.
#include "editors/common/workspace.h"

#include "editors/common/file_actions.h"
#include "editors/common/notice_bar.h"
#include "editors/common/problem_list.h"
#include "editors/common/project_tree.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace tricade {
namespace {

QWidget* emptyPage(const QList<QAction*>& newActions) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    QLabel* label =
        plainLabel(Workspace::tr("Start something new, open a file from the project, or drop one here."));
    label->setProperty("dim", true);
    column->addWidget(label, 0, Qt::AlignHCenter);
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QAction* action : newActions) {
        auto* button = new QPushButton(action->icon(), action->text());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    row->addStretch();
    column->addLayout(row);
    column->addStretch();
    return page;
}

} // namespace

void Workspace::createTabArea() {
    m_tabBar = new QTabBar;
    m_tabBar->setObjectName("documentTabs");
    m_tabBar->setExpanding(false);
    // The mark of unsaved changes is at the end.
    m_tabBar->setElideMode(Qt::ElideMiddle);
    m_tabBar->setFocusPolicy(Qt::TabFocus);
    m_tabBar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(m_tabBar, &QTabBar::currentChanged, this, &Workspace::showCurrentTab);

    auto* bar = new QToolBar;
    bar->setObjectName("tabRow");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setStyleSheet("QToolBar { padding: 0 4px; background: " + theme::night.name() + " }");
    QAction* home = bar->addAction(themeIcon("house-fill"), tr("Home"), this, &Workspace::homeRequested);
    bar->widgetForAction(home)->setObjectName("homeButton");
    QAction* add = bar->addAction(themeIcon("plus-lg"), tr("New"));
    connect(add, &QAction::triggered, this, [=, this] {
        const QWidget* button = bar->widgetForAction(add);
        m_newMenu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    bar->addWidget(m_tabBar);
    bar->addActions({m_undoAction, m_redoAction, m_saveAction, m_testAction});
    auto* testButton = static_cast<QToolButton*>(bar->widgetForAction(m_testAction));
    testButton->setObjectName("testButton");
    testButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(bar);

    m_pages = new QStackedWidget;
    m_pages->addWidget(emptyPage(m_newMenu->actions()));
    m_notices = new NoticeBar;
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);

    m_hint = plainLabel({});
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_readout = plainLabel({});
    for (QLabel* label : {m_hint, m_readout}) {
        label->setProperty("dim", true);
        label->setContentsMargins(6, 0, 6, 0);
    }
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->addPermanentWidget(m_readout);
}

void Workspace::createPanels() {
    const auto addPanel = [this](const char* name, const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        dock->setWidget(content);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        return dock;
    };
    m_tree = new ProjectTree;
    connect(m_tree, &ProjectTree::fileChosen, this, &Workspace::openRequested, Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::menuRequested, this, &Workspace::showTreeMenu);
    connect(m_tree, &ProjectTree::usersRequested, m_fileActions, &FileActions::showUsers,
            Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::renameRequested, m_fileActions, &FileActions::rename, Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::deleteRequested, m_fileActions, &FileActions::remove, Qt::QueuedConnection);
    QDockWidget* projectDock = addPanel("projectPanel", tr("Project"), m_tree);

    auto* history = new QUndoView(&m_undoGroup);
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    history->setFocusPolicy(Qt::TabFocus);
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QDockWidget* historyDock = addPanel("historyPanel", tr("History"), history);
    tabifyDockWidget(projectDock, historyDock);
    // Their tabs name them already.
    for (QDockWidget* dock : {projectDock, historyDock})
        dock->setTitleBarWidget(new QWidget);
    projectDock->raise();

    m_problems = new ProblemList;
    m_problemsDock = addPanel("problemsPanel", tr("Problems"), m_problems);
    connect(m_problems, &ProblemList::problemChosen, this, [this](const Problem& problem) {
        if (Editor* editor = currentEditor())
            editor->goTo(problem);
    });
}

} // namespace tricade
