#pragma once

#include "editors/game/outline.h"
#include "games/project/file_types.h"

#include <QDropEvent>
#include <QHash>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace tricade::game {

/// A game from its title screen to its ending, and below that the project's files that it does not use. Rows
/// are dragged to arrange them.
class OutlineTree : public QTreeWidget {
    Q_OBJECT

public:
    OutlineTree();

    /// Falls back on the title if `current` is no longer there.
    void showGame(const Manifest& game, const FileTypes& types, const std::vector<ListedFile>& spares,
                  const Place& current);
    Place currentPlace() const { return placeOf(currentItem()); }

signals:
    void placeChanged();
    /// The tree itself stays as it is until it is shown the changed game.
    void dropped(const tricade::game::Place& from, const tricade::game::Place& to, bool isAfter);
    /// From the project's tree.
    void fileDropped(const QString& path, const tricade::game::Place& to, bool isAfter);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Place placeOf(const QTreeWidgetItem* item) const { return m_places.value(item); }

    QHash<const QTreeWidgetItem*, Place> m_places;
};

} // namespace tricade::game
