#include "games/tilemap/tiled/json_schema.h"
#include "games/tilemap/tiled/syntax.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QRect>
#include <QUuid>

#include <algorithm>
#include <cmath>

namespace tricade::tilemap::tiled {
namespace {

QJsonValue numberOrText(const QString& text) {
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid && std::isfinite(number) ? QJsonValue(number) : QJsonValue(text);
}

QJsonArray numberArray(const QString& text) {
    QJsonArray numbers;
    if (text.startsWith("0x")) {
        // Before Tiled 1.5: a hex digit for each place, the top edge last.
        for (unsigned shift = 0; shift < 32; shift += 4)
            numbers.append(static_cast<int>(text.toUInt(nullptr, 16) >> shift & 0xFU));
        return numbers;
    }
    for (const QString& part : text.split(','))
        numbers.append(part.isEmpty() ? -1 : part.toInt());
    return numbers;
}

QJsonValue typedValue(const Attribute& attribute) {
    if (!attribute.json.isUndefined())
        return attribute.json;
    if (schema::isOneOf(schema::flags, attribute.name))
        return attribute.value == "1" || attribute.value == "true";
    if (attribute.name == "wangid" || attribute.name == "terrain")
        return numberArray(attribute.value);
    return schema::isOneOf(schema::texts, attribute.name) ? attribute.value : numberOrText(attribute.value);
}

QJsonObject propertyJson(const Element& property);

QJsonValue propertyValue(const Element& property) {
    const QString type = property.value("type");
    const QString text = property.has("value") ? property.value("value") : QString::fromUtf8(property.text);
    if (type == "class") {
        QJsonObject members;
        if (const Element* list = property.child("properties")) {
            for (const Element& member : list->children)
                members.insert(member.value("name"), propertyValue(member));
        }
        return members;
    }
    if (type == "list") {
        QJsonArray items;
        for (const Element& item : property.children)
            items.append(propertyJson(item));
        return items;
    }
    if (type == "bool")
        return text == "true" || text == "1";
    return type == "int" || type == "float" || type == "object" ? numberOrText(text) : text;
}

QJsonObject propertyJson(const Element& property) {
    QJsonObject json{{"type", "string"}};
    for (const Attribute& attribute : property.attributes)
        json.insert(attribute.name, typedValue(attribute));
    json.insert("value", propertyValue(property));
    return json;
}

void putImage(QJsonObject& json, const Element& image) {
    for (const auto& [key, attribute] : schema::imageFields) {
        if (image.has(attribute))
            json.insert(key, typedValue({attribute, image.value(attribute)}));
    }
    if (image.has("trans"))
        json.insert("transparentcolor", '#' + image.value("trans").remove('#'));
    if (const Element* data = image.child("data"))
        json.insert("image",
                    "data:image/" + image.value("format") + ";base64," + QString::fromLatin1(data->text));
}

QJsonArray pointArray(const QString& text) {
    QJsonArray points;
    for (const QString& point : text.simplified().split(' ', Qt::SkipEmptyParts))
        points.append(
            QJsonObject{{"x", point.section(',', 0, 0).toDouble()}, {"y", point.section(',', 1).toDouble()}});
    return points;
}

const schema::Pair* layerTypeOf(const Element& element) {
    const auto found =
        std::ranges::find_if(schema::layerTypes, [&](auto pair) { return element.name == pair.xml; });
    return found == schema::layerTypes.end() ? nullptr : &*found;
}

/// XML leaves defaults out, but Tiled reads a missing JSON `opacity` or `visible` as zero.
QJsonObject defaultsFor(const Element& element) {
    if (const schema::Pair* layer = layerTypeOf(element)) {
        QJsonObject json{{"type", layer->json}, {"name", ""}, {"opacity", 1},
                         {"visible", true},     {"x", 0},     {"y", 0}};
        if (element.name == "objectgroup") {
            json.insert("draworder", "topdown");
            json.insert("objects", QJsonArray());
        } else if (element.name == "group") {
            json.insert("layers", QJsonArray());
        } else if (element.name == "imagelayer") {
            json.insert("image", "");
        }
        return json;
    }
    if (element.name == "object" && !element.has("template")) {
        return {{"name", ""},    {element.has("class") ? "class" : "type", ""},
                {"width", 0},    {"height", 0},
                {"rotation", 0}, {"visible", true}};
    }
    if (element.name == "tileset" && !element.has("source"))
        return {{"margin", 0}, {"spacing", 0}};
    if (element.name == "map")
        return {{"layers", QJsonArray()}, {"tilesets", QJsonArray()}};
    return {};
}

/// Cell data goes around QJsonDocument, for speed: a token stands in, and is replaced in the finished text.
class JsonComposer {
public:
    QByteArray compose(const Element& root) {
        QJsonObject json = toJson(root);
        json.insert("type", root.name);
        const QByteArray outline = QJsonDocument(json).toJson();
        qsizetype size = outline.size();
        for (const Cells& cells : std::as_const(m_cells))
            size += cells.text.size();
        QByteArray out;
        out.reserve(size);
        const QByteArray token = '"' + m_token.toLatin1();
        QByteArrayView rest = outline;
        for (qsizetype at = rest.indexOf(token); at >= 0; at = rest.indexOf(token)) {
            out += rest.first(at);
            rest = rest.sliced(at + token.size());
            const qsizetype end = rest.indexOf('"');
            const Cells& cells = m_cells.at(rest.first(end).toInt());
            out.append(cells.isBase64 ? '"' : '[').append(cells.text).append(cells.isBase64 ? '"' : ']');
            rest = rest.sliced(end + 1);
        }
        return out.append(rest);
    }

private:
    struct Cells {
        QByteArray text;
        bool isBase64;
    };

    QString standIn(const QByteArray& text, bool isBase64) {
        m_cells.append({text, isBase64});
        return m_token + QString::number(m_cells.size() - 1);
    }

    void putCells(QJsonObject& layer, const Element& data) {
        const bool isBase64 = data.value("encoding") == "base64";
        if (isBase64) {
            layer.insert("encoding", "base64");
            layer.insert("compression", data.value("compression"));
        }
        if (!data.text.isEmpty()) {
            layer.insert("data", standIn(data.text, isBase64));
            return;
        }
        QJsonArray chunks;
        QRect extent;
        for (const Element& chunk : data.children) {
            const auto number = [&](const char* name) { return chunk.value(name).toInt(); };
            extent |= QRect(number("x"), number("y"), number("width"), number("height"));
            QJsonObject json = toJson(chunk);
            json.insert("data", standIn(chunk.text, isBase64));
            chunks.append(json);
        }
        layer.insert("chunks", chunks);
        layer.insert("startx", extent.x());
        layer.insert("starty", extent.y());
        layer.insert("width", extent.width());
        layer.insert("height", extent.height());
    }

    /// Whether `child` belongs to one of its parent's arrays, and has been put there.
    bool putInList(QMap<QString, QJsonArray>& arrays, const Element& parent, const Element& child) {
        if (layerTypeOf(child) && parent.name != "tile") {
            arrays["layers"].append(toJson(child));
            return true;
        }
        if (child.name == schema::unknownLayer) {
            arrays["layers"].append(QJsonDocument::fromJson(child.value("json").toUtf8()).object());
            return true;
        }
        if (child.name == "properties") {
            for (const Element& property : child.children)
                arrays["properties"].append(propertyJson(property));
            return true;
        }
        for (const schema::List& list : schema::lists) {
            if (parent.name != list.parent || child.name != (list.wrapper ? list.wrapper : list.item))
                continue;
            if (!list.wrapper) {
                arrays[list.key].append(toJson(child));
                return true;
            }
            for (const Element& item : child.children)
                arrays[list.key].append(toJson(item));
            return true;
        }
        return false;
    }

    QJsonObject toJson(const Element& element) {
        QJsonObject json = defaultsFor(element);
        for (const Attribute& attribute : element.attributes)
            json.insert(attribute.name, typedValue(attribute));
        if (element.name == "text" || (!element.text.isEmpty() && element.name != "chunk"))
            json.insert("text", QString::fromUtf8(element.text));
        QMap<QString, QJsonArray> arrays;
        for (const Element& child : element.children) {
            if (child.name == Element::commentName || putInList(arrays, element, child))
                continue;
            if (child.name == "data" && element.name == "layer")
                putCells(json, child);
            else if (child.name == "image")
                putImage(json, child);
            else if (schema::isOneOf(schema::markerShapes, child.name))
                json.insert(child.name, true);
            else if (schema::isOneOf(schema::pointShapes, child.name))
                json.insert(child.name, pointArray(child.value("points")));
            else if (schema::isOneOf(schema::singles, child.name))
                json.insert(child.name, toJson(child));
            else
                arrays[child.name].append(toJson(child));
        }
        for (auto array = arrays.cbegin(); array != arrays.cend(); ++array)
            json.insert(array.key(), array.value());
        return json;
    }

    QString m_token = QUuid::createUuid().toString(QUuid::Id128);
    QList<Cells> m_cells;
};

} // namespace

QByteArray serializeJson(const Element& root) {
    return JsonComposer().compose(root);
}

} // namespace tricade::tilemap::tiled
