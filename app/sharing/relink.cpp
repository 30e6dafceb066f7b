#include "app/sharing/relink.h"

#include "games/core/files.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/enemy_library.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_folder.h"
#include "games/tilemap/tiled/syntax.h"

#include <QDir>
#include <QJsonDocument>

namespace tricade {
namespace {

/// Respells the references of one file.
class Respeller {
public:
    Respeller(const QString& path, const QString& newPath, const Redirect& redirect)
        : m_folder(QFileInfo(path).absoluteDir()), m_newFolder(QFileInfo(newPath).absoluteDir()),
          m_redirect(redirect), m_enemies(path) {}

    bool hasChanged() const { return m_changed; }

    QString path(const QString& written, std::optional<Shelf> shelf = {}) {
        const QString plain = written.trimmed().replace('\\', '/');
        if (plain.isEmpty() || isBuiltIn(plain) || plain.contains("://"))
            return written;
        const auto found = findFile(m_folder.path(), plain);
        const QString target = found.value_or(QDir::cleanPath(m_folder.absoluteFilePath(plain)));
        const QString moved = m_redirect({target, shelf});
        // A reference that leads nowhere is the only clue to where the file was.
        if (!found && moved == target)
            return written;
        return noted(written, m_newFolder.relativeFilePath(moved));
    }

    QString absolutePath(const QString& written) {
        return written.isEmpty() || isBuiltIn(written) ? written : noted(written, m_redirect({written}));
    }

    QString enemy(const QString& written) {
        const auto file = m_enemies.pathOf(written.trimmed());
        if (!file || isBuiltIn(*file))
            return written;
        const QString name = QFileInfo(m_redirect({*file, Shelf::Enemies})).completeBaseName();
        return name == QFileInfo(*file).completeBaseName() ? written : noted(written, name);
    }

    QString enemies(const QString& written) {
        QStringList names = written.split(',');
        for (QString& each : names)
            each = enemy(each);
        return names.join(',');
    }

private:
    QString noted(const QString& before, const QString& after) {
        m_changed = m_changed || before != after;
        return after;
    }

    QDir m_folder;
    QDir m_newFolder;
    const Redirect& m_redirect;
    knight::EnemyLibrary m_enemies;
    bool m_changed = false;
};

void respellElement(tilemap::Element& element, Respeller& respell) {
    const auto change = [&](const QString& attribute, auto spell) {
        const QString before = element.value(attribute);
        if (const QString after = spell(before); after != before)
            element.set(attribute, after);
    };
    const auto asPath = [&](const QString& text) { return respell.path(text, Shelf::Tilesets); };
    if (element.name == u"tileset" || element.name == u"image") {
        change("source", asPath);
    } else if (element.name == u"data" || element.name == u"chunk") {
        // The writer puts its own line ends around the cells.
        element.text = std::move(element.text).trimmed();
    } else if (element.name == u"object") {
        change("template", asPath);
    } else if (element.name == u"property" || element.name == u"item") {
        const QString name = element.value("name");
        if (element.value("type") == u"file")
            change("value", asPath);
        else if (name == u"enemy" || name == u"enemies")
            change("value", [&](const QString& text) { return respell.enemies(text); });
    }
    for (tilemap::Element& child : element.children)
        respellElement(child, respell);
}

std::optional<QByteArray> relinkTiled(const QString& path, const QByteArray& bytes, Respeller& respell) {
    tilemap::Element root = tilemap::tiled::parse(bytes, path, {});
    respellElement(root, respell);
    if (!respell.hasChanged())
        return std::nullopt;
    return tilemap::tiled::serialize(root, tilemap::tiled::syntaxFor(path));
}

std::optional<QByteArray> relinkSong(const QString& path, const QByteArray& bytes, Respeller& respell) {
    taptap::Song song = taptap::parseSong(bytes, path);
    for (QString* reference : taptap::referencesOf(song))
        *reference = respell.path(*reference);
    return respell.hasChanged() ? std::optional(serializeSong(song, song.source->format)) : std::nullopt;
}

/// Passes the text at the end of a row of keys through `spell`, going into every list on the way.
QJsonValue respelledAt(const QJsonValue& value, const QStringList& keys,
                       const std::function<QString(const QString&)>& spell) {
    if (value.isArray()) {
        QJsonArray list;
        for (const auto& item : value.toArray())
            list << respelledAt(item, keys, spell);
        return list;
    }
    if (keys.isEmpty())
        return value.isString() ? spell(value.toString()) : value;
    QJsonObject object = value.toObject();
    if (!object.contains(keys.first()))
        return value;
    object.insert(keys.first(), respelledAt(object.value(keys.first()), keys.sliced(1), spell));
    return object;
}

std::optional<QByteArray> relinkJson(const QString& path, const QByteArray& bytes, Respeller& respell) {
    QJsonObject object = parseJsonObject(bytes, path);
    const auto change = [&](const QString& keys, const std::function<QString(const QString&)>& spell) {
        object = respelledAt(object, keys.split('.'), spell).toObject();
    };
    const QString format = object.value("format").toString();
    if (format == knight::enemyFormat.name) {
        change("art.sheet", [&](const QString& text) { return respell.path(text); });
        change("states.attack.enemy", [&](const QString& text) { return respell.enemy(text); });
    } else if (format == "tricade-project") {
        change("campaign", [&](const QString& text) { return respell.path(text, Shelf::Levels); });
    } else if (format == "tricade-replay") {
        change("content", [&](const QString& text) { return respell.path(text); });
    } else if (format == "tricade-knight-progress") {
        for (const char* key : {"won", "last_level"})
            change(key, [&](const QString& text) { return respell.absolutePath(text); });
    } else if (object.contains("tilewidth") || object.contains("object")) {
        return relinkTiled(path, bytes, respell);
    }
    return respell.hasChanged() ? std::optional(QJsonDocument(object).toJson()) : std::nullopt;
}

} // namespace

std::optional<QByteArray> relink(const QString& path, const QByteArray& bytes, const QString& newPath,
                                 const Redirect& redirect) {
    // A board holds its rules as text, as every map does, and names no file.
    if (!mayHoldLinks(path) || extensionOf(path) == "board")
        return std::nullopt;
    Respeller respell(path, newPath, redirect);
    const QString extension = extensionOf(path);
    if (taptap::simfileFormatOf(path))
        return relinkSong(path, bytes, respell);
    if (extension == "json" || extension == "tricade" || extension == "replay")
        return relinkJson(path, bytes, respell);
    return relinkTiled(path, bytes, respell);
}

} // namespace tricade
