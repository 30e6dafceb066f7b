#include "games/project/file_type.h"

#include "games/core/file_error.h"

#include <QFileInfo>

namespace tricade {
namespace {

[[noreturn]] void refuseUse(const FileType& type, const SourceFile& file) {
    throw FileError(file.path(),
                    Tr::tr("is a kind of file that cannot be used here (%1)").arg(type.description().noun));
}

} // namespace

FileType::FileType(Description description) : m_description(std::move(description)) {
    if (m_description.family.isEmpty())
        m_description.family = m_description.id;
}

bool FileType::isContent() const {
    return m_description.role == Role::Playable || m_description.role == Role::Editable;
}

FileType::Match FileType::match(const SourceFile& file) const {
    const bool isOne = m_description.jsonFormat.isEmpty()
                           ? m_description.extensions.contains(file.extension())
                           : file.jsonFormat() == m_description.jsonFormat;
    return isOne ? Match::Yes : Match::No;
}

QStringList FileType::filesIn(const Project& project) const {
    return m_description.folder.isEmpty() ? QStringList()
                                          : project.files(m_description.folder, m_description.extensions);
}

QString FileType::title(const QString& path) const {
    return QFileInfo(path).completeBaseName();
}

std::optional<QString> FileType::objectionTo(const QString& /*path*/) const {
    return std::nullopt;
}

void FileType::verify(const SourceFile& file) const {
    check(file);
}

Problems FileType::check(const SourceFile& file) const {
    refuseUse(*this, file);
}

QJsonObject FileType::info(const SourceFile& file) const {
    refuseUse(*this, file);
}

FileType::Conversion FileType::convert(const SourceFile& file, const QString& /*to*/) const {
    refuseUse(*this, file);
}

std::optional<QByteArray> FileType::relink(const SourceFile& /*file*/, LinkRewriter& /*links*/) const {
    return std::nullopt;
}

QString FileType::relinkProperty(const QString& /*name*/, const QString& value,
                                 LinkRewriter& /*links*/) const {
    return value;
}

Problem encodingProblem(const Encoding& guess) {
    const QString message = guess.isGuess
                                ? Tr::tr("The file does not say what encoding its text is in. %1 is a guess.")
                                : Tr::tr("The text is now read as %1. Saving makes that permanent.");
    return {.message = message.arg(guess.label()),
            .kind = ProblemKind::GuessedEncoding,
            .fix = Tr::tr("Choose the Encoding…")};
}

} // namespace tricade
