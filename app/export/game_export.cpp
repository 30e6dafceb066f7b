#include "app/export/game_export.h"

#include "app/export/game_icon.h"
#include "games/core/images/image_file.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"
#include "games/project/output_file.h"
#include "games/project/shared_types.h"

#include <QBuffer>
#include <QDir>
#include <QScopeGuard>

namespace tricade {
namespace {

/// Linux keeps no icon in a program, so this is for whoever makes a launcher.
constexpr auto linuxIconName = "icon.png";

QString programNameFor(const QString& title, System system) {
    const QString name = fileNameFor(title);
    if (system == System::Windows)
        return name + ".exe";
    const QStringList taken{"lib", "licenses", "qt.conf", exportedGameName, linuxIconName};
    return taken.contains(name, Qt::CaseInsensitive) ? name + " Game" : name;
}

/// Symbolic links resolved, as far as the path exists.
QString realPathOf(const QString& path) {
    const QFileInfo file(absolutePathOf(path));
    return file.exists() || file.isRoot() || file.fileName().isEmpty()
               ? file.canonicalFilePath()
               : realPathOf(file.path()) + '/' + file.fileName();
}

void refuseWrongFolder(const Project& project, const ExportPlan& plan) {
    if (isBuiltIn(plan.folder) || QFileInfo(plan.folder).isFile())
        throw FileError(plan.folder, Tr::tr("is not a folder"));
    if (isAtOrUnder(realPathOf(plan.folder), realPathOf(project.root())))
        throw FileError(plan.folder, Tr::tr("lies in the project, so the game would come to hold itself"));
    const auto earlier = systemOfExport(plan.folder);
    if (plan.force || earlier == plan.player.system || QDir(plan.folder).isEmpty())
        return;
    throw OverwriteError(
        plan.folder, earlier ? Tr::tr("holds a game for %1, and is not overwritten").arg(labelOf(*earlier))
                             : Tr::tr("holds other files, and is not overwritten"));
}

/// Empty if there is none, or its game cannot be read.
QString programOfExport(const QString& folder) {
    try {
        const auto system = systemOfExport(folder);
        return system ? programNameFor(Project::open(folder + '/' + exportedGameName).title(), *system)
                      : QString();
    } catch (const FileError&) {
        return {};
    }
}

std::optional<PackReport> writeGame(const FileTypes& types, const Project& project, const QString& path,
                                    WorkProgress& progress) {
    if (!project.isGameFile())
        return packProject(types, project, path, progress);
    ZipReader(project.root()).verify(progress);
    if (progress.cancelled)
        return std::nullopt;
    copyFile(project.root(), path);
    return PackReport();
}

void writeProgram(const PlayerFiles& player, const QImage& cover, const QString& path) {
    if (player.system == System::Windows) {
        const auto program = withWindowsIcon(readFile(player.program), cover);
        if (!program)
            throw FileError(player.program, Tr::tr("is damaged: it has no icon"));
        return writeFile(path, *program);
    }
    copyFile(player.program, path);
    QFile::setPermissions(path,
                          QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    QBuffer icon;
    gameIcon(cover, 256).save(&icon, "PNG");
    writeFile(QFileInfo(path).dir().filePath(linuxIconName), icon.data());
}

/// An earlier zip may be a release that its author wants to keep, so this one takes a free name.
std::optional<QString> zipFolderOf(const QString& program, WorkProgress& progress) {
    const QFileInfo folder(QFileInfo(program).path());
    std::vector<ZipItem> items;
    for (const QString& file : filesUnder(folder.filePath()))
        items.push_back(
            {.name = folder.dir().relativeFilePath(file), .file = file, .isProgram = file == program});
    const QString path = unusedPath(folder.path(), folder.fileName(), "zip");
    return writeZip(path, items, progress) ? std::optional(path) : std::nullopt;
}

} // namespace

std::optional<ExportReport> exportGame(const FileTypes& types, const Versions& versions,
                                       const Project& project, const ExportPlan& plan,
                                       WorkProgress& progress) {
    refuseWrongFolder(project, plan);
    QDir folder(absolutePathOf(plan.folder));
    const PlayerFiles& player = plan.player;
    const QStringList companions = player.companions();
    for (const QString& name : companions)
        requireFile(player.folder + '/' + name);

    const QString program = programNameFor(project.title(), player.system);
    const QString earlierProgram = programOfExport(folder.path());
    QStringList names = companions + QStringList{program};
    if (player.system == System::Linux)
        names << linuxIconName;
    const OutputFile game(types, versions,
                          {folder.filePath(exportedGameName), gameFileTypeId, {project.root()}, plan.force});
    game.keepOld();
    // An earlier export's libraries are nobody's work, and would crowd out the versions that are.
    for (const QString& name : systemOfExport(folder.path()) ? QStringList{program} : names) {
        if (name != earlierProgram)
            OutputFile(types, versions, {.path = folder.filePath(name), .force = plan.force}).keepOld();
    }

    const bool isNew = !folder.exists();
    auto undo = qScopeGuard([&] {
        if (isNew)
            folder.removeRecursively();
    });
    const auto pack = writeGame(types, project, game.path(), progress);
    if (!pack)
        return std::nullopt;
    // From here on it is not cancelled, since half an export is of no use.
    for (qsizetype done = 0; done < companions.size(); ++done) {
        progress.done = static_cast<double>(done) / static_cast<double>(companions.size());
        copyFile(player.folder + '/' + companions[done], folder.filePath(companions[done]));
    }
    writeProgram(player, imageOrNothing(project.manifest().cover), folder.filePath(program));
    if (!earlierProgram.isEmpty() && QFileInfo(folder, earlierProgram) != QFileInfo(folder, program))
        folder.remove(earlierProgram);
    undo.dismiss();

    ExportReport report{.program = folder.filePath(program), .files = names.size() + 1, .pack = *pack};
    for (const QString& name : names << exportedGameName)
        report.bytes += QFileInfo(folder, name).size();
    if (plan.zips)
        report.zip = zipFolderOf(report.program, progress);
    return report;
}

} // namespace tricade
