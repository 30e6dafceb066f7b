#include "games/tilemap/tiled/element_reader.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/tilemap/image_files.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tricade::tilemap::tiled {

ElementReader::ElementReader(Element element, Source& source)
    : m_element(std::move(element)), m_source(&source),
      m_place(m_element.has("name") ? m_element.name + " \"" + m_element.value("name") + '"'
                                    : m_element.name) {}

void ElementReader::fail(const QString& cause) const {
    const QString line = m_element.line > 0 ? Tr::tr("line %1").arg(m_element.line) + ", " : QString();
    throw FileError(m_source->file, line + m_place, cause);
}

QString ElementReader::text(const QString& attribute, const QString& fallback) {
    const auto& attributes = std::as_const(m_element.attributes);
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found == attributes.end() ? fallback
                                     : m_element.attributes.takeAt(found - attributes.begin()).value;
}

double ElementReader::number(const QString& attribute, double fallback) {
    constexpr double largest = 1e10;
    const QString word = text(attribute);
    if (word.trimmed().isEmpty())
        return fallback;
    bool valid = false;
    const double value = word.toDouble(&valid);
    if (!valid || !std::isfinite(value))
        fail(Tr::tr("%1 \"%2\" is not a number").arg(attribute, word));
    if (std::abs(value) > largest)
        fail(Tr::tr("%1 %2 is too large").arg(attribute, word));
    return value;
}

qint64 ElementReader::integer(const QString& attribute, qint64 low, qint64 high,
                              std::optional<qint64> fallback) {
    if (m_element.value(attribute).trimmed().isEmpty()) {
        if (!fallback)
            fail(Tr::tr("%1 is missing").arg(attribute));
        m_element.remove(attribute);
        return *fallback;
    }
    const double value = number(attribute);
    if (value != std::floor(value) || value < double(low) || value > double(high)) {
        fail(Tr::tr("%1 is %2, but must be a whole number from %3 to %4")
                 .arg(attribute, numberText(value), QString::number(low), QString::number(high)));
    }
    return static_cast<qint64>(value);
}

bool ElementReader::flag(const QString& attribute, bool fallback) {
    const Property word{.value = text(attribute)};
    if (!word.value.isEmpty() && !word.toBool())
        fail(Tr::tr("%1 \"%2\" must be 0 or 1").arg(attribute, word.value));
    return word.toBool().value_or(fallback);
}

std::optional<Argb> ElementReader::colour(const QString& attribute) {
    // One that we cannot read, such as a colour's name, stays among the extras.
    const auto value = parseColour(m_element.value(attribute));
    if (value)
        m_element.remove(attribute);
    return value;
}

QString ElementReader::resolved(const QString& reference) const {
    // A URL, or a drive of another system, is kept as it is.
    if (reference.isEmpty() ||
        (reference.section('/', 0, 0).contains(':') && !QDir::isAbsolutePath(reference)))
        return reference;
    const QDir folder = QFileInfo(m_source->file).absoluteDir();
    return findFile(folder.path(), reference)
        .value_or(QDir::cleanPath(folder.absoluteFilePath(QString(reference).replace('\\', '/'))));
}

QString ElementReader::path(const QString& attribute) {
    return resolved(text(attribute));
}

QString ElementReader::type(TypeSpelling& spelling, const QString& fallback) {
    const bool isClass = has("class") && m_element.value("type").isEmpty();
    const QString value = isClass ? text("class") : m_element.value("type");
    m_element.remove("type");
    spelling = isClass && !value.isEmpty() ? TypeSpelling::Class : TypeSpelling::Type;
    return value.isEmpty() ? fallback : value;
}

QByteArray ElementReader::content() {
    return std::exchange(m_element.text, {});
}

std::optional<ElementReader> ElementReader::child(const QString& childName) {
    const auto found = std::ranges::find(m_element.children, childName, &Element::name);
    if (found == m_element.children.end())
        return std::nullopt;
    ElementReader reader(std::move(*found), *m_source);
    m_element.children.erase(found);
    return reader;
}

std::vector<ElementReader> ElementReader::children(const QStringList& names) {
    std::vector<ElementReader> taken;
    std::vector<Element> left;
    for (Element& element : m_element.children) {
        if (names.contains(element.name))
            taken.emplace_back(std::move(element), *m_source);
        else
            left.push_back(std::move(element));
    }
    m_element.children = std::move(left);
    return taken;
}

Property ElementReader::property() {
    Property result{text("name")};
    const QString typeName = m_element.value("type");
    if (!typeName.isEmpty())
        result.type = fromName(propertyTypeNames, typeName).value_or(PropertyType::Unknown);
    if (result.type != PropertyType::Unknown)
        m_element.remove("type");
    result.value = text("value", QString::fromUtf8(content()));
    if (result.type == PropertyType::File)
        result.value = resolved(result.value);
    if (result.type == PropertyType::Class) {
        const Properties members = properties();
        result.members.assign(members.begin(), members.end());
    } else if (result.type == PropertyType::List) {
        for (ElementReader& item : children({"item"}))
            result.members.push_back(item.property());
    }
    result.extras = rest();
    return result;
}

Properties ElementReader::properties() {
    constexpr int mostProperties = 5'000;
    Properties all;
    int count = 0;
    for (ElementReader& list : children({"properties"})) {
        for (ElementReader& item : list.children({"property"})) {
            if (++count > mostProperties)
                fail(Tr::tr("has more than the limit of %1 properties").arg(mostProperties));
            all.set(item.property());
        }
        list.dropRest();
    }
    return all;
}

Image ElementReader::image() {
    Image result = statedImage();
    result.size = measure(result).value_or(result.size);
    return result;
}

Image ElementReader::statedImage() {
    auto reader = child("image");
    if (!reader)
        return {};
    constexpr int longest = 1 << 20;
    Image result{reader->path("source")};
    result.size = QSize(reader->integer("width", -1, longest, 0), reader->integer("height", -1, longest, 0));
    result.colourKey = reader->colour("trans");
    if (auto data = reader->child("data"))
        result.embedded = QByteArray::fromBase64(data->content());
    result.size = result.size.expandedTo({0, 0});
    result.extras = reader->rest();
    return result;
}

Extras ElementReader::rest() {
    Extras extras = std::exchange(m_element, {m_element.name});
    extras.name.clear();
    extras.line = 0;
    return extras;
}

void ElementReader::dropRest() {
    constexpr qsizetype mostLossesListed = 50;
    QStringList names;
    for (const Attribute& attribute : std::as_const(m_element.attributes))
        names << attribute.name;
    for (const Element& element : m_element.children)
        names << element.name;
    for (const QString& unknown : std::as_const(names)) {
        const QString loss =
            Tr::tr("\"%1\" inside \"%2\" is unknown, and a save will leave it out.").arg(unknown, name());
        if (m_source->losses.size() < mostLossesListed && !m_source->losses.contains(loss))
            m_source->losses << loss;
    }
}

} // namespace tricade::tilemap::tiled
