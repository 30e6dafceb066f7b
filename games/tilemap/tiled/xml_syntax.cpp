#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/tilemap/tiled/syntax.h"

#include <expat.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

namespace tricade::tilemap::tiled {
namespace {

bool holdsCells(const Element& element) {
    return element.name == u"data" || element.name == u"chunk";
}

/// Counted before parsing, since a tree of too many would already have taken the memory.
void checkXmlSize(QByteArrayView text, const QString& file) {
    if (text.size() < mostElements)
        return;
    const auto count = [&](char mark, auto counts) {
        qsizetype found = 0;
        const std::string_view whole(text.data(), text.size());
        for (auto at = whole.find(mark); at != std::string_view::npos && found <= mostAttributes;
             at = whole.find(mark, at + 1))
            found += counts(static_cast<qsizetype>(at)) ? 1 : 0;
        return found;
    };
    const auto opensElement = [&](qsizetype at) {
        const QByteArrayView rest = text.sliced(at + 1);
        return !rest.startsWith('/') && !rest.startsWith("tile");
    };
    if (count('<', opensElement) > mostElements)
        throw FileError(file, Tr::tr("has more than the limit of %1 elements").arg(mostElements));
    if (count('=', [&](qsizetype at) { return !text.first(at).endsWith("<tile gid"); }) > mostAttributes)
        throw FileError(file, Tr::tr("has more than the limit of %1 attributes").arg(mostAttributes));
}

/// Expat hands over text as UTF-8 in place, which is several times faster on cell data than a reader that
/// makes a QString of it.
class XmlTreeBuilder {
public:
    Element build(QByteArrayView text, const QString& file) {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), onStart, onEnd);
        XML_SetCharacterDataHandler(m_parser.get(), onText);
        XML_SetCommentHandler(m_parser.get(), onComment);
        XML_SetStartDoctypeDeclHandler(m_parser.get(), onDoctype);
        // XML forbids space before its declaration, but editors leave it there.
        const qsizetype padding = text.trimmed().data() - text.data();
        m_skippedLines = static_cast<int>(text.first(padding).count('\n'));
        text = text.sliced(padding);
        constexpr qsizetype pieceSize = 1 << 20;
        while (!text.isEmpty()) {
            const int length = static_cast<int>(std::min(text.size(), pieceSize));
            if (XML_Parse(m_parser.get(), text.data(), length, length == text.size()) != XML_STATUS_OK)
                throw FileError(file, Tr::tr("line %1").arg(line()), cause());
            text = text.sliced(length);
        }
        return rootWithComments();
    }

private:
    void refuse(const QString& cause) {
        m_refusal = cause;
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    int line() const { return m_skippedLines + static_cast<int>(XML_GetCurrentLineNumber(m_parser.get())); }

    QString cause() const {
        if (!m_refusal.isEmpty())
            return m_refusal;
        return Tr::tr("not valid XML: %1").arg(XML_ErrorString(XML_GetErrorCode(m_parser.get())));
    }

    Element rootWithComments() {
        std::vector<Element>& top = m_open.front().children;
        const auto found =
            std::ranges::find_if(top, [](const Element& e) { return e.name != Element::commentName; });
        Element root = std::move(*found);
        top.erase(found);
        root.children.insert(root.children.begin(), top.begin(), top.end());
        return root;
    }

    static void onStart(void* data, const char* name, const char** attributes) {
        auto& self = *static_cast<XmlTreeBuilder*>(data);
        if (Element& parent = self.m_open.back(); std::strcmp(name, "tile") == 0 && holdsCells(parent)) {
            while (*attributes && std::strcmp(*attributes, "gid") != 0)
                attributes += 2;
            parent.text.append(*attributes ? attributes[1] : "0").append(',');
            self.m_inCell = true;
            return;
        }
        Element element{.name = QString::fromUtf8(name), .line = self.line()};
        for (; *attributes; attributes += 2)
            element.attributes.append({QString::fromUtf8(attributes[0]), QString::fromUtf8(attributes[1])});
        if (element.name == u"data" && element.value("encoding").isEmpty() &&
            self.m_open.back().name == u"layer")
            element.set("encoding", xmlCellsEncoding);
        self.m_open.push_back(std::move(element));
        if (self.m_open.size() > deepestElements)
            self.refuse(
                Tr::tr("nested deeper than the limit of 64 groups or %1 elements").arg(deepestElements));
        else if (++self.m_elements > mostElements)
            self.refuse(Tr::tr("has more than the limit of %1 elements").arg(mostElements));
    }

    /// Entities can grow a small file without end, or name another file. Tiled writes none.
    static void onDoctype(void* data, const char* /*name*/, const char* /*system*/,
                          const char* /*identifier*/, int hasDeclarations) {
        if (hasDeclarations != 0)
            static_cast<XmlTreeBuilder*>(data)->refuse(
                Tr::tr("declares XML entities or defaults of its own, and the limit is none"));
    }

    static void onEnd(void* data, const char* name) {
        auto& self = *static_cast<XmlTreeBuilder*>(data);
        if (!self.m_refusal.isEmpty() ||
            (std::strcmp(name, "tile") == 0 && std::exchange(self.m_inCell, false)))
            return;
        Element element = std::move(self.m_open.back());
        self.m_open.pop_back();
        const bool spaceCounts =
            element.children.empty() && (element.name == u"property" || element.name == u"text");
        if (!spaceCounts && QByteArrayView(element.text).trimmed().isEmpty())
            element.text.clear();
        else if (!element.children.empty() && !holdsCells(element))
            element.text = element.text.trimmed();
        self.m_open.back().children.push_back(std::move(element));
    }

    static void onText(void* data, const char* text, int length) {
        static_cast<XmlTreeBuilder*>(data)->m_open.back().text.append(text, length);
    }

    static void onComment(void* data, const char* text) {
        // Notes on a whole map or tileset, such as its licence, are worth keeping.
        if (auto& open = static_cast<XmlTreeBuilder*>(data)->m_open; open.size() <= 2)
            open.back().children.push_back({.name = Element::commentName, .text = text});
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate("UTF-8"),
                                                                          XML_ParserFree};
    std::vector<Element> m_open{1};
    int m_skippedLines = 0;
    bool m_inCell = false;
    qsizetype m_elements = 0;
    QString m_refusal;
};

void appendEscaped(QByteArray& out, QByteArrayView text, bool inAttribute) {
    for (const char letter : text) {
        switch (letter) {
        case '&': out += "&amp;"; break;
        case '<': out += "&lt;"; break;
        case '>': out += "&gt;"; break;
        case '\r': out += "&#13;"; break;
        case '"': out += inAttribute ? "&quot;" : "\""; break;
        case '\n': out += inAttribute ? "&#10;" : "\n"; break;
        case '\t': out += inAttribute ? "&#9;" : "\t"; break;
        default:
            // XML has no way to spell the other control characters.
            if (static_cast<unsigned char>(letter) >= ' ')
                out += letter;
            // Nor U+FFFE and U+FFFF.
            if (static_cast<unsigned char>(letter) >= 0xBE &&
                (out.endsWith("\xEF\xBF\xBE") || out.endsWith("\xEF\xBF\xBF")))
                out.chop(3);
        }
    }
}

void appendCellElements(QByteArray& out, QByteArrayView csv, const QByteArray& indent) {
    out += '\n';
    while (!csv.trimmed().isEmpty()) {
        const qsizetype comma = csv.indexOf(',');
        const QByteArrayView gid = (comma < 0 ? csv : csv.first(comma)).trimmed();
        out += indent;
        if (gid == "0")
            out += " <tile/>\n";
        else
            out.append(" <tile gid=\"").append(gid).append("\"/>\n");
        csv = csv.sliced(comma < 0 ? csv.size() : comma + 1);
    }
    out += indent;
}

/// A JSON key need not be a name in XML. Keys that differ must still differ, or the file would be unreadable.
QByteArray xmlName(const QString& name) {
    QByteArray spelled;
    for (const QChar letter : name) {
        const bool mayBegin = letter.isLetter() || letter == u'_';
        const bool mayFollow = letter.isDigit() || QStringView(u":.-").contains(letter);
        if (letter.unicode() < 0x80 && (mayBegin || (mayFollow && !spelled.isEmpty())))
            spelled += letter.toLatin1();
        else
            spelled += "_x" + QByteArray::number(letter.unicode(), 16).rightJustified(4, '0') + '_';
    }
    return spelled.isEmpty() ? "_x_" : spelled;
}

void appendElement(QByteArray& out, const Element& element, int depth, const QString& outerEncoding) {
    const QByteArray indent(depth, ' ');
    if (element.name == Element::commentName) {
        out += indent + "<!--" + element.text + "-->\n";
        return;
    }
    const QString encoding = element.name == u"data" ? element.value("encoding") : outerEncoding;
    out += indent + '<' + element.name.toUtf8();
    for (const Attribute& attribute : element.attributes) {
        if (attribute.name == u"encoding" && encoding == xmlCellsEncoding)
            continue;
        out +=
            ' ' + (attribute.json.isUndefined() ? attribute.name.toUtf8() : xmlName(attribute.name)) + "=\"";
        appendEscaped(out, attribute.value.toUtf8(), true);
        out += '"';
    }
    if (element.text.isEmpty() && element.children.empty()) {
        out += "/>\n";
        return;
    }
    out += '>';
    const bool hasCells = holdsCells(element) && !element.text.isEmpty();
    if (hasCells && encoding == xmlCellsEncoding)
        appendCellElements(out, element.text, indent);
    else if (hasCells && encoding == u"csv")
        out.append('\n').append(element.text).append('\n');
    else if (hasCells && encoding == u"base64")
        out.append('\n' + indent + ' ').append(QByteArrayView(element.text).trimmed()).append('\n' + indent);
    else
        appendEscaped(out, element.text, false);
    if (!element.children.empty()) {
        out += '\n';
        for (const Element& child : element.children)
            appendElement(out, child, depth + 1, encoding);
        out += indent;
    }
    out += "</" + element.name.toUtf8() + ">\n";
}

qsizetype roughSize(const Element& element) {
    qsizetype size = element.text.size() + 32 * (element.attributes.size() + 2);
    for (const Element& child : element.children)
        size += roughSize(child);
    return size;
}

} // namespace

Element parseXml(QByteArrayView utf8, const QString& file) {
    checkXmlSize(utf8, file);
    return XmlTreeBuilder().build(utf8, file);
}

QByteArray serializeXml(const Element& root) {
    QByteArray out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    out.reserve(roughSize(root));
    appendElement(out, root, 0, {});
    return out;
}

} // namespace tricade::tilemap::tiled
