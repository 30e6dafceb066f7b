#include "editors/common/store/save_queue.h"

namespace tricade {

SaveQueue::SaveQueue(Versions versions) : m_versions(std::move(versions)) {
    m_writer.setMaxThreadCount(1);
}

SaveQueue::~SaveQueue() {
    m_writer.waitForDone();
}

void SaveQueue::save(const DocumentPointer& document, const QString& path) {
    const auto task = std::make_shared<std::packaged_task<Document::Stored()>>(
        [this, path, serialize = document->prepareSave(path)] {
            const QByteArray bytes = serialize();
            if (m_isCancelled)
                throw FileError(path, tr("the save was cancelled"));
            return write(path, bytes);
        });
    m_saves.push_back({document, path, document->revision(), task->get_future()});
    m_writer.start([this, task] {
        (*task)();
        QMetaObject::invokeMethod(this, &SaveQueue::announceWritten, Qt::QueuedConnection);
    });
}

Document::Stored SaveQueue::write(const QString& path, const QByteArray& bytes) const {
    if (bytes.size() > largestFile)
        throw FileError(path, tr("would be larger than the limit of %1 MiB, and could not be opened again")
                                  .arg(largestFile / mebibyte));
    m_versions.write(path, bytes);
    return {contentHash(bytes), stampOf(path), guessedEncodingOf(bytes)};
}

std::optional<QString> SaveQueue::destinationOf(const Document& document) const {
    const auto last = std::find_if(m_saves.rbegin(), m_saves.rend(),
                                   [&](const Save& save) { return save.document.get() == &document; });
    return last == m_saves.rend() ? std::nullopt : std::optional(last->path);
}

bool SaveQueue::isSavingNow(const Document& document) const {
    return std::ranges::any_of(m_saves, [&](const Save& save) {
        return save.document.get() == &document && save.revision == document.revision();
    });
}

void SaveQueue::wait(const WorkProgress& progress) {
    constexpr int pollMillis = 20;
    while (!m_writer.waitForDone(pollMillis))
        m_isCancelled = progress.cancelled.load();
    m_isCancelled = false;
}

void SaveQueue::finish() {
    while (!m_saves.empty())
        announceFirst();
}

void SaveQueue::announceWritten() {
    while (!m_saves.empty() &&
           m_saves.front().written.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        announceFirst();
}

void SaveQueue::announceFirst() {
    Save save = std::move(m_saves.front());
    m_saves.pop_front();
    Document& document = *save.document;
    try {
        document.setStored(save.written.get());
    } catch (const FileError& error) {
        emit failed(error);
        return;
    }
    const bool isEditedSince = document.revision() != save.revision;
    document.setPath(save.path);
    if (isEditedSince)
        document.undoStack().resetClean();
    else
        document.undoStack().setClean();
    emit saved(document);
}

} // namespace tricade
