#include "editors/common/store/edit_history.h"

namespace tricade {

EditHistory::EditHistory(const DocumentStore& store) {
    connect(&store, &DocumentStore::opened, this, &EditHistory::follow);
}

void EditHistory::setCurrent(Document* document) {
    m_current = document;
    emit changed();
}

void EditHistory::follow(Document& document) {
    m_documents[&document] = {};
    connect(&document.undoStack(), &QUndoStack::indexChanged, this,
            [this, &document](int index) { noteMove(document, index); });
    connect(&document, &Document::usedFilesChanged, this, &EditHistory::changed);
    connect(&document, &QObject::destroyed, this, [this](const QObject* gone) { m_documents.erase(gone); });
    noteMove(document, document.undoStack().index());
}

void EditHistory::noteMove(Document& document, int index) {
    auto& [steps, knownIndex] = m_documents.at(&document);
    steps.resize(document.undoStack().count());
    // An index that stays means that an edit was merged into the last step.
    const int first = index == knownIndex ? index - 1 : std::min(index, knownIndex);
    const int end = std::min<int>(std::max(index, knownIndex), document.undoStack().count());
    ++m_clock;
    for (int step = std::max(0, first); step < end; ++step)
        steps[step] = {m_clock, m_current};
    knownIndex = index;
    emit changed();
}

QUndoStack* EditHistory::latest(int offset) const {
    if (!m_current)
        return nullptr;
    std::vector<Document*> documents{m_current};
    for (const DocumentPointer& dependency : m_current->dependencies())
        documents.push_back(dependency.get());
    QUndoStack* found = nullptr;
    quint64 foundOrder = 0;
    for (Document* document : documents) {
        const auto known = m_documents.find(document);
        if (known == m_documents.end())
            continue;
        const auto& [steps, index] = known->second;
        if (index + offset < 0 || index + offset >= std::ssize(steps))
            continue;
        if (const Step& step = steps[index + offset];
            (document == m_current || step.tab == m_current) && step.order > foundOrder) {
            found = &document->undoStack();
            foundOrder = step.order;
        }
    }
    return found;
}

} // namespace tricade
