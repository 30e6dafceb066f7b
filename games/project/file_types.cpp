#include "games/project/file_types.h"

#include "games/core/file_error.h"
#include "games/project/shared_types.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>

#include <span>

namespace tricade {
namespace {

/// So that two files with one title can be told apart.
void addPathsToTwins(std::span<ListedFile> files, const QDir& folder) {
    QHash<QString, int> uses;
    for (const ListedFile& file : files)
        ++uses[file.title];
    for (ListedFile& file : files) {
        if (uses.value(file.title) < 2)
            continue;
        const QString place = QDir::toNativeSeparators(folder.relativeFilePath(file.path));
        file.title =
            file.title == QFileInfo(file.path).completeBaseName() ? place : file.title + " (" + place + ')';
    }
}

} // namespace

FileTypes::FileTypes(const std::vector<FileTypePointer>& types) : m_types(sharedFileTypes()) {
    for (const FileTypePointer& type : types) {
        if (!withId(type->id()))
            m_types.push_back(type);
    }
}

const FileType* FileTypes::withId(const QString& id) const {
    const auto found = std::ranges::find(m_types, id, &FileType::id);
    return found == m_types.end() ? nullptr : found->get();
}

std::vector<const FileType*> FileTypes::candidatesFor(const SourceFile& file) const {
    std::vector<const FileType*> candidates;
    for (const FileTypePointer& type : m_types) {
        const FileType::Match match = type->match(file);
        if (match == FileType::Match::Yes)
            return {type.get()};
        if (match == FileType::Match::Maybe)
            candidates.push_back(type.get());
    }
    // JSON that is cut short may have lost what would identify it, and its own error says more.
    if (candidates.empty() && (file.extension() == "json" || file.extension() == "replay"))
        parseJsonObject(file.bytes(), file.path());
    return candidates;
}

const FileType& FileTypes::identify(const SourceFile& file) const {
    file.require();
    if (const auto candidates = candidatesFor(file); !candidates.empty())
        return *candidates.back();
    QStringList kinds;
    for (const FileTypePointer& type : m_types) {
        if (type->isContent())
            kinds << type->description().noun + " (." + type->description().extensions.join(", .") + ')';
    }
    throw FileError(file.path(),
                    Tr::tr("is not a kind of file that can be used here, such as: %1").arg(kinds.join(", ")));
}

const FileType* FileTypes::ofFolderAround(const QString& path) const {
    const auto root = Project::rootAbove(path);
    const auto found = std::ranges::find_if(m_types, [&](const FileTypePointer& type) {
        const QString& folder = type->description().folder;
        return root && !folder.isEmpty() && isAtOrUnder(path, Project::folderIn(*root, folder));
    });
    return found == m_types.end() ? nullptr : found->get();
}

std::vector<ListedFile> FileTypes::list(const Project& project) const {
    std::vector<ListedFile> files;
    for (const FileTypePointer& type : m_types) {
        const std::size_t first = files.size();
        for (const QString& path : type->filesIn(project))
            files.push_back({type.get(), path, type->title(path)});
        if (files.size() > first)
            addPathsToTwins(std::span(files).subspan(first), project.folder(type->description().folder));
    }
    return files;
}

Manifest FileTypes::gameOf(const Project& project) const {
    Manifest game = project.manifest();
    game.chapters.removeIf([](const Chapter& chapter) { return chapter.stages.isEmpty(); });
    if (!game.chapters.isEmpty())
        return game;
    Chapter all;
    for (const FileTypePointer& type : m_types) {
        for (const QString& path :
             type->description().role == FileType::Role::Playable ? type->filesIn(project) : QStringList())
            all.stages << GameStage{path};
    }
    if (!all.stages.isEmpty())
        game.chapters << all;
    return game;
}

QString FileTypes::titleOf(const GameStage& stage) const {
    if (!stage.title.trimmed().isEmpty())
        return stage.title;
    const FileType* type = ofFolderAround(stage.file);
    return type ? type->titleInPlay(stage.file) : QFileInfo(stage.file).completeBaseName();
}

QStringList FileTypes::allFilesOf(const QString& root) const {
    QFileInfoList folders;
    for (const FileTypePointer& type : m_types) {
        if (type->description().folder.isEmpty())
            continue;
        const QString folder = Project::folderIn(root, type->description().folder);
        if (type->description().hasFolderEach)
            folders << QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        folders << QFileInfo(folder);
    }
    QStringList paths = filesUnder(root);
    for (const QFileInfo& folder : std::as_const(folders)) {
        if (folder.isSymLink())
            paths << filesUnder(folder.filePath());
    }
    return paths;
}

bool FileTypes::mayHoldLinks(const QString& path) const {
    return std::ranges::any_of(m_types, [extension = extensionOf(path)](const FileTypePointer& type) {
        return type->description().role != FileType::Role::Media &&
               type->description().extensions.contains(extension);
    });
}

std::optional<QByteArray> FileTypes::relink(const SourceFile& file, const QString& newPath,
                                            const Redirect& redirect) const {
    const auto candidates = candidatesFor(file);
    if (candidates.empty())
        return std::nullopt;
    LinkRewriter links(*this, file.path(), newPath, redirect);
    auto relinked = candidates.back()->relink(file, links);
    const auto guess = relinked && relinked->isValidUtf8() ? guessedEncodingOf(file.bytes()) : std::nullopt;
    if (!guess)
        return relinked;
    // Nobody is asked here, so a guess must stay one.
    relinked = guess->encodeEdited(QString::fromUtf8(*relinked), file.bytes());
    if (!relinked)
        throw FileError(file.path(),
                        Tr::tr("cannot hold the new name while its encoding is a guess. Open it, "
                               "choose the encoding in the problem list, and save it."));
    return relinked;
}

QStringList FileTypes::linksOf(const SourceFile& file) const {
    QStringList targets;
    relink(file, file.path(), [&](const Link& link) { return targets.emplace_back(link.target); });
    return targets;
}

} // namespace tricade
