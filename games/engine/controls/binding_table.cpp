#include "games/engine/controls/binding_table.h"

#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScroller>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tricade {

BindingTable::BindingTable(const QStringList& columns, QWidget* parent)
    : QWidget(parent), m_list(new QTreeWidget), m_note(plainLabel({})) {
    m_list->setObjectName("bindings");
    m_list->setAccessibleName(columns.first());
    m_list->setHeaderLabels(columns);
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setStyleSheet("QTreeView::item { padding: 4px 14px 4px 2px; }");
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QScroller::grabGesture(m_list->viewport());
    m_note->setWordWrap(true);
    m_note->setStyleSheet("color: " + theme::amber.name());
    m_note->hide();

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        // Queued, so that the key or button that asks is not itself taken for the answer.
        connect(button, &QPushButton::clicked, this, run, Qt::QueuedConnection);
        buttons->addWidget(button);
    };
    addButton("replaceBinding", tr("Change…"), [this] { request(Change::Replace); });
    addButton("addBinding", tr("Add Another…"), [this] { request(Change::Add); });
    addButton("clearBinding", tr("Clear"), [this] { request(Change::Clear); });
    buttons->addStretch();
    addButton("defaultBindings", tr("Restore Defaults"), [this] { emit defaultsRequested(); });
    connect(
        m_list, &QTreeWidget::activated, this, [this] { request(Change::Replace); }, Qt::QueuedConnection);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(m_note);
    layout->addLayout(buttons);
}

void BindingTable::setRows(const QList<QStringList>& rows) {
    if (rows.size() != m_list->topLevelItemCount()) {
        m_list->clear();
        for (qsizetype row = 0; row < rows.size(); ++row)
            new QTreeWidgetItem(m_list);
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        for (int column = 0; column < rows[row].size(); ++column) {
            item->setText(column, rows[row][column]);
            item->setForeground(column, column == 0 ? theme::text : theme::icterine);
        }
    }
    m_note->hide();
}

void BindingTable::filter(const QString& text) {
    for (QTreeWidgetItemIterator it(m_list); *it; ++it)
        (*it)->setHidden(!((*it)->text(0) + ' ' + (*it)->text(1)).contains(text, Qt::CaseInsensitive));
    if (m_list->currentItem() && !m_list->currentItem()->isHidden())
        return;
    m_list->setCurrentItem(*QTreeWidgetItemIterator(m_list, QTreeWidgetItemIterator::NotHidden));
}

void BindingTable::request(Change change) {
    if (const int row = m_list->currentIndex().row(); row >= 0)
        emit changeRequested(row, change);
}

void BindingTable::showConflicts(const QStringList& robbed, const QStringList& sharing) {
    QStringList lines;
    if (!robbed.isEmpty())
        lines << tr("That was in use, and has been taken from: %1").arg(robbed.join(", "));
    if (!sharing.isEmpty())
        lines << tr("That is also bound to: %1. Only one of them can work.").arg(sharing.join(", "));
    m_note->setText(lines.join('\n'));
    m_note->setVisible(!lines.isEmpty());
}

} // namespace tricade
