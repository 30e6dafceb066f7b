#include "app/cli/commands.h"
#include "app/common/checks.h"
#include "app/export/game_export.h"
#include "games/core/enum_names.h"
#include "games/core/zip/zip_reader.h"
#include "games/project/pack.h"
#include "games/project/shared_types.h"

#include <QFileInfo>
#include <QJsonObject>

namespace tricade {
namespace {

QJsonObject projectInfo(const FileTypes& types, const Project& project) {
    const Manifest manifest = project.manifest();
    QJsonObject info{{"kind", "project"}, {"title", manifest.title}, {"author", manifest.author}};
    for (const FileTypePointer& type : types.all()) {
        if (type->description().role == FileType::Role::Playable)
            info[type->description().folder] = type->filesIn(project).size();
    }
    return info;
}

ExitCode runInfo(const Call& call) {
    if (const QString& path = call.files().first(); isProjectPath(path) || isGameFilePath(path)) {
        printResult(projectInfo(call.types(), Project::open(path)));
        return ExitCode::Success;
    }
    const SourceFile file(call.files().first());
    printResult(call.types().identify(file).info(file));
    return ExitCode::Success;
}

ExitCode runConvert(const Call& call) {
    const QString& from = call.files().first();
    const QString& to = call.files().last();
    std::optional<Encoding> guess;
    // The input's bytes are let go before the output's are made.
    const FileType::Conversion conversion = [&] {
        const SourceFile file(from);
        FileType::Conversion made = call.types().identify(file).convert(file, to);
        guess = guessedEncodingOf(file.bytes());
        return made;
    }();
    if (!conversion.objections.isEmpty() && !call.isForced())
        throw FileError(to, Tr::tr("was not written. %1 Add --force to write it all the same.")
                                .arg(conversion.objections.join(' ')));
    const OutputFile output = call.output(to, conversion.family, {from});
    output.write(conversion.serialize());
    if (guess)
        printWarning(from, encodingProblem(*guess).message);
    for (const QString& loss : conversion.objections + conversion.losses)
        printWarning(to, loss);
    return ExitCode::Success;
}

ExitCode runSimulate(const GameCatalog& catalog, const Call& call) {
    ExitCode code = ExitCode::Success;
    for (const QString& path : call.files()) {
        try {
            const Replay replay = readReplay(path);
            const Simulation simulation = catalog.gameOf(replay).simulate(replay);
            for (const QString& warning : replayWarnings(replay, simulation))
                printWarning(path, warning);
            printResult(simulation.result);
        } catch (const FileError& error) {
            printError(error.file() == path ? error.message() : FileError(path, error.message()).message());
            code = ExitCode::BadInput;
        }
    }
    return code;
}

ExitCode runSolve(const GameCatalog& catalog, const Call& call) {
    const Micros time = call.searchTime();
    const QString path = QFileInfo(call.files().first()).absoluteFilePath();
    const auto source = std::make_shared<const SourceFile>(path);
    const FileType& type = call.types().identify(*source);
    const GameModule* game = catalog.gameOf(type);
    if (!game || !game->solve || type.description().role != FileType::Role::Playable)
        throw FileError(
            path,
            Tr::tr("is a kind of file in which there is nothing to solve (%1)").arg(type.description().noun));
    const PlayRequest request{
        .content = path, .rules = call.text("rules"), .seed = call.seed(), .source = source};
    const auto recording = recordingOf(call, request);
    const auto list = [&](const QString& flag) {
        return call.text(flag).value_or(QString()).split(',', Qt::SkipEmptyParts);
    };
    const SolveResult found =
        game->solve(request, {time, list("without"), list("with"), list("collect"), call.has("explain")});
    if (found.solution && recording) {
        recording->keepOld();
        writeReplay(*found.solution, recording->path());
    }
    printResult(found.report);
    return ExitCode::Success;
}

/// Gives how many there were.
qsizetype warnOfPlayerProblems(const GameCatalog& catalog, const Project& project) {
    WorkProgress progress;
    const std::vector<FileProblem> problems = playerProblems(catalog, project, progress);
    for (const auto& [file, problem] : problems)
        printWarning(file, problem.message);
    return std::ssize(problems);
}

ExitCode runExport(const GameCatalog& catalog, const Call& call) {
    const auto system = call.text("system") ? fromName(systemNames, *call.text("system")) : thisSystem;
    if (!system)
        throw UsageError{Tr::tr("--system takes one of: %1").arg(listNames(systemNames))};
    const QString& from = call.files().first();
    const QString& folder = call.files().last();
    if (!isProjectPath(from) && !isGameFilePath(from) && QFileInfo::exists(from))
        throw FileError(from, Tr::tr("is not a project's folder or its project.tricade"));
    const Project project = Project::open(from);
    const auto player = PlayerFiles::find(*system);
    if (!player)
        throw FileError(folder, Tr::tr("was not written. %1").arg(PlayerFiles::howToInstall(*system)));
    WorkProgress progress;
    const ExportReport report = exportGame(call.types(), call.versions(), project,
                                           {folder, *player, call.isForced(), call.has("zip")}, progress)
                                    .value();
    for (const QString& warning : report.pack.warnings)
        printWarning(folder, warning);
    printResult({{"folder", absolutePathOf(folder)},
                 {"program", report.program},
                 {"zip", report.zip ? QJsonValue(*report.zip) : QJsonValue()},
                 {"system", nameOf(systemNames, *system)},
                 {"files", report.files},
                 {"bytes", report.bytes},
                 {"outside", QJsonArray::fromStringList(report.pack.outside)},
                 {"warnings", report.pack.warnings.size() + warnOfPlayerProblems(catalog, project)}});
    return ExitCode::Success;
}

ExitCode runPack(const GameCatalog& catalog, const Call& call) {
    const QString& zip = call.files().last();
    if (!isProjectPath(call.files().first()) && QFileInfo::exists(call.files().first()))
        throw FileError(call.files().first(), Tr::tr("is not a project's folder or its project.tricade"));
    const Project project = Project::open(call.files().first());
    QStringList documents = call.types().allFilesOf(project.root());
    documents.removeIf([&](const QString& path) { return !call.types().mayHoldLinks(path); });
    const OutputFile output = call.output(zip, isGameFilePath(zip) ? gameFileTypeId : zipTypeId, documents);
    WorkProgress progress;
    const qsizetype problems = isGameFilePath(zip) ? warnOfPlayerProblems(catalog, project) : 0;
    output.keepOld();
    const PackReport report = packProject(call.types(), project, zip, progress).value();
    for (const QString& warning : report.warnings)
        printWarning(zip, warning);
    printResult({{"file", zip},
                 {"files", report.files},
                 {"bytes", QFileInfo(zip).size()},
                 {"outside", QJsonArray::fromStringList(report.outside)},
                 {"warnings", report.warnings.size() + problems}});
    return ExitCode::Success;
}

QStringList filesToCheck(const FileTypes& types, const QString& path) {
    if (!isProjectPath(path) && !isGameFilePath(path))
        return {path};
    const Project project = Project::open(path);
    if (WorkProgress progress; project.isGameFile())
        ZipReader(path).verify(progress);
    QStringList files{project.manifestPath()};
    for (const FileTypePointer& type : types.all()) {
        if (type->isContent())
            files << type->filesIn(project);
    }
    return files;
}

ExitCode runCheck(const Call& call) {
    constexpr EnumNames<Severity, 3> severityNames{
        {{Severity::Hint, "hint"}, {Severity::Warning, "warning"}, {Severity::Error, "error"}}};
    const FolderListings listings;
    QJsonArray list;
    std::map<Severity, int> counts;
    for (const QString& path : filesToCheck(call.types(), call.files().first())) {
        for (const Problem& problem : problemsOfFile(call.types(), path)) {
            list.append(QJsonObject{{"file", path},
                                    {"severity", nameOf(severityNames, problem.severity)},
                                    {"message", problem.message}});
            if (problem.severity == Severity::Error)
                printError(FileError(path, problem.message).message());
            else if (problem.severity == Severity::Warning)
                printWarning(path, problem.message);
            ++counts[problem.severity];
        }
    }
    printResult({{"problems", list},
                 {"errors", counts[Severity::Error]},
                 {"warnings", counts[Severity::Warning]},
                 {"hints", counts[Severity::Hint]}});
    return counts[Severity::Error] == 0 ? ExitCode::Success : ExitCode::BadInput;
}

} // namespace

std::optional<OutputFile> recordingOf(const Call& call, const PlayRequest& request) {
    const auto path = call.text("record");
    if (!path)
        return std::nullopt;
    // The rules may be named by a file.
    return call.output(absolutePathOf(*path), replayTypeId,
                       {request.content, request.rules.value_or(QString())});
}

std::vector<Command> fileCommands(const GameCatalog& catalog) {
    return {
        {.name = "info", .arguments = "FILE", .summary = Tr::tr("Says what is in a file."), .run = runInfo},
        {.name = "check",
         .arguments = "PATH",
         .summary = Tr::tr("Lists the problems of a file or a whole project."),
         .run = runCheck},
        {.name = "convert",
         .arguments = "IN OUT",
         .summary = Tr::tr("Writes a file in the format of OUT's extension."),
         .run = runConvert,
         .writesFile = true},
        {.name = "simulate",
         .arguments = "REPLAY...",
         .summary = Tr::tr("Plays each replay with no window and prints its result."),
         .run = std::bind_front(runSimulate, std::cref(catalog))},
        {.name = "solve",
         .arguments = "FILE",
         .summary = Tr::tr("Searches for a way to win."),
         .flags = {{"rules", Tr::tr("the rule set, in a game that has several"), "ID"},
                   {"seed", Tr::tr("for a game with chances in it"), "N"},
                   {"seconds", Tr::tr("how long to search; 30 unless given"), "S"},
                   {"without", Tr::tr("buttons that are never pressed, with commas between"), "LIST"},
                   {"with", Tr::tr("moves that are brought into a level"), "LIST"},
                   {"collect", Tr::tr("what must all be found in a level: secrets, gems or both"), "LIST"},
                   {"explain",
                    Tr::tr("for a map: counts its solutions, and says which rules and pieces they need")},
                   {"record", Tr::tr("writes the solution as a replay"), "OUT"}},
         .run = std::bind_front(runSolve, std::cref(catalog)),
         .writesFile = true},
        {.name = "pack",
         .arguments = "PROJECT OUT",
         .summary = Tr::tr("Writes a project, and all that it uses, as one .tcgame or .zip."),
         .run = std::bind_front(runPack, std::cref(catalog)),
         .writesFile = true},
        {.name = "export",
         .arguments = "PROJECT FOLDER",
         .summary = Tr::tr("Writes a folder that plays the project with nothing installed."),
         .flags = {{"system", Tr::tr("linux or windows; this one unless given"), "NAME"},
                   {"zip", Tr::tr("also writes the folder as a zip beside it")}},
         .run = std::bind_front(runExport, std::cref(catalog)),
         .writesFile = true,
         .draws = true},
    };
}

} // namespace tricade
