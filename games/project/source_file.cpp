#include "games/project/source_file.h"

#include "games/core/file_error.h"
#include "games/core/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace tricade {

void SourceFile::require() const {
    if (!m_bytes)
        requireFile(m_path);
}

const QByteArray& SourceFile::bytes(qint64 limit) const {
    if (!m_bytes) {
        m_stamp = stampOf(m_path);
        m_bytes = readFile(m_path, limit);
    }
    return *m_bytes;
}

bool SourceFile::mentions(QLatin1String word) const {
    // In UTF-16 and UTF-32 there are zeros between the letters.
    return bytes().contains('\0') ? asciiOf(bytes()).contains(word)
                                  : bytes().contains(QByteArrayView(word.data(), word.size()));
}

const QString& SourceFile::jsonFormat() const {
    if (!m_jsonFormat)
        m_jsonFormat = findJsonFormat();
    return *m_jsonFormat;
}

QString SourceFile::findJsonFormat() const {
    static const QRegularExpression format(R"re("format"\s*:\s*"(tricade-[^"]*)")re");
    if (extension() == "json" || extension() == "replay")
        return mentions(QLatin1String("\"tricade-")) ? format.match(asciiOf(bytes())).captured(1) : QString();
    // A replay may be recorded under any name. Its format is near the top, and music is too long to read.
    constexpr qint64 headBytes = 4096;
    if (m_bytes)
        return format.match(asciiOf(m_bytes->left(headBytes))).captured(1);
    try {
        return format.match(asciiOf(openFile(m_path)->read(headBytes))).captured(1);
    } catch (const FileError&) {
        return {};
    }
}

} // namespace tricade
