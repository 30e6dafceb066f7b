#include "editors/common/problem_list.h"

#include "games/core/files.h"
#include "games/engine/look/icons.h"
#include "games/engine/user_settings.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tricade {
namespace {

constexpr std::size_t mostProblemsShown = 500;

/// Qt wraps a row's text for its height without the style sheet's padding, and would then cut off a line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int padding = 16;
        QStyleOptionViewItem narrower = option;
        narrower.rect.adjust(0, 0, -padding, 0);
        return QStyledItemDelegate::sizeHint(narrower, index);
    }
};

/// By its place, since its words change with the language.
QString hintKeyOf(const Problem& hint) {
    const QPointF position = hint.position.value_or(QPointF(-1, -1));
    return QString("%1 %2 %3").arg(hint.part).arg(position.x()).arg(position.y(), 0, 'g', 10);
}

QString dismissedSettingOf(const QString& file) {
    return "dismissed_hints/" + contentHash(file.toUtf8());
}

} // namespace

ProblemList::ProblemList(UserSettings& settings, QWidget* parent)
    : QListWidget(parent), m_settings(settings) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(2);
    setIconSize({16, 16});
    setItemDelegate(new WrappingDelegate(this));
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    showProblems();
}

void ProblemList::setProblems(Problems problems, const QString& file) {
    if (problems == m_problems && file == m_file)
        return;
    m_problems = std::move(problems);
    if (std::exchange(m_file, file) != file) {
        const QStringList keys = m_settings.stored().value(dismissedSettingOf(file)).toStringList();
        m_dismissed = {keys.begin(), keys.end()};
    }
    showProblems();
}

bool ProblemList::event(QEvent* event) {
    // Delete would otherwise go to the editor, and take out what is selected there.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete)
        event->accept();
    return QListWidget::event(event);
}

void ProblemList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentRow());
    else if (event->key() == Qt::Key_Delete && !currentHintKey().isEmpty())
        setDismissed(m_dismissed + QSet{currentHintKey()});
    else
        QListWidget::keyPressEvent(event);
}

void ProblemList::contextMenuEvent(QContextMenuEvent* event) {
    const QString key = currentHintKey();
    if (key.isEmpty())
        return;
    QMenu menu(this);
    menu.addAction(tr("&Dismiss This Hint"), QKeySequence::Delete);
    if (menu.exec(event->globalPos()))
        setDismissed(m_dismissed + QSet{key});
}

void ProblemList::showProblems() {
    const int scrolled = verticalScrollBar()->value();
    const int current = hasFocus() ? currentRow() : -1;
    clear();
    m_rows.clear();
    std::vector<const Problem*> faults;
    std::vector<const Problem*> hints;
    for (const Problem& problem : m_problems)
        (problem.severity == Severity::Hint ? hints : faults).push_back(&problem);
    addProblems(faults);
    if (faults.empty())
        addRemark(tr("No problems"));
    addHints(hints);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (current >= 0)
        setCurrentRow(std::min(current, count() - 1));
}

void ProblemList::addProblems(const std::vector<const Problem*>& problems) {
    std::map<Severity, QIcon> icons;
    for (const Severity severity : {Severity::Hint, Severity::Warning, Severity::Error})
        icons[severity] = severityIcon(severity);
    for (std::size_t index = 0; index < std::min(problems.size(), mostProblemsShown); ++index) {
        const Problem& problem = *problems[index];
        addRow(icons.at(problem.severity), problem.message,
               {[this, problem] { emit problemChosen(problem); },
                problem.severity == Severity::Hint ? hintKeyOf(problem) : QString()});
        if (!problem.fix.isEmpty())
            addLink("wrench", problem.fix, [this, problem] { emit fixChosen(problem); });
    }
    if (problems.size() > mostProblemsShown)
        addRemark(tr("…and %1 more").arg(problems.size() - mostProblemsShown));
}

void ProblemList::addHints(const std::vector<const Problem*>& hints) {
    if (hints.empty())
        return;
    std::vector<const Problem*> left;
    QSet<QString> all;
    for (const Problem* hint : hints) {
        all << hintKeyOf(*hint);
        if (!m_dismissed.contains(hintKeyOf(*hint)))
            left.push_back(hint);
    }
    addLink(m_showsHints ? "chevron-down" : "chevron-right", tr("Hints on style (%1)").arg(left.size()),
            [this] {
                m_showsHints = !m_showsHints;
                showProblems();
            });
    if (!m_showsHints)
        return;
    if (!left.empty())
        addLink("x-lg", tr("Dismiss All"), [this, all] { setDismissed(all); });
    addProblems(left);
    if (left.size() < hints.size())
        addLink("arrow-counterclockwise", tr("Bring Back the Dismissed (%1)").arg(hints.size() - left.size()),
                [this] { setDismissed({}); });
}

void ProblemList::addRow(const QIcon& icon, const QString& text, Row row) {
    addItem(new QListWidgetItem(icon, text));
    if (!row.hintKey.isEmpty())
        item(count() - 1)->setToolTip(tr("Press Delete or right-click to dismiss this hint."));
    m_rows.push_back(std::move(row));
}

void ProblemList::addLink(const QString& icon, const QString& text, std::function<void()> choose) {
    addRow(themeIcon(icon, theme::icterine), text, {std::move(choose)});
    item(count() - 1)->setForeground(theme::icterine);
}

void ProblemList::addRemark(const QString& text) {
    addRow({}, text, {});
    item(count() - 1)->setFlags({});
}

void ProblemList::choose(int row) {
    // A copy, because what it does may replace the list.
    if (const auto run = row >= 0 && row < std::ssize(m_rows) ? m_rows[row].choose : nullptr)
        run();
}

QString ProblemList::currentHintKey() const {
    return currentRow() < 0 ? QString() : m_rows[currentRow()].hintKey;
}

void ProblemList::setDismissed(const QSet<QString>& keys) {
    m_dismissed = keys;
    if (keys.isEmpty())
        m_settings.stored().remove(dismissedSettingOf(m_file));
    else
        m_settings.stored().setValue(dismissedSettingOf(m_file), QStringList(keys.begin(), keys.end()));
    showProblems();
}

} // namespace tricade
