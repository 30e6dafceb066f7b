#include "games/project/unsaved_work.h"

#include "games/core/files.h"
#include "games/core/json.h"

#include <QFileInfo>

namespace tricade {
namespace {

constexpr JsonFormat unsavedFormat{"tricade-unsaved", 1};

} // namespace

QString UnsavedWork::copyOf(const Companion& companion) const {
    return copiesFolder() + '/' + contentHash(companion.path.toUtf8()) + '/' +
           QFileInfo(companion.path).fileName();
}

UnsavedWork parseUnsavedWork(const QByteArray& bytes, const QString& file) {
    const qsizetype headerEnd = bytes.indexOf('\n');
    const JsonFields header(parseOurJson(bytes.left(headerEnd), file, unsavedFormat), file);
    UnsavedWork work{.file = file,
                     .kindId = header.text("editor"),
                     .path = header.text("path"),
                     .title = header.text("title"),
                     .storedHash = header.text("stored_hash"),
                     .keptAs = header.text("kept_as", header.text("path")),
                     .bytes = bytes.mid(headerEnd + 1)};
    for (const JsonFields& companion : header.objects("companions")) {
        work.companions.push_back({companion.text("path")});
        if (companion.has("text"))
            work.companions.back().content = companion.text("text").toUtf8();
    }
    return work;
}

QByteArray serializeUnsavedWork(const UnsavedWork& work) {
    QJsonArray companions;
    for (const UnsavedWork::Companion& companion : work.companions) {
        QJsonObject entry{{"path", companion.path}};
        if (companion.content)
            entry["text"] = QString::fromUtf8(*companion.content);
        companions << entry;
    }
    const QJsonObject header{{"editor", work.kindId},  {"path", work.path},
                             {"title", work.title},    {"stored_hash", work.storedHash},
                             {"kept_as", work.keptAs}, {"companions", companions}};
    return serializeOurJson(header, unsavedFormat).replace('\n', ' ') + '\n' + work.bytes;
}

} // namespace tricade
