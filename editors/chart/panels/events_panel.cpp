#include "editors/chart/panels/events_panel.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

namespace tricade::taptap {

EventsPanel::EventsPanel(ChartCursor& cursor, TimingEditor& timingEditor)
    : m_cursor(cursor), m_timingEditor(timingEditor) {
    setObjectName("timingEvents");
    setAccessibleName(tr("Timing events"));
    setHeaderLabels({tr("Measure"), tr("Beat"), tr("Event")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Remove the Selected Events"), this, &EventsPanel::removeSelected);
    const auto goThere = [this](QTreeWidgetItem* item) {
        if (item)
            m_cursor.moveTo(m_cursor.events()[indexOfTopLevelItem(item)].tick);
    };
    connect(this, &QTreeWidget::currentItemChanged, this, goThere);
    connect(this, &QTreeWidget::itemClicked, this, goThere);
    connect(&cursor, &ChartCursor::eventsChanged, this, &EventsPanel::refill);
    connect(&cursor, &ChartCursor::changed, this, &EventsPanel::followCursor);
}

void EventsPanel::refill() {
    const QSignalBlocker blocker(this);
    clear();
    if (!isVisible())
        return;
    QList<QTreeWidgetItem*> items;
    for (const TimingEvent& event : m_cursor.events()) {
        items << new QTreeWidgetItem({QString::number(event.tick / ticksPerMeasure),
                                      locale().toString(1 + toBeats(event.tick % ticksPerMeasure), 'g', 3),
                                      event.text});
        items.last()->setForeground(2, event.color());
    }
    addTopLevelItems(items);
    followCursor();
}

void EventsPanel::followCursor() {
    const auto& events = m_cursor.events();
    if (topLevelItemCount() != std::ssize(events))
        return;
    const auto after = std::ranges::upper_bound(events, m_cursor.tick(), {}, &TimingEvent::tick);
    const int chosen = indexOfTopLevelItem(currentItem());
    // Of several on one tick, the one that was chosen stays so.
    if (after == events.begin() || (chosen >= 0 && events[chosen].tick == std::prev(after)->tick))
        return;
    const QSignalBlocker blocker(this);
    chooseOnly(static_cast<int>(after - events.begin()) - 1);
}

void EventsPanel::chooseOnly(int row) {
    setCurrentItem(topLevelItem(row), 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void EventsPanel::removeSelected() {
    std::vector<TimingEvent> removed;
    int first = topLevelItemCount();
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        removed.push_back(m_cursor.events()[index.row()]);
        first = std::min(first, index.row());
    }
    if (removed.empty())
        return;
    m_timingEditor.edit(tr("Remove Events"), [&](TimingData& timing) {
        for (const TimingEvent& event : removed)
            removeEvent(timing, event);
    });
    chooseOnly(std::min(first, topLevelItemCount() - 1));
}

bool EventsPanel::event(QEvent* event) {
    // These keys would otherwise go to the editor, and act on its notes.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Delete || press->matches(QKeySequence::SelectAll))
            event->accept();
    }
    return QTreeWidget::event(event);
}

void EventsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete)
        removeSelected();
    else if (event->key() == Qt::Key_Space)
        emit playRequested();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace tricade::taptap
