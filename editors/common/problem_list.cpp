#include "editors/common/problem_list.h"

#include "games/engine/look/icons.h"

namespace tricade {
namespace {

constexpr int mostProblemsShown = 500;

} // namespace

ProblemList::ProblemList(QWidget* parent) : QListWidget(parent) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(2);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    const auto choose = [this](const QListWidgetItem* item) {
        // A copy, because going there may edit the document and so replace the list.
        if (const auto index = static_cast<std::size_t>(row(item)); index < m_problems.size())
            emit problemChosen(Problem(m_problems[index]));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    showProblems();
}

void ProblemList::setProblems(Problems problems) {
    if (problems == m_problems)
        return;
    m_problems = std::move(problems);
    showProblems();
}

void ProblemList::showProblems() {
    const QIcon error = themeIcon("x-octagon-fill", theme::danger);
    const QIcon warning = themeIcon("exclamation-triangle-fill", theme::amber);
    const auto addRemark = [this](const QString& text) { (new QListWidgetItem(text, this))->setFlags({}); };
    clear();
    for (const Problem& problem : m_problems) {
        if (count() == mostProblemsShown) {
            addRemark(tr("…and %1 more").arg(m_problems.size() - mostProblemsShown));
            break;
        }
        addItem(new QListWidgetItem(problem.severity == Severity::Error ? error : warning, problem.message));
    }
    if (m_problems.empty())
        addRemark(tr("No problems"));
}

} // namespace tricade
