#include "games/project/output_file.h"

#include <QSet>

namespace tricade {
namespace {

/// Follows the links of the inputs, and the links of what those lead to.
void refuseWhatInputsUse(const FileTypes& types, const OutputFile::Plan& plan) {
    const FolderListings listings;
    const QString output = QFileInfo(plan.path).canonicalFilePath();
    QStringList files = plan.inputs;
    QSet<QString> seen;
    for (qsizetype next = 0; next < files.size(); ++next) {
        const QString real = QFileInfo(files[next]).canonicalFilePath();
        if (real == output && next < plan.inputs.size())
            throw OverwriteError(plan.path, Tr::tr("is an input, and is not overwritten"));
        if (real == output)
            throw OverwriteError(plan.path, Tr::tr("is used by an input, and is not overwritten"));
        if (!QFileInfo(real).isFile() || seen.contains(real))
            continue;
        seen << real;
        try {
            files << types.linksOf(SourceFile(files[next]));
        } catch (const FileError&) {
            // Whoever reads that file will say what is wrong with it.
            continue;
        }
    }
}

void refuseOtherKinds(const FileTypes& types, const OutputFile::Plan& plan) {
    const SourceFile old(plan.path);
    try {
        if (plan.isSameKind && plan.isSameKind(plan.path))
            return;
        if (const FileType& type = types.identify(old); type.description().family == plan.family)
            return type.verify(old);
    } catch (const NewerFileError& error) {
        throw OverwriteError(plan.path, Tr::tr("%1, and is not overwritten").arg(error.detail()));
    } catch (const FileError&) {
        throw OverwriteError(plan.path,
                             Tr::tr("is damaged or is another kind of file, and is not overwritten"));
    }
    throw OverwriteError(plan.path, Tr::tr("is another kind of file, and is not overwritten"));
}

bool holdsSomething(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() > 0;
}

} // namespace

OutputFile::OutputFile(const FileTypes& types, Versions versions, Plan plan)
    : m_versions(std::move(versions)), m_plan(std::move(plan)) {
    if (m_plan.force || !holdsSomething(m_plan.path))
        return;
    refuseWhatInputsUse(types, m_plan);
    refuseOtherKinds(types, m_plan);
}

void OutputFile::keepOld() const {
    if (!holdsSomething(m_plan.path))
        return;
    if (const auto failure = m_versions.keepFile(m_plan.path); failure && !m_plan.force)
        throw OverwriteError(
            m_plan.path,
            Tr::tr("is not overwritten, because it cannot be kept as a version: %1").arg(failure->message()));
    m_versions.prune(m_plan.path);
}

void OutputFile::write(const QByteArray& bytes) const {
    keepOld();
    writeFile(m_plan.path, bytes);
}

} // namespace tricade
