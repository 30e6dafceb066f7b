#include "games/core/json.h"

#include "games/core/file_error.h"
#include "games/core/limits.h"
#include "games/core/text.h"

#include <QJsonDocument>

#include <climits>
#include <cmath>

namespace tricade {

namespace {

constexpr qsizetype mostJsonValues = 20'000'000;
constexpr qsizetype mostJsonContainers = 4'000'000;
/// Qt's own.
constexpr int deepestJson = 1024;

void checkJsonSize(QByteArrayView bytes, const QString& file) {
    if (occursMoreThan(bytes, ',', mostJsonValues))
        throw FileError(file, Tr::tr("has more than the limit of %1 JSON values").arg(mostJsonValues));
    if (occursMoreThan(bytes, '}', mostJsonContainers) || occursMoreThan(bytes, ']', mostJsonContainers))
        throw FileError(
            file, Tr::tr("has more than the limit of %1 JSON objects or lists").arg(mostJsonContainers));
}

/// A file that needs no decoding is not copied.
QByteArray jsonAsUtf8(QByteArrayView bytes) {
    if (bytes.startsWith('{') && !bytes.contains('\0') && bytes.isValidUtf8())
        return QByteArray::fromRawData(bytes.data(), bytes.size());
    return decodeText(bytes).toUtf8();
}

/// Qt hides a byte order mark at the start of a key, yet will not find the key without it, so that a save
/// would write it twice.
QByteArray withoutMarksAfterQuotes(const QByteArray& json) {
    if (!json.contains("\"\xEF\xBB\xBF") && !json.contains("\"\\u"))
        return json;
    QByteArray plain;
    bool isAfterQuote = false;
    for (QByteArrayView rest = json; !rest.isEmpty();) {
        const qsizetype mark = rest.startsWith("\xEF\xBB\xBF")                                 ? 3
                               : rest.size() >= 6 && qstrnicmp(rest.data(), "\\ufeff", 6) == 0 ? 6
                                                                                               : 0;
        if (isAfterQuote && mark > 0) {
            rest = rest.sliced(mark);
            continue;
        }
        isAfterQuote = rest.front() == '"';
        const qsizetype length = rest.front() == '\\' && rest.size() > 1 ? 2 : 1;
        plain.append(rest.first(length));
        rest = rest.sliced(length);
    }
    return plain;
}

} // namespace

QJsonObject parseJsonObject(QByteArrayView bytes, const QString& file) {
    checkJsonSize(bytes, file);
    const QByteArray utf8 = withoutMarksAfterQuotes(jsonAsUtf8(bytes));
    if (QByteArrayView(utf8).trimmed().isEmpty())
        throw FileError(file, Tr::tr("is empty"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::DeepNesting)
        throw FileError(file, Tr::tr("is nested deeper than the limit of %1 levels").arg(deepestJson));
    if (error.error != QJsonParseError::NoError) {
        throw FileError(file, Tr::tr("line %1").arg(utf8.left(error.offset).count('\n') + 1),
                        Tr::tr("not valid JSON: %1").arg(error.errorString()));
    }
    if (!document.isObject())
        throw FileError(file, Tr::tr("holds a JSON list where an object was expected"));
    return document.object();
}

QJsonObject parseOurJson(QByteArrayView bytes, const QString& file, JsonFormat format) {
    const JsonFields fields(parseJsonObject(bytes, file), file);
    const QString name = QString::fromLatin1(format.name);
    if (fields.raw().value("format").toString() != name)
        throw FileError(file, Tr::tr("is the wrong kind of file: its \"format\" should be \"%1\"").arg(name));
    const int version = fields.integer("version", 1, INT_MAX);
    if (version > format.version) {
        throw NewerFileError(
            file, Tr::tr("was written by a newer Tricade (version %1 of its format; this one reads %2)")
                      .arg(version)
                      .arg(format.version));
    }
    return fields.raw();
}

QJsonObject withoutEmptyTexts(QJsonObject object) {
    for (const QString& key : object.keys()) {
        if (object.value(key) == QString(""))
            object.remove(key);
    }
    return object;
}

QByteArray serializeOurJson(QJsonObject object, JsonFormat format, const QJsonObject& unknown) {
    for (auto field = unknown.begin(); field != unknown.end(); ++field)
        object.insert(field.key(), field.value());
    object["format"] = QString::fromLatin1(format.name);
    object["version"] = format.version;
    return QJsonDocument(object).toJson();
}

JsonFields::JsonFields(QJsonObject object, QString file, QString path)
    : m_object(std::move(object)), m_file(std::move(file)), m_path(std::move(path)) {}

bool JsonFields::has(const QString& key) const {
    return m_object.contains(key) && !m_object.value(key).isNull();
}

QJsonObject JsonFields::without(const QStringList& known) const {
    QJsonObject rest = m_object;
    for (const QString& key : known + QStringList{"format", "version"})
        rest.remove(key);
    return rest;
}

bool JsonFields::boolean(const QString& key, std::optional<bool> fallback) const {
    if (!has(key) && fallback)
        return *fallback;
    return require(key, QJsonValue::Bool, Tr::tr("must be true or false")).toBool();
}

int JsonFields::integer(const QString& key, int low, int high, std::optional<int> fallback) const {
    const double value = number(key, low, high, fallback);
    if (value != std::floor(value))
        fail(key, Tr::tr("must be a whole number"));
    return static_cast<int>(value);
}

double JsonFields::number(const QString& key, double low, double high, std::optional<double> fallback) const {
    if (!has(key) && fallback)
        return *fallback;
    const double value = require(key, QJsonValue::Double, Tr::tr("must be a number")).toDouble();
    if (value < low || value > high) {
        const auto plain = [](double n) { return QString::number(n, 'g', 16); };
        fail(key, Tr::tr("%1 is out of range: it must be from %2 to %3")
                      .arg(plain(value), plain(low), plain(high)));
    }
    return value;
}

QString JsonFields::text(const QString& key, const std::optional<QString>& fallback) const {
    if (!has(key) && fallback)
        return *fallback;
    return require(key, QJsonValue::String, Tr::tr("must be text in quotes")).toString();
}

QJsonArray JsonFields::array(const QString& key) const {
    return has(key) ? require(key, QJsonValue::Array, Tr::tr("must be a list")).toArray() : QJsonArray();
}

JsonFields JsonFields::object(const QString& key) const {
    if (!has(key))
        return {{}, m_file, pathOf(key)};
    return {require(key, QJsonValue::Object, Tr::tr("must be an object")).toObject(), m_file, pathOf(key)};
}

std::vector<JsonFields> JsonFields::objects(const QString& key) const {
    std::vector<JsonFields> list;
    for (const auto& value : array(key)) {
        const QString element = key + '[' + QString::number(list.size()) + ']';
        if (!value.isObject())
            fail(element, Tr::tr("must be an object"));
        list.emplace_back(value.toObject(), m_file, pathOf(element));
    }
    return list;
}

void JsonFields::fail(const QString& key, const QString& cause) const {
    throw FileError(m_file, pathOf(key), cause);
}

QString JsonFields::pathOf(const QString& key) const {
    return m_path.isEmpty() || key.isEmpty() ? m_path + key : m_path + '.' + key;
}

QJsonValue JsonFields::require(const QString& key, QJsonValue::Type type, const QString& cause) const {
    if (!has(key))
        fail(key, Tr::tr("is missing"));
    const QJsonValue value = m_object.value(key);
    if (value.type() != type)
        fail(key, cause);
    return value;
}

} // namespace tricade
