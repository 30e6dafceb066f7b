#include "app/catalog/file_facts.h"

#include "games/core/files.h"
#include "games/core/json.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_pieces.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>

namespace tricade {
namespace {

bool isNamedAsJson(const QString& path) {
    return extensionOf(path) == "json" || extensionOf(path) == "replay";
}

QString readJsonFormat(const QString& path) {
    const QByteArray bytes = readFile(path);
    // A large Tiled map is far cheaper to search than to parse. Zeros mean UTF-16, which hides the word.
    if (bytes.size() > mebibyte && !bytes.contains("\"tricade-") && !bytes.contains('\0'))
        return {};
    return parseJsonObject(bytes, path).value("format").toString();
}

} // namespace

const QString& FileFacts::jsonFormat() const {
    if (!m_jsonFormat)
        m_jsonFormat = isNamedAsJson(m_path) ? readJsonFormat(m_path) : QString();
    return *m_jsonFormat;
}

bool FileFacts::isReplay() const {
    if (isNamedAsJson(m_path))
        return jsonFormat() == "tricade-replay";
    // `--record` takes any name. The format's key sorts before the long list of inputs.
    QFile file(m_path);
    return QFileInfo(m_path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(4096).contains("\"tricade-replay\"");
}

bool FileFacts::isMap() const {
    const QString extension = extensionOf(m_path);
    return extension == "tmx" || extension == "tmj" || extension == "board" ||
           (extension == "json" && jsonFormat().isEmpty());
}

const QString& FileFacts::game() const {
    if (m_game)
        return *m_game;
    if (interloper::isBoardText(m_path))
        return m_game.emplace(interloper::gameId);
    return m_game.emplace(isMap() ? tilemap::gameOf(tilemap::readMapProperties(m_path)) : QString());
}

} // namespace tricade
