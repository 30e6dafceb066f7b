#pragma once

#include "games/core/enum_names.h"
#include "games/core/tr.h"

#include <QJsonArray>
#include <QJsonObject>

#include <vector>

namespace tricade {

/// The `format` and `version` that head each of our JSON files.
struct JsonFormat {
    const char* name;
    int version;
};

/// Throws FileError, with the line, unless the bytes are a JSON object.
QJsonObject parseJsonObject(QByteArrayView bytes, const QString& file);

/// As parseJsonObject, and refuses another format or a newer version.
QJsonObject parseOurJson(QByteArrayView bytes, const QString& file, JsonFormat format);

/// Adds the format, the version, and the `unknown` fields that the file had. Keys are sorted, so that files
/// compare well under version control.
QByteArray serializeOurJson(QJsonObject object, JsonFormat format, const QJsonObject& unknown = {});

QJsonObject withoutEmptyTexts(QJsonObject object);

/// Typed reading of one JSON object. A wrong field throws a FileError that names the file and the field;
/// a missing one gives the fallback, or throws if there is none.
class JsonFields {
public:
    JsonFields(QJsonObject object, QString file, QString path = {});

    bool has(const QString& key) const;
    const QJsonObject& raw() const { return m_object; }

    /// All but those fields, the format and the version.
    QJsonObject without(const QStringList& known) const;

    bool boolean(const QString& key, std::optional<bool> fallback = {}) const;
    int integer(const QString& key, int low, int high, std::optional<int> fallback = {}) const;
    double number(const QString& key, double low, double high, std::optional<double> fallback = {}) const;
    QString text(const QString& key, const std::optional<QString>& fallback = {}) const;
    /// Empty if missing.
    QJsonArray array(const QString& key) const;
    /// Empty if missing.
    JsonFields object(const QString& key) const;
    /// A list of objects; empty if missing.
    std::vector<JsonFields> objects(const QString& key) const;

    template <class Enum, std::size_t Count>
    Enum choice(const QString& key, const EnumNames<Enum, Count>& names,
                std::optional<std::type_identity_t<Enum>> fallback = {}) const {
        if (!has(key) && fallback)
            return *fallback;
        const QString name = text(key);
        if (const auto value = fromName(names, name))
            return *value;
        fail(key, Tr::tr("\"%1\" is not one of: %2").arg(name, listNames(names)));
    }

    [[noreturn]] void fail(const QString& key, const QString& cause) const;

private:
    QString pathOf(const QString& key) const;
    QJsonValue require(const QString& key, QJsonValue::Type type, const QString& cause) const;

    QJsonObject m_object;
    QString m_file;
    QString m_path;
};

} // namespace tricade
