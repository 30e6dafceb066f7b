#include "games/tilemap/tiled/element_writer.h"

#include "games/core/files.h"

#include <QDir>

namespace tricade::tilemap::tiled {

void ElementWriter::text(const QString& attribute, const QString& value,
                         const std::optional<QString>& omitted) {
    if (value != omitted)
        m_element.attributes.append({attribute, value});
}

void ElementWriter::number(const QString& attribute, double value, std::optional<double> omitted) {
    if (value != omitted)
        text(attribute, numberText(value));
}

void ElementWriter::flag(const QString& attribute, bool value, std::optional<bool> omitted) {
    if (value != omitted)
        text(attribute, value ? "1" : "0");
}

void ElementWriter::colour(const QString& attribute, std::optional<Argb> value) {
    if (value)
        text(attribute, colourText(*value));
}

QString ElementWriter::relative(const QString& absolute) const {
    if (!QDir::isAbsolutePath(absolute) || isBuiltIn(absolute) != isBuiltIn(m_folder + '/'))
        return absolute;
    return QDir(m_folder).relativeFilePath(absolute);
}

void ElementWriter::path(const QString& attribute, const QString& absolute) {
    text(attribute, relative(absolute), QString());
}

void ElementWriter::type(const QString& value, TypeSpelling spelling, const std::optional<QString>& omitted) {
    text(spelling == TypeSpelling::Class ? "class" : "type", value, omitted);
}

Element ElementWriter::propertyElement(const QString& name, const Property& property) const {
    ElementWriter writer = another(name);
    if (name != "item")
        writer.text("name", property.name);
    if (property.type != PropertyType::Unknown)
        writer.text("type", nameOf(propertyTypeNames, property.type), "string");
    writer.extras(property.extras);
    if (property.type == PropertyType::Class) {
        Properties members;
        for (const Property& member : property.members)
            members.set(member);
        writer.properties(members);
    } else if (property.type == PropertyType::List) {
        for (const Property& item : property.members)
            writer.add(propertyElement("item", item));
    } else if (name != "item" && property.value.contains('\n')) {
        writer.content(property.value.toUtf8());
    } else {
        writer.text("value", property.type == PropertyType::File ? relative(property.value) : property.value);
    }
    return writer.finish();
}

void ElementWriter::properties(const Properties& all) {
    Element list{"properties"};
    for (const Property& property : all)
        list.children.push_back(propertyElement("property", property));
    if (!all.isEmpty())
        add(std::move(list));
}

void ElementWriter::image(const Image& picture) {
    if (picture == Image())
        return;
    ElementWriter writer = another("image");
    writer.path("source", picture.path);
    if (picture.colourKey)
        writer.text("trans", colourText(*picture.colourKey).sliced(1));
    writer.number("width", picture.size.width(), 0);
    writer.number("height", picture.size.height(), 0);
    writer.extras(picture.extras);
    if (!picture.embedded.isEmpty())
        writer.add({"data", {{"encoding", "base64"}}, {}, picture.embedded.toBase64()});
    add(writer.finish());
}

void ElementWriter::extras(const Extras& unknown) {
    for (const Attribute& attribute : unknown.attributes) {
        if (!m_element.has(attribute.name))
            m_element.attributes.append(attribute);
    }
    m_element.children.insert(m_element.children.end(), unknown.children.begin(), unknown.children.end());
    if (m_element.text.isEmpty())
        m_element.text = unknown.text;
}

} // namespace tricade::tilemap::tiled
