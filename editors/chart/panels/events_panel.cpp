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
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Remove This Event"), this, &EventsPanel::removeChosen);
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
    setCurrentItem(topLevelItem(static_cast<int>(after - events.begin()) - 1));
}

void EventsPanel::removeChosen() {
    const int chosen = indexOfTopLevelItem(currentItem());
    if (chosen < 0)
        return;
    m_timingEditor.edit(tr("Remove the Event"), [event = m_cursor.events()[chosen]](TimingData& timing) {
        removeEvent(timing, event);
    });
    setCurrentItem(topLevelItem(std::min(chosen, topLevelItemCount() - 1)));
}

bool EventsPanel::event(QEvent* event) {
    // Delete would otherwise go to the editor, and take out notes.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete)
        event->accept();
    return QTreeWidget::event(event);
}

void EventsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete)
        removeChosen();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace tricade::taptap
