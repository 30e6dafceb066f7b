#include "games/knight/content/field_reader.h"

namespace tricade::knight {

FieldReader::FieldReader(const tilemap::Properties& properties, const std::vector<Field>& fields,
                         std::function<void(const QString&)> complain)
    : m_properties(properties), m_fields(fields), m_complain(std::move(complain)) {}

const Field& FieldReader::field(const char* name) const {
    return *std::ranges::find_if(m_fields, [&](const Field& each) { return qstrcmp(each.name, name) == 0; });
}

void FieldReader::reject(const char* name, const QString& expected) const {
    m_complain(Tr::tr("\"%1\" is \"%2\", but must be %3.").arg(name, text(name), expected));
}

QString FieldReader::text(const char* name) const {
    return m_properties.text(name, field(name).usual);
}

double FieldReader::number(const char* name) const {
    const Field& spec = field(name);
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (isNumber && value >= spec.low && value <= spec.high)
        return value;
    reject(name, Tr::tr("a number from %1 to %2").arg(spec.low).arg(spec.high));
    return spec.usual.toDouble();
}

bool FieldReader::toggle(const char* name) const {
    const tilemap::Property* property = m_properties.find(name);
    if (property && !property->toBool())
        reject(name, Tr::tr("true or false"));
    return m_properties.boolean(name);
}

} // namespace tricade::knight
