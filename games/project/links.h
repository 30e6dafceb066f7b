#pragma once

#include "games/core/json.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace tricade {

class FileTypes;

/// One file's use of another.
struct Link {
    /// Absolute. It need not exist.
    QString target;
    /// The project's folder for such a file; empty if it belongs beside its user.
    QString folder;
};

/// Gives the path that a link should lead to from now on.
using Redirect = std::function<QString(const Link&)>;

/// Takes the references of one file as they are written, and gives them as they must be written from now on.
class LinkRewriter {
public:
    /// The file is at `path`, and will be at `newPath`.
    LinkRewriter(const FileTypes& types, const QString& path, const QString& newPath,
                 const Redirect& redirect);

    const FileTypes& types() const { return m_types; }
    /// Of the file that has the references.
    const QString& user() const { return m_path; }
    bool hasChanged() const { return m_hasChanged; }

    /// A path from the file's folder.
    QString path(const QString& written, const QString& folder = {});
    QString absolutePath(const QString& written);
    /// The name alone, without its extension, which leads to `link`.
    QString baseName(const QString& written, const Link& link);
    /// The value of a custom property. Each file type is asked whether it names one of its files.
    QString property(const QString& name, const QString& value);

private:
    QString noted(const QString& before, const QString& after);

    const FileTypes& m_types;
    QString m_path;
    QDir m_folder;
    QDir m_newFolder;
    const Redirect& m_redirect;
    bool m_hasChanged = false;
};

/// Between the paths that one of our JSON files spells, from its own folder, and absolute ones. Empty stays
/// empty.
class References {
public:
    explicit References(const QString& file) : m_folder(QFileInfo(file).absoluteDir()) {}

    QString read(const QString& written) const;
    QString read(const JsonFields& fields, const QString& key) const {
        return read(fields.text(key, QString()));
    }
    QString write(const QString& path) const;

private:
    QDir m_folder;
};

/// Passes the text at `keys` ("art.sheet") through `rewrite`, going into every list on the way.
void rewriteTextAt(QJsonObject& object, const QString& keys,
                   const std::function<QString(const QString&)>& rewrite);

/// What FileType::relink gives for a JSON file.
std::optional<QByteArray> jsonIfChanged(const QJsonObject& object, const LinkRewriter& links);

} // namespace tricade
