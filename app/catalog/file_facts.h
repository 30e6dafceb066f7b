#pragma once

#include <QString>

#include <optional>

namespace tricade {

/// What kind of file a path is. Each fact is found out once, when it is first asked for, which may throw
/// FileError.
class FileFacts {
public:
    FileFacts(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    /// The `format` of one of our JSON files; empty for any other file.
    const QString& jsonFormat() const;
    bool isReplay() const;
    /// A Tiled map or a board in text.
    bool isMap() const;
    /// The id of the game that a map names, in lower case; empty for any other file. No cell is decoded.
    const QString& game() const;

private:
    QString m_path;
    mutable std::optional<QString> m_jsonFormat;
    mutable std::optional<QString> m_game;
};

} // namespace tricade
