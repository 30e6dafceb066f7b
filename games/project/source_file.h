#pragma once

#include "games/core/files.h"

#include <any>
#include <typeindex>
#include <unordered_map>

namespace tricade {

/// A file on its way to being understood. However many ask about it, it is read once and parsed once.
/// Whatever reads or parses may throw FileError.
class SourceFile {
public:
    /// It is read when its bytes are first asked for.
    explicit SourceFile(QString path) : m_path(std::move(path)) {}
    /// As if the file at `path` held these bytes.
    SourceFile(QString path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

    const QString& path() const { return m_path; }
    QString extension() const { return extensionOf(m_path); }
    /// Throws unless there is something to read.
    void require() const;
    const QByteArray& bytes(qint64 limit = largestFile) const;
    /// The stampOf the file just before bytes() read it; empty if the bytes were given.
    const QString& stamp() const { return m_stamp; }

    /// Whether the text has that word in it. This is far cheaper than parsing, and works on a damaged file.
    bool mentions(QLatin1String word) const;
    /// The `format` of one of our JSON files; empty for any other file.
    const QString& jsonFormat() const;

    /// What `parse` gives. It is called only the first time that a result of its type is asked for.
    template <class Parse, class Parsed = std::invoke_result_t<Parse>>
    const Parsed& parsed(Parse parse) const {
        if (!m_parsed.contains(typeid(Parsed)))
            m_parsed.emplace(typeid(Parsed), parse());
        return std::any_cast<const Parsed&>(m_parsed.at(typeid(Parsed)));
    }

    /// As parsed(), for the last user of a large result, which is then no longer kept.
    template <class Parse, class Parsed = std::invoke_result_t<Parse>>
    Parsed takeParsed(Parse parse) const {
        auto kept = m_parsed.extract(typeid(Parsed));
        return kept ? std::any_cast<Parsed>(std::move(kept.mapped())) : parse();
    }

private:
    QString findJsonFormat() const;

    QString m_path;
    mutable std::optional<QByteArray> m_bytes;
    mutable QString m_stamp;
    mutable std::optional<QString> m_jsonFormat;
    /// Not a std::map, since MinGW's library sorts the types of unnamed namespaces wrongly.
    mutable std::unordered_map<std::type_index, std::any> m_parsed;
};

} // namespace tricade
