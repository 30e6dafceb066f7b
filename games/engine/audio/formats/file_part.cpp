#include "games/engine/audio/formats/file_part.h"

#include <algorithm>

namespace tricade {

FilePart FilePart::between(qint64 from, qint64 to) const {
    FilePart part = *this;
    from = std::min(from, m_size);
    part.m_start += from;
    part.m_size = std::clamp(to, from, m_size) - from;
    part.m_position = 0;
    return part;
}

QByteArray FilePart::head(qint64 length) const {
    QByteArray bytes(length, Qt::Uninitialized);
    bytes.truncate(from(0).read(bytes.data(), length));
    return bytes;
}

qint64 FilePart::read(void* into, qint64 length) {
    if (m_file->pos() != m_start + m_position && !m_file->seek(m_start + m_position))
        return 0;
    const qint64 count =
        std::max<qint64>(0, m_file->read(static_cast<char*>(into), std::min(length, m_size - m_position)));
    m_position += count;
    return count;
}

qint64 FilePart::seek(qint64 offset, int whence) {
    const qint64 base = whence == SEEK_CUR ? m_position : whence == SEEK_END ? m_size : 0;
    if (offset < -base)
        return -1;
    return m_position = base + std::min(offset, m_size - base);
}

} // namespace tricade
