#pragma once

#include "editors/common/editor.h"

#include <QTreeWidget>

namespace tricade {

/// The documents of the user's project, and below them the built-in ones.
class ProjectTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProjectTree(QWidget* parent = nullptr);

    void showProjects(const std::vector<Project>& projects, const std::vector<EditorKind>& kinds);
    void highlight(const QString& path);
    /// Empty for a heading.
    static QString pathOf(const QTreeWidgetItem* item);
    QSize sizeHint() const override { return {190, 400}; }

signals:
    void fileChosen(const QString& path);
    /// For a tileset, which is edited within a map.
    void usersRequested(const QString& path);
    void renameRequested(const QString& path);
    void deleteRequested(const QString& path);
    /// The path is empty for a heading.
    void menuRequested(const QString& path, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Of what is showing. The tree is left alone, scrolled as it is, until this changes.
    QStringList m_listing;
};

/// Its title, or its folder's name where that tells a copy from the original: "My Project 2".
QString labelOfProject(const Project& project);

} // namespace tricade
