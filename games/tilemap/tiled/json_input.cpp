#include "games/core/file_error.h"
#include "games/core/json.h"
#include "games/core/limits.h"
#include "games/tilemap/properties.h"
#include "games/tilemap/tiled/json_schema.h"
#include "games/tilemap/tiled/syntax.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace tricade::tilemap::tiled {
namespace {

QString attributeText(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Bool: return value.toBool() ? "1" : "0";
    case QJsonValue::Double: return numberText(value.toDouble());
    case QJsonValue::Array:
        return QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
    case QJsonValue::Object:
        return QString::fromUtf8(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact));
    default: return value.toString();
    }
}

QString joinedNumbers(const QJsonArray& numbers) {
    QStringList parts;
    for (const auto& number : numbers)
        parts << (number.toDouble() == -1 ? QString() : attributeText(number));
    return parts.join(',');
}

QString impliedType(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Bool: return "bool";
    case QJsonValue::Double: return value.toDouble() == std::floor(value.toDouble()) ? "int" : "float";
    case QJsonValue::Object: return "class";
    case QJsonValue::Array: return "list";
    default: return "string";
    }
}

Element propertyElement(const QString& elementName, QJsonObject json);

/// From a name-to-value object: the members of a class, or properties before Tiled 1.2.
Element propertiesByName(const QJsonObject& values, const QJsonObject& types) {
    Element list{"properties"};
    for (auto member = values.begin(); member != values.end(); ++member) {
        list.children.push_back(propertyElement(
            "property",
            {{"name", member.key()}, {"type", types.value(member.key())}, {"value", member.value()}}));
    }
    return list;
}

Element propertyElement(const QString& elementName, QJsonObject json) {
    const QJsonValue value = json.take("value");
    Element element{elementName};
    element.set("type", json.take("type").toString(impliedType(value)));
    for (auto field = json.constBegin(); field != json.constEnd(); ++field)
        element.attributes.append({field.key(), attributeText(field.value()), field.value()});
    if (value.isObject()) {
        element.children.push_back(propertiesByName(value.toObject(), {}));
    } else if (value.isArray()) {
        for (const auto& item : value.toArray())
            element.children.push_back(
                propertyElement("item", item.isObject() ? item.toObject() : QJsonObject{{"value", item}}));
    } else {
        element.set("value", value.isBool() ? (value.toBool() ? "true" : "false") : attributeText(value));
    }
    return element;
}

void takeProperties(QJsonObject& json, Element& owner) {
    const QJsonValue properties = json.take("properties");
    Element list = propertiesByName(properties.toObject(), json.take("propertytypes").toObject());
    for (const auto& property : properties.toArray())
        list.children.push_back(propertyElement("property", property.toObject()));
    if (!list.children.empty())
        owner.children.push_back(std::move(list));
}

/// Before Tiled 1.2 tiles and their properties were keyed by number.
void moderniseTiles(QJsonObject& tileset) {
    const QJsonObject properties = tileset.take("tileproperties").toObject();
    const QJsonObject types = tileset.take("tilepropertytypes").toObject();
    if (tileset.value("tiles").isArray())
        return;
    const QJsonObject old = tileset.take("tiles").toObject();
    QStringList ids = old.keys() + properties.keys();
    ids.removeDuplicates();
    QJsonArray tiles;
    for (const QString& id : std::as_const(ids)) {
        QJsonObject tile = old.value(id).toObject();
        tile.insert("id", id);
        tile.insert("properties", properties.value(id));
        tile.insert("propertytypes", types.value(id));
        tiles.append(tile);
    }
    tileset.insert("tiles", tiles);
}

void takeImage(QJsonObject& json, Element& owner) {
    if (!json.contains("image"))
        return;
    Element image{"image"};
    for (const auto& [key, attribute] : schema::imageFields) {
        if (json.contains(key))
            image.set(attribute, attributeText(json.take(key)));
    }
    if (const QString source = image.value("source"); source.startsWith("data:")) {
        image.remove("source");
        image.set("format", source.section('/', 1).section(';', 0, 0));
        image.children.push_back({"data", {{"encoding", "base64"}}, {}, source.section(',', 1).toLatin1()});
    }
    owner.children.push_back(std::move(image));
}

void takeShape(QJsonObject& json, Element& object) {
    for (const char* shape : schema::markerShapes) {
        if (json.take(shape).toBool())
            object.children.push_back({shape});
    }
    for (const char* shape : schema::pointShapes) {
        if (!json.contains(shape))
            continue;
        QStringList points;
        for (const auto& point : json.take(shape).toArray())
            points << attributeText(point.toObject().value("x")) + ',' +
                          attributeText(point.toObject().value("y"));
        object.children.push_back({shape, {{"points", points.join(' ')}}});
    }
}

std::size_t depthOf(const Element& element) {
    std::size_t below = 0;
    for (const Element& child : element.children)
        below = std::max(below, depthOf(child));
    return below + 1;
}

/// Translates a JSON file. Long arrays of cells are set aside before it is parsed: as JSON values they would
/// take four times the memory of the map itself.
class JsonTranslator {
public:
    Element translate(QByteArrayView text, const QString& file) {
        const QByteArray rest = withoutCellArrays(text);
        if (occursMoreThan(rest, '}', mostElements))
            throw FileError(file, Tr::tr("has more than the limit of %1 elements").arg(mostElements));
        QJsonObject json = parseJsonObject(rest, file);
        QString kind = json.take("type").toString();
        if (kind.isEmpty() && !json.contains("format")) {
            kind = json.contains("layers")      ? "map"
                   : json.contains("object")    ? "template"
                   : json.contains("tilewidth") ? "tileset"
                                                : "";
        }
        return toElement(kind, json);
    }

private:
    static constexpr qsizetype longArray = 4096;

    QByteArray withoutCellArrays(QByteArrayView text) {
        QByteArray rest;
        const QByteArrayView key = "\"data\"";
        for (qsizetype at = text.indexOf(key); at >= 0; at = text.indexOf(key)) {
            rest += text.first(at + key.size());
            text = text.sliced(at + key.size());
            const QByteArrayView afterKey = text.trimmed();
            if (!afterKey.startsWith(':') || !afterKey.sliced(1).trimmed().startsWith('['))
                continue;
            const qsizetype open = text.indexOf('[');
            // Not past the next key, or a file of nothing but keys would be searched once for each.
            const qsizetype quote = text.indexOf('"');
            const qsizetype close = (quote < 0 ? text : text.first(quote)).indexOf(']');
            if (close - open < longArray)
                continue;
            const QByteArrayView cells = text.sliced(open + 1, close - open - 1);
            if (cells.contains('['))
                continue;
            // The line ends stay, so that errors further on name the right line.
            rest += ":{\"array\":" + QByteArray::number(m_cellArrays.size()) + '}';
            rest.append(text.first(close).count('\n'), '\n');
            m_cellArrays << cells;
            text = text.sliced(close + 1);
        }
        return rest.isEmpty() ? QByteArray::fromRawData(text.data(), text.size()) : rest.append(text);
    }

    QByteArray cellText(const QJsonValue& data) const {
        if (data.isObject())
            return m_cellArrays.value(data["array"].toInt(-1)).toByteArray();
        return (data.isArray() ? joinedNumbers(data.toArray()) : data.toString()).toLatin1();
    }

    void takeCells(QJsonObject& json, Element& layer) const {
        Element data{"data"};
        data.set("encoding", json.take("encoding").toString("csv"));
        data.set("compression", json.take("compression").toString());
        data.text = cellText(json.take("data"));
        for (const auto& item : json.take("chunks").toArray()) {
            QJsonObject chunk = item.toObject();
            const QByteArray cells = cellText(chunk.take("data"));
            data.children.push_back(toElement("chunk", chunk));
            data.children.back().text = cells;
        }
        layer.children.push_back(std::move(data));
    }

    void takeLists(QJsonObject& json, Element& owner) const {
        for (const schema::List& list : schema::lists) {
            if (owner.name != list.parent || !json.value(list.key).isArray())
                continue;
            const QJsonArray items = json.take(list.key).toArray();
            Element& holder =
                list.wrapper && !items.isEmpty() ? owner.children.emplace_back(Element{list.wrapper}) : owner;
            for (const auto& item : items)
                holder.children.push_back(toElement(list.item, item.toObject()));
        }
        if (owner.name != "map" && owner.name != "group")
            return;
        for (const auto& item : json.take("layers").toArray()) {
            QJsonObject layer = item.toObject();
            const QString type = layer.take("type").toString();
            const bool isKnown =
                std::ranges::any_of(schema::layerTypes, [&](auto pair) { return type == pair.json; });
            if (isKnown)
                owner.children.push_back(toElement(type == "tilelayer" ? "layer" : type, layer));
            else
                owner.children.push_back({schema::unknownLayer, {{"json", attributeText(item), item}}});
        }
    }

    Element toElement(const QString& name, QJsonObject json) const {
        Element element{name};
        if (name == "tileset")
            moderniseTiles(json);
        if (name == "objectgroup")
            json.remove("type");
        if (name == "text")
            element.text = json.take("text").toString().toUtf8();
        if (name == "object")
            takeShape(json, element);
        if (name == "layer")
            takeCells(json, element);
        takeProperties(json, element);
        takeImage(json, element);
        takeLists(json, element);
        for (auto field = json.constBegin(); field != json.constEnd(); ++field) {
            const QJsonValue value = field.value();
            if (value.isObject() && schema::isOneOf(schema::singles, field.key()))
                element.children.push_back(toElement(field.key(), value.toObject()));
            else if (value.isArray() && (field.key() == "wangid" || field.key() == "terrain"))
                element.set(field.key(), joinedNumbers(value.toArray()));
            else
                element.attributes.append({field.key(), attributeText(value), value});
        }
        return element;
    }

    QList<QByteArrayView> m_cellArrays;
};

} // namespace

Element parseJson(QByteArrayView utf8, const QString& file) {
    Element root = JsonTranslator().translate(utf8, file);
    if (depthOf(root) >= deepestElements)
        throw FileError(
            file, Tr::tr("nested deeper than the limit of 64 groups or %1 elements").arg(deepestElements));
    return root;
}

} // namespace tricade::tilemap::tiled
