#pragma once

#include <QIODevice>

#include <memory>

namespace tricade {

/// A stretch of an open file, which a sound library reads as if it were the whole. It goes through Qt so
/// that embedded and packed files play too.
class FilePart {
public:
    explicit FilePart(std::shared_ptr<QIODevice> file) : m_file(std::move(file)), m_size(m_file->size()) {}

    /// From one offset in this part up to another.
    FilePart between(qint64 from, qint64 to) const;
    FilePart from(qint64 offset) const { return between(offset, m_size); }
    QByteArray head(qint64 length) const;

    qint64 size() const { return m_size; }
    qint64 position() const { return m_position; }
    /// 0 at the end.
    qint64 read(void* into, qint64 length);
    /// As lseek: the new position, or -1.
    qint64 seek(qint64 offset, int whence);

    /// For a library's callbacks.
    static FilePart& at(void* part) { return *static_cast<FilePart*>(part); }

private:
    std::shared_ptr<QIODevice> m_file;
    qint64 m_start = 0;
    qint64 m_size;
    qint64 m_position = 0;
};

} // namespace tricade
