#include "editors/common/project_tree.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QContextMenuEvent>
#include <QDir>
#include <QFileInfo>
#include <QTreeWidgetItem>

namespace tricade {
namespace {

/// What a heading is known by, so that it stays folded when the tree is made anew.
constexpr int branchRole = Qt::UserRole + 1;
/// The manifest has a role of its own, since it cannot be renamed or deleted as other files can.
constexpr int manifestRole = Qt::UserRole + 2;

} // namespace

ProjectTree::ProjectTree(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("projectTree");
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setIndentation(10);
    // Into the game's chapters.
    setDragDropMode(DragOnly);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (const QString path = pathOf(item); !path.isEmpty())
            emit fileChosen(path);
        else if (const QString manifest = item->data(0, manifestRole).toString(); !manifest.isEmpty())
            emit manifestChosen(manifest);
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

void ProjectTree::showProjects(const std::vector<Project>& projects, const FileTypes& types) {
    std::vector<Listing> listings;
    for (const Project& project : projects) {
        const bool builtIn = isBuiltIn(project.root());
        listings.push_back({project.root(), builtIn ? tr("Built in") : project.label(), types.list(project)});
        std::erase_if(listings.back().files,
                      [&](const ListedFile& file) { return builtIn && !file.type->isContent(); });
    }
    if (listings == m_listings)
        return;
    const bool firstTime = std::exchange(m_listings, std::move(listings)).empty();
    QSet<QString> collapsed;
    for (QTreeWidgetItemIterator it(this, QTreeWidgetItemIterator::HasChildren); *it; ++it) {
        if (!(*it)->isExpanded())
            collapsed << (*it)->data(0, branchRole).toString();
    }
    clear();
    for (const Listing& listing : m_listings) {
        addProject(listing, [&](const QString& branch) {
            return firstTime ? branch == listing.root || !isBuiltIn(branch) : !collapsed.contains(branch);
        });
    }
}

void ProjectTree::addProject(const Listing& listing,
                             const std::function<bool(const QString& branch)>& isExpanded) {
    const bool builtIn = isBuiltIn(listing.root);
    const auto makeBranch = [&](QTreeWidgetItem* item, const QString& branch, const QColor& colour) {
        item->setData(0, branchRole, branch);
        item->setForeground(0, colour);
        item->setExpanded(isExpanded(branch));
        return item;
    };
    QTreeWidgetItem* root =
        makeBranch(new QTreeWidgetItem(this, {listing.label}), listing.root, theme::amber);
    root->setToolTip(0, plainToolTip(builtIn ? tr("Saving one of these makes a copy in your own project.")
                                             : QDir::toNativeSeparators(listing.root)));
    if (!builtIn) {
        auto* game = new QTreeWidgetItem(root, {tr("Title and Chapters")});
        game->setIcon(0, themeIcon("collection-play", theme::dimText));
        game->setData(0, manifestRole, listing.root + '/' + Project::manifestName);
    }
    const FileType* type = nullptr;
    QTreeWidgetItem* heading = nullptr;
    QIcon icon;
    const auto folderOf = [](const ListedFile& file) { return QFileInfo(file.path).path(); };
    QHash<QString, QTreeWidgetItem*> subfolders;
    // The built-in levels and maps come in sets, each numbered from 1.
    QHash<QString, int> filesIn;
    for (const ListedFile& file : listing.files)
        ++filesIn[folderOf(file)];
    const auto parentOf = [&](const ListedFile& file) {
        const QString folder = folderOf(file);
        if (!builtIn || folder == heading->data(0, branchRole) || filesIn[folder] < 2)
            return heading;
        if (!subfolders.contains(folder))
            subfolders[folder] = makeBranch(new QTreeWidgetItem(heading, {QFileInfo(folder).fileName()}),
                                            folder, theme::dimText);
        return subfolders[folder];
    };
    for (const ListedFile& file : listing.files) {
        if (std::exchange(type, file.type) != file.type || !heading) {
            heading = makeBranch(new QTreeWidgetItem(root, {type->description().plural}),
                                 listing.root + '/' + type->description().folder, theme::dimText);
            icon = themeIcon(type->description().icon, theme::dimText);
        }
        auto* item = new QTreeWidgetItem(parentOf(file), {file.title});
        item->setIcon(0, icon);
        item->setData(0, Qt::UserRole, file.path);
        item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(file.path.mid(listing.root.size() + 1))));
    }
    if (listing.files.empty())
        (new QTreeWidgetItem(root, {tr("No stages yet")}))->setDisabled(true);
}

void ProjectTree::highlight(const QString& path) {
    clearSelection();
    for (QTreeWidgetItemIterator it(this); *it && !path.isEmpty(); ++it) {
        if (pathOf(*it) == path || (*it)->data(0, manifestRole) == path)
            setCurrentItem(*it);
    }
}

} // namespace tricade
