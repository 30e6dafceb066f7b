#pragma once

#include "games/project/file_types.h"

#include <QTreeWidget>

namespace tricade {

/// The documents of the user's project, and below them the built-in ones.
class ProjectTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProjectTree(QWidget* parent = nullptr);

    void showProjects(const std::vector<Project>& projects, const FileTypes& types);
    void highlight(const QString& path);
    /// Empty for a heading.
    static QString pathOf(const QTreeWidgetItem* item);
    QSize sizeHint() const override { return {190, 400}; }

signals:
    void fileChosen(const QString& path);
    void manifestChosen(const QString& path);
    void renameRequested(const QString& path);
    void deleteRequested(const QString& path);
    /// The path is empty for a heading.
    void menuRequested(const QString& path, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Listing {
        QString root;
        QString label;
        std::vector<ListedFile> files;

        bool operator==(const Listing&) const = default;
    };

    void addProject(const Listing& listing, const std::function<bool(const QString& branch)>& isExpanded);

    /// Of what is showing. The tree is left alone, scrolled as it is, until this changes.
    std::vector<Listing> m_listings;
};

} // namespace tricade
