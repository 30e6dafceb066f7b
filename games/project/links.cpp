#include "games/project/links.h"

#include "games/project/file_types.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tricade {
namespace {

QJsonValue rewrittenAt(const QJsonValue& value, const QStringList& keys,
                       const std::function<QString(const QString&)>& rewrite) {
    if (value.isArray()) {
        QJsonArray list;
        for (const auto& item : value.toArray())
            list << rewrittenAt(item, keys, rewrite);
        return list;
    }
    if (keys.isEmpty())
        return value.isString() ? rewrite(value.toString()) : value;
    QJsonObject object = value.toObject();
    if (!object.contains(keys.first()))
        return value;
    object.insert(keys.first(), rewrittenAt(object.value(keys.first()), keys.sliced(1), rewrite));
    return object;
}

} // namespace

LinkRewriter::LinkRewriter(const FileTypes& types, const QString& path, const QString& newPath,
                           const Redirect& redirect)
    : m_types(types), m_path(path), m_folder(QFileInfo(path).absoluteDir()),
      m_newFolder(QFileInfo(newPath).absoluteDir()), m_redirect(redirect) {}

QString LinkRewriter::path(const QString& written, const QString& folder) {
    const QString plain = written.trimmed().replace('\\', '/');
    if (plain.isEmpty() || isBuiltIn(plain) || plain.contains("://"))
        return written;
    const auto found = findFile(m_folder.path(), plain);
    const QString target = found.value_or(QDir::cleanPath(m_folder.absoluteFilePath(plain)));
    const QString moved = m_redirect({target, folder});
    // A reference that leads nowhere is the only clue to where the file was.
    if (!found && moved == target)
        return written;
    return noted(written, m_newFolder.relativeFilePath(moved));
}

QString LinkRewriter::absolutePath(const QString& written) {
    return written.isEmpty() || isBuiltIn(written) ? written : noted(written, m_redirect({written}));
}

QString LinkRewriter::baseName(const QString& written, const Link& link) {
    if (isBuiltIn(link.target))
        return written;
    const QString name = QFileInfo(m_redirect(link)).completeBaseName();
    return name == QFileInfo(link.target).completeBaseName() ? written : noted(written, name);
}

QString LinkRewriter::property(const QString& name, const QString& value) {
    QString result = value;
    for (const FileTypePointer& type : m_types.all())
        result = type->relinkProperty(name, result, *this);
    return result;
}

QString LinkRewriter::noted(const QString& before, const QString& after) {
    m_hasChanged = m_hasChanged || before != after;
    return after;
}

QString References::read(const QString& written) const {
    if (written.isEmpty() || isBuiltIn(written))
        return written;
    return findFile(m_folder.path(), written)
        .value_or(QDir::cleanPath(m_folder.absoluteFilePath(QString(written).replace('\\', '/'))));
}

QString References::write(const QString& path) const {
    return path.isEmpty() || isBuiltIn(path) ? path : m_folder.relativeFilePath(path);
}

void rewriteTextAt(QJsonObject& object, const QString& keys,
                   const std::function<QString(const QString&)>& rewrite) {
    object = rewrittenAt(object, keys.split('.'), rewrite).toObject();
}

std::optional<QByteArray> jsonIfChanged(const QJsonObject& object, const LinkRewriter& links) {
    return links.hasChanged() ? std::optional(QJsonDocument(object).toJson()) : std::nullopt;
}

} // namespace tricade
