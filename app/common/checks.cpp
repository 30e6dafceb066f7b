#include "app/common/checks.h"

#include "games/core/file_error.h"
#include "games/core/images/image_file.h"
#include "games/project/shared_types.h"

#include <QImageReader>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace tricade {
namespace {

Problem problemOf(const FileError& error, const QString& path) {
    return {Severity::Error, error.file() == path ? error.detail() : error.message()};
}

/// For a stage in which its own check finds no error.
std::optional<Problem> problemInPlay(const GameCatalog& catalog, const GameStage& stage) {
    try {
        const PlayRequest request{.content = stage.file, .chart = stage.chart};
        catalog.sessionFor(request);
        const GameModule* game = catalog.gameOf(catalog.types().identify(SourceFile(stage.file)));
        const QJsonObject found =
            game && game->solve ? game->solve(request, {std::chrono::seconds(1)}).report : QJsonObject();
        if (found.value("result").toString() == u"impossible")
            return Problem{Severity::Error,
                           Tr::tr("It cannot be won. %1").arg(found.value("reason").toString())};
        return std::nullopt;
    } catch (const FileError& error) {
        return problemOf(error, stage.file);
    }
}

/// Follows the links of those files, and of what they lead to, and tries each picture and sound.
void checkMedia(const FileTypes& types, QStringList files, std::vector<FileProblem>& problems) {
    QSet<QString> seen(files.begin(), files.end());
    for (qsizetype next = 0; next < files.size(); ++next) {
        const SourceFile file(files[next]);
        if (isBuiltIn(file.path()) || !isFile(file.path()))
            continue;
        try {
            if (QImageReader::supportedImageFormats().contains(file.extension().toLatin1())) {
                if (!file.extension().startsWith("svg"))
                    readImage(file.path());
            } else if (!types.mayHoldLinks(file.path())) {
                for (const FileType* type : types.candidatesFor(file))
                    type->verify(file);
            }
        } catch (const FileError& error) {
            problems.push_back({file.path(), {Severity::Warning, error.detail()}});
        }
        try {
            for (const QString& link :
                 types.mayHoldLinks(file.path()) ? types.linksOf(file) : QStringList()) {
                if (!seen.contains(link))
                    files << *seen.insert(link);
            }
        } catch (const FileError&) {
            // The check of its user has said so.
            continue;
        }
    }
}

} // namespace

Problems problemsOfFile(const FileTypes& types, const QString& path) {
    try {
        const SourceFile file(path);
        Problems problems = types.identify(file).check(file);
        if (const auto guess = guessedEncodingOf(file.bytes()))
            problems.insert(problems.begin(), encodingProblem(*guess));
        return problems;
    } catch (const FileError& error) {
        return {problemOf(error, path)};
    }
}

std::vector<FileProblem> playerProblems(const GameCatalog& catalog, const Project& project,
                                        WorkProgress& progress) {
    const FolderListings listings;
    const Manifest game = catalog.types().gameOf(project);
    std::vector<FileProblem> problems;
    for (const Problem& problem : manifestProblems(game, project.root()))
        problems.push_back({project.manifestPath(), problem});
    QStringList used = game.media();
    const QList<GameStage> stages = game.stages();
    for (qsizetype index = 0; index < stages.size() && !progress.cancelled; ++index) {
        const GameStage& stage = stages[index];
        progress.done = static_cast<double>(index) / static_cast<double>(stages.size());
        if (!isFile(stage.file))
            continue;
        Problems own = used.contains(stage.file) ? Problems() : problemsOfFile(catalog.types(), stage.file);
        if (const auto inPlay = hasError(own) ? std::nullopt : problemInPlay(catalog, stage))
            own.push_back(*inPlay);
        for (const Problem& problem : own) {
            if (problem.severity != Severity::Hint)
                problems.push_back({stage.file, problem});
        }
        used << stage.file;
    }
    // An enemy's own faults are not among those of the levels that it is in.
    for (const ListedFile& file : catalog.types().list(project)) {
        for (const Problem& problem : file.type->description().role == FileType::Role::Editable
                                          ? problemsOfFile(catalog.types(), file.path)
                                          : Problems()) {
            if (problem.severity == Severity::Error)
                problems.push_back({file.path, problem});
        }
    }
    used.removeDuplicates();
    if (!progress.cancelled)
        checkMedia(catalog.types(), used, problems);
    std::ranges::stable_sort(problems, std::greater(),
                             [](const FileProblem& each) { return each.problem.severity; });
    return problems;
}

} // namespace tricade
