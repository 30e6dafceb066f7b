#include "editors/common/project_tree.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"

#include <QContextMenuEvent>
#include <QDir>

namespace tricade {
namespace {

constexpr int hasEditorRole = Qt::UserRole + 2;

QStringList listingOf(const std::vector<Project>& projects, const std::vector<EditorKind>& kinds) {
    QStringList listing;
    for (const Project& project : projects) {
        listing << project.root() << project.title() << project.files(Shelf::Tilesets);
        for (const EditorKind& kind : kinds)
            listing << project.files(kind.shelf);
    }
    return listing;
}

} // namespace

QString labelOfProject(const Project& project) {
    const QString folder = QDir(project.root()).dirName();
    return folder.startsWith(project.title()) ? folder : project.title();
}

ProjectTree::ProjectTree(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("projectTree");
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setIndentation(10);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (const QString path = pathOf(item); item->data(0, hasEditorRole).toBool())
            emit fileChosen(path);
        else if (!path.isEmpty())
            emit usersRequested(path);
    };
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

bool ProjectTree::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->modifiers() != Qt::NoModifier ||
        (key->key() != Qt::Key_F2 && key->key() != Qt::Key_Delete))
        return QTreeWidget::event(event);
    // Accepting the override keeps Delete from the editor's selection.
    event->accept();
    if (const QString path = pathOf(currentItem());
        event->type() == QEvent::KeyPress && !path.isEmpty() && !isBuiltIn(path)) {
        if (key->key() == Qt::Key_F2)
            emit renameRequested(path);
        else
            emit deleteRequested(path);
    }
    return true;
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    emit menuRequested(pathOf(byMouse ? itemAt(event->pos()) : currentItem()), event->globalPos());
}

QString ProjectTree::pathOf(const QTreeWidgetItem* item) {
    return item ? item->data(0, Qt::UserRole).toString() : QString();
}

void ProjectTree::showProjects(const std::vector<Project>& projects, const std::vector<EditorKind>& kinds) {
    if (const QStringList listing = listingOf(projects, kinds); std::exchange(m_listing, listing) == listing)
        return;
    QSet<QString> collapsed;
    const auto nameOf = [](const QTreeWidgetItem* item) {
        return item->data(0, Qt::UserRole + 1).toString();
    };
    const bool firstTime = topLevelItemCount() == 0;
    for (QTreeWidgetItemIterator it(this, QTreeWidgetItemIterator::HasChildren); *it; ++it) {
        if (!(*it)->isExpanded())
            collapsed << nameOf(*it);
    }
    clear();
    for (const Project& project : projects) {
        const bool builtIn = isBuiltIn(project.root());
        auto* root = new QTreeWidgetItem(this, {builtIn ? tr("Built in") : labelOfProject(project)});
        root->setData(0, Qt::UserRole + 1, project.root());
        root->setForeground(0, theme::amber);
        root->setToolTip(0, plainToolTip(builtIn ? tr("Saving one of these makes a copy in your own project.")
                                                 : QDir::toNativeSeparators(project.root())));
        std::vector<EditorKind> shelves = kinds;
        if (!builtIn)
            shelves.push_back({.plural = tr("Tilesets"), .icon = "grid", .shelf = Shelf::Tilesets});
        for (const EditorKind& kind : shelves) {
            const QStringList files = project.files(kind.shelf);
            if (files.isEmpty())
                continue;
            auto* shelf = new QTreeWidgetItem(root, {kind.plural});
            shelf->setData(0, Qt::UserRole + 1, project.folder(kind.shelf));
            shelf->setForeground(0, theme::dimText);
            const QIcon icon = themeIcon(kind.icon, theme::dimText);
            for (const QString& path : files) {
                auto* item = new QTreeWidgetItem(shelf, {QFileInfo(path).completeBaseName()});
                item->setIcon(0, icon);
                item->setData(0, Qt::UserRole, path);
                item->setData(0, hasEditorRole, kind.open != nullptr);
            }
            shelf->setExpanded(firstTime ? !builtIn : !collapsed.contains(nameOf(shelf)));
        }
        if (root->childCount() == 0)
            (new QTreeWidgetItem(root, {tr("Nothing saved yet")}))->setDisabled(true);
        root->setExpanded(!collapsed.contains(nameOf(root)));
    }
}

void ProjectTree::highlight(const QString& path) {
    clearSelection();
    for (QTreeWidgetItemIterator it(this); *it && !path.isEmpty(); ++it) {
        if (pathOf(*it) == path)
            setCurrentItem(*it);
    }
}

} // namespace tricade
