#include "games/tilemap/tiled/syntax.h"

#include "games/core/encoding.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"

namespace tricade::tilemap::tiled {
namespace {

QByteArrayView withoutPadding(QByteArrayView text) {
    while (text.startsWith("\xEF\xBB\xBF"))
        text = text.sliced(3);
    // Old DOS editors end a file with Ctrl+Z.
    while (text.endsWith('\0') || text.endsWith('\x1A'))
        text.chop(1);
    return text;
}

} // namespace

Syntax syntaxFor(const QString& path) {
    return QStringList{"tmj", "tsj", "tj", "json"}.contains(extensionOf(path)) ? Syntax::Json : Syntax::Xml;
}

Element parse(QByteArray bytes, const QString& file, const QString& kind) {
    if (const Encoding encoding = encodingOf(bytes); encoding != Encoding())
        bytes = encoding.decode(bytes).toUtf8();
    const QByteArrayView text = withoutPadding(bytes);
    const QByteArrayView content = text.trimmed();
    if (content.isEmpty())
        throw FileError(file, Tr::tr("is empty"));
    Element root;
    if (content.startsWith('<'))
        root = parseXml(text, file);
    else if (content.startsWith('{'))
        root = parseJson(text, file);
    const bool isTiled = QStringList{"map", "tileset", "template"}.contains(root.name);
    if (isTiled && (kind.isEmpty() || root.name == kind))
        return root;
    if (kind.isEmpty())
        throw FileError(file, Tr::tr("is not a Tiled file"));
    if (isTiled)
        throw FileError(file, Tr::tr("is a Tiled %1, not a %2").arg(root.name, kind));
    throw FileError(file, Tr::tr("is not a Tiled %1").arg(kind));
}

QByteArray serialize(const Element& root, Syntax syntax) {
    return syntax == Syntax::Json ? serializeJson(root) : serializeXml(root);
}

} // namespace tricade::tilemap::tiled
