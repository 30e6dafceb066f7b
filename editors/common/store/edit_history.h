#pragma once

#include "editors/common/store/document_store.h"

#include <QPointer>

namespace tricade {

/// Which document Undo and Redo act on. Each has an undo stack of its own, and a tab can also edit the
/// documents that its own depends on, so the order of the steps across the stacks is kept here.
class EditHistory : public QObject {
    Q_OBJECT
public:
    explicit EditHistory(const DocumentStore& store);

    /// The document of the current tab; null for none.
    void setCurrent(Document* document);

    /// The stack with the latest step that the current tab has made, or has undone; null if there is none.
    QUndoStack* nextToUndo() const { return latest(-1); }
    QUndoStack* nextToRedo() const { return latest(0); }

signals:
    void changed();

private:
    /// When a step was last done or undone, and from whose tab.
    struct Step {
        quint64 order = 0;
        QPointer<Document> tab;
    };
    struct Steps {
        std::vector<Step> steps;
        int index = 0;
    };

    void follow(Document& document);
    void noteMove(Document& document, int index);
    /// Among the steps at `offset` from each stack's index.
    QUndoStack* latest(int offset) const;

    QPointer<Document> m_current;
    std::map<const QObject*, Steps> m_documents;
    quint64 m_clock = 0;
};

} // namespace tricade
