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
};

} // namespace tricade
