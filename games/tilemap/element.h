#pragma once

#include <QByteArray>
#include <QJsonValue>
#include <QList>
#include <QString>

#include <vector>

namespace tricade::tilemap {

struct Attribute {
    QString name;
    QString value;
    /// The value as a JSON file had it, so that its type survives even if we do not know the field.
    QJsonValue json = QJsonValue::Undefined;

    bool operator==(const Attribute& other) const { return name == other.name && value == other.value; }
};

/// A Tiled file, or part of one, in the shape of its XML form. JSON is translated to and from this, so one
/// piece of code builds the model from either.
struct Element {
    static constexpr auto commentName = "#comment";

    QString name;
    QList<Attribute> attributes;
    std::vector<Element> children;
    /// UTF-8.
    QByteArray text;
    /// Where an XML file had it, for messages; 0 if unknown.
    int line = 0;

    bool has(const QString& attribute) const;
    QString value(const QString& attribute) const;
    void set(const QString& attribute, const QString& value);
    void remove(const QString& attribute);
    const Element* child(const QString& childName) const;
    Element* child(const QString& childName);

    /// Ignores the line and the order of attributes.
    bool operator==(const Element& other) const;
};

/// The attributes and children that the model has no field for. They are written back as they were read.
using Extras = Element;

} // namespace tricade::tilemap
