#include "games/tilemap/tiled/syntax.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/text.h"
#include "games/core/tr.h"

#include <QRegularExpression>

namespace tricade::tilemap::tiled {
namespace {

/// Guessing at Shift-JIS or KOI8 would silently spoil names on the next save.
void refuseUnknownEncoding(QByteArrayView bytes, const QString& file) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+))");
    static const QRegularExpression known("utf|ascii|8859-15?$|latin-?1$|1252",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString name =
        declaration.match(QString::fromLatin1(bytes.first(std::min<qsizetype>(200, bytes.size()))))
            .captured(1);
    if (!name.isEmpty() && !name.contains(known))
        throw FileError(file, Tr::tr("is in the encoding %1; save it as UTF-8").arg(name));
}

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
    if (bytes.left(2).contains('\0') || !bytes.isValidUtf8()) {
        refuseUnknownEncoding(bytes, file);
        bytes = decodeText(bytes).toUtf8();
    }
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
