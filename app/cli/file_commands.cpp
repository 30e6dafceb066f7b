// The commands that need neither a display nor a sound device.
#include "app/catalog/catalog.h"
#include "app/catalog/music_files.h"
#include "app/cli/command.h"
#include "app/sharing/pack.h"
#include "games/core/file_error.h"

#include <QFileInfo>

namespace tricade {
namespace {

ExitCode runInfo(const Call& call) {
    const QString& path = call.files().first();
    printResult(identifyFormat(path).info(path));
    return ExitCode::Success;
}

ExitCode runConvert(const Call& call) {
    const QString& from = call.files().first();
    for (const QString& loss : identifyFormat(from).convert(from, call.files().last()))
        printWarning(call.files().last(), loss);
    return ExitCode::Success;
}

ExitCode runSimulate(const Call& call) {
    ExitCode code = ExitCode::Success;
    for (const QString& path : call.files()) {
        try {
            const Replay replay = readReplay(path);
            const Simulation simulation = gameOf(replay).simulate(replay);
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

ExitCode runSolve(const Call& call) {
    constexpr double usualSeconds = 30;
    constexpr double mostSeconds = 86'400;
    bool isNumber = true;
    const double seconds = call.text("seconds") ? call.text("seconds")->toDouble(&isNumber) : usualSeconds;
    if (!isNumber || std::isnan(seconds) || seconds < 0 || seconds > mostSeconds)
        throw UsageError{Tr::tr("--seconds takes a number from 0 to %1").arg(mostSeconds)};
    const QString path = QFileInfo(call.files().first()).absoluteFilePath();
    const Content content = identifyContent(path);
    if (!content.game.solve || !content.kind.playable)
        throw FileError(path, Tr::tr("is not a level or map, so there is nothing to solve"));
    const Solving solving = content.game.solve(
        {.content = path, .rules = call.text("rules"), .seed = call.seed()}, fromSeconds(seconds));
    if (solving.solution && call.text("record"))
        writeReplay(*solving.solution, *call.text("record"));
    printResult(solving.report);
    return ExitCode::Success;
}

ExitCode runAnalyze(const Call& call) {
    const QJsonObject result = analyzeMusic(call.files().first());
    if (result["bpm"].isNull())
        printWarning(call.files().first(), Tr::tr("no beat was heard, so there is no tempo"));
    printResult(result);
    return ExitCode::Success;
}

ExitCode runAutochart(const Call& call) {
    printResult(writeDraft(call.files().first(), call.files().last(), call.seed().value_or(1)));
    return ExitCode::Success;
}

ExitCode runPack(const Call& call) {
    const QString& zip = call.files().last();
    if (!isProjectPath(call.files().first()) && QFileInfo::exists(call.files().first()))
        throw FileError(call.files().first(), Tr::tr("is not a project's folder or its project.tricade"));
    if (QFile old(zip); old.open(QIODevice::ReadOnly) && old.size() > 0 && old.read(2) != "PK")
        throw FileError(zip, Tr::tr("is already there, and is not overwritten"));
    WorkProgress progress;
    const PackReport report = packProject(Project::open(call.files().first()), zip, progress).value();
    for (const QString& warning : report.warnings)
        printWarning(zip, warning);
    printResult({{"file", zip},
                 {"files", report.files},
                 {"bytes", QFileInfo(zip).size()},
                 {"outside", QJsonArray::fromStringList(report.outside)},
                 {"warnings", report.warnings.size()}});
    return ExitCode::Success;
}

QStringList filesToCheck(const QString& path) {
    if (!isProjectPath(path))
        return {path};
    const Project project = Project::open(path);
    QStringList files;
    for (const EditorKind& kind : editorKinds())
        files << project.files(kind.shelf);
    return files;
}

Problems problemsOfFile(const QString& path) {
    try {
        return identifyContent(path).kind.check(path);
    } catch (const FileError& error) {
        return {{Severity::Error, error.file() == path ? error.detail() : error.message()}};
    }
}

ExitCode runCheck(const Call& call) {
    QJsonArray list;
    int errors = 0;
    for (const QString& path : filesToCheck(call.files().first())) {
        for (const Problem& problem : problemsOfFile(path)) {
            const bool isError = problem.severity == Severity::Error;
            list.append(QJsonObject{
                {"file", path}, {"severity", isError ? "error" : "warning"}, {"message", problem.message}});
            if (isError)
                printError(FileError(path, problem.message).message());
            else
                printWarning(path, problem.message);
            errors += static_cast<int>(isError);
        }
    }
    printResult({{"problems", list}, {"errors", errors}, {"warnings", list.size() - errors}});
    return errors == 0 ? ExitCode::Success : ExitCode::BadInput;
}

} // namespace

std::vector<Command> fileCommands() {
    return {
        {"info", "FILE", Tr::tr("Says what is in a song, level or map."), {}, runInfo},
        {"check", "PATH", Tr::tr("Lists the problems of a file or a whole project."), {}, runCheck},
        {"convert",
         "IN OUT",
         Tr::tr("Writes a song or map in the format of OUT's extension."),
         {},
         runConvert},
        {"simulate",
         "REPLAY...",
         Tr::tr("Plays each replay with no window and prints its result."),
         {},
         runSimulate},
        {"analyze", "AUDIO", Tr::tr("Finds the tempo and first beat of a piece of music."), {}, runAnalyze},
        {"autochart",
         "AUDIO FOLDER",
         Tr::tr("Writes a song folder with five drafted charts."),
         {{"seed", Tr::tr("chooses the arrows; 1 unless given"), "N"}},
         runAutochart},
        {"solve",
         "FILE",
         Tr::tr("Searches for a way to win a level or map."),
         {{"rules", Tr::tr("Interloper's rule set"), "ID"},
          {"seed", Tr::tr("for a level with chances in it"), "N"},
          {"seconds", Tr::tr("how long to search; 30 unless given"), "S"},
          {"record", Tr::tr("writes the solution as a replay"), "OUT"}},
         runSolve},
        {"pack",
         "PROJECT OUT.zip",
         Tr::tr("Writes a project, and all that it uses, as one zip."),
         {},
         runPack},
    };
}

} // namespace tricade
