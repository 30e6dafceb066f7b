#include "editors/game/outline_tree.h"

#include "editors/common/project_tree.h"
#include "games/engine/look/icons.h"
#include "games/title/game_views.h"

#include <QScrollBar>

namespace tricade::game {

OutlineTree::OutlineTree() {
    setObjectName("outline");
    setAccessibleName(tr("Chapters"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    // With padding at the sides, Qt 6.4 draws each icon twice, a little apart.
    setStyleSheet("QTreeView::item { padding: 5px 0 }");
    connect(this, &QTreeWidget::currentItemChanged, this, &OutlineTree::placeChanged);
}

void OutlineTree::showGame(const Manifest& game, const FileTypes& types,
                           const std::vector<ListedFile>& spares, const Place& current) {
    using Kind = Place::Kind;
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_places.clear();
    const auto add = [&](QTreeWidgetItem* parent, const Place& place, const QString& text,
                         const QString& icon, const QColor& colour) {
        auto* item = new QTreeWidgetItem(parent, {text.simplified()});
        item->setIcon(0, themeIcon(icon, colour));
        item->setForeground(0, colour);
        const bool isFile = place.kind == Kind::Stage || place.kind == Kind::Spare;
        item->setFlags(item->flags()
                           .setFlag(Qt::ItemIsDragEnabled, isFile || place.kind == Kind::Chapter)
                           .setFlag(Qt::ItemIsDropEnabled, !isFile));
        item->setExpanded(true);
        m_places[item] = place;
        if (place == current || place.kind == Kind::Title)
            setCurrentItem(item);
        return item;
    };
    add(invisibleRootItem(), {}, tr("Title screen"), "card-image", theme::text);
    for (int chapter = 0; chapter < game.chapters.size(); ++chapter) {
        QTreeWidgetItem* heading = add(invisibleRootItem(), {Kind::Chapter, chapter},
                                       chapterTitle(game, chapter), "bookmark-fill", theme::amber);
        for (int index = 0; const GameStage& stage : game.chapters[chapter].stages) {
            const FileType* type = types.ofFolderAround(stage.file);
            add(heading, {Kind::Stage, chapter, index++}, types.titleOf(stage),
                type ? type->description().icon : "file-earmark",
                isFile(stage.file) ? theme::text : theme::danger);
        }
    }
    add(invisibleRootItem(), {Kind::Ending}, tr("Ending and credits"), "flag-fill", theme::text);
    QTreeWidgetItem* heading =
        add(invisibleRootItem(), {Kind::SpareHeading}, tr("Not in a chapter"), "inbox", theme::dimText);
    for (const ListedFile& spare : spares)
        add(heading, {.kind = Kind::Spare, .file = spare.path}, spare.title, spare.type->description().icon,
            theme::dimText);
    verticalScrollBar()->setValue(scrolled);
}

void OutlineTree::dragEnterEvent(QDragEnterEvent* event) {
    if (event->source() == this || qobject_cast<ProjectTree*>(event->source()))
        QTreeWidget::dragEnterEvent(event);
    else
        event->ignore();
}

void OutlineTree::dropEvent(QDropEvent* event) {
    const auto* project = qobject_cast<ProjectTree*>(event->source());
    const QString file = project ? ProjectTree::pathOf(project->currentItem()) : QString();
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const Place from = project ? Place{Place::Kind::Spare} : currentPlace();
    const Place to = target ? placeOf(target) : Place{Place::Kind::SpareHeading};
    // The line just below a chapter's heading is the place of its first stage.
    const bool isAfter = dropIndicatorPosition() == OnItem ||
                         (dropIndicatorPosition() == BelowItem &&
                          (to.kind != Place::Kind::Chapter || from.kind == Place::Kind::Chapter));
    // Otherwise the view would remove the row that was dragged.
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    viewport()->update();
    QMetaObject::invokeMethod(
        this, [=, this] { project ? emit fileDropped(file, to, isAfter) : emit dropped(from, to, isAfter); },
        Qt::QueuedConnection);
}

} // namespace tricade::game
