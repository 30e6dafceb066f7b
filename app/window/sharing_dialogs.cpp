#include "app/window/sharing_dialogs.h"

#include "app/common/checks.h"
#include "app/window/export_dialog.h"
#include "app/window/file_report.h"
#include "app/window/folder_chooser.h"
#include "editors/common/encoding_chooser.h"
#include "editors/common/workspace.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/text.h"
#include "games/core/zip/packed_path.h"
#include "games/core/zip/zip_reader.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/project/output_file.h"
#include "games/project/pack.h"
#include "games/project/played_runs.h"
#include "games/project/user_folders.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLocale>
#include <QMap>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace tricade {
namespace {

struct UnpackPlan {
    /// It is not there yet.
    QString folder;
    Encoding encoding;
};

QString folderNameFor(const ZipReader& zip, const QString& path) {
    return fileNameFor(zip.topFolder().isEmpty() ? QFileInfo(path).completeBaseName() : zip.topFolder());
}

/// Where the zip goes, and what encoding its names are in if that is a guess.
std::optional<UnpackPlan> askHowToUnpack(QWidget* parent, const QString& question, const QString& suggested,
                                         const ZipReader& zip, const QString& zipPath) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Unpack"));
    dialog.setMinimumWidth(560);
    auto* place = new FolderChooser("unpackInto", Tr::tr("In the folder"), suggested);
    QLabel* heading = plainLabel(question);
    heading->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* unpack = buttons->addButton(Tr::tr("&Unpack"), QDialogButtonBox::AcceptRole);
    unpack->setProperty("primary", true);

    QObject::connect(place, &FolderChooser::changed, &dialog,
                     [&] { unpack->setEnabled(place->newFolder().has_value()); });
    place->setName(folderNameFor(zip, zipPath));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* row = new QFormLayout;
    row->addRow(Tr::tr("Unpack &into:"), place);
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(12);
    column->addWidget(heading);
    EncodingChooser* chooser = nullptr;
    if (zip.encoding().isGuess) {
        chooser = new EncodingChooser(zip.encoding(), [&](const Encoding& encoding) {
            const ZipReader reread(zipPath, encoding);
            place->setName(folderNameFor(reread, zipPath));
            return QStringList(reread.topFolder()) + reread.files();
        });
        QLabel* note =
            plainLabel(Tr::tr("The zip does not say what encoding its names are in, so this one is a "
                              "guess. If the names look garbled, choose another."));
        note->setWordWrap(true);
        column->addWidget(note);
        column->addWidget(chooser);
    }
    column->addLayout(row);
    column->addWidget(buttons);
    unpack->setDefault(true);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return UnpackPlan{place->newFolder().value(), chooser ? chooser->chosen() : zip.encoding()};
}

bool holdsFileOf(const FileType& type, const QStringList& files) {
    return std::ranges::any_of(files, [&](const QString& name) {
        return type.description().extensions.contains(extensionOf(name));
    });
}

void tellWhatWasPacked(QWidget* parent, const QString& headline, const QString& path, const QString& advice,
                       const PackReport& report) {
    QStringList parts{advice};
    if (!report.outside.isEmpty())
        parts << Tr::tr("These files from outside the project went in too:\n%1")
                     .arg(firstLinesOf(report.outside));
    if (!report.warnings.isEmpty())
        parts << "• " + firstLinesOf(report.warnings).replace('\n', "\n• ");
    showWritten(parent, headline, parts.join("\n\n"), path);
}

void askToExport(QWidget* parent, const FileTypes& types, const Versions& versions, const Project& project) {
    const std::optional<ExportPlan> plan = askHowToExport(parent, project);
    std::optional<ExportReport> report;
    if (plan)
        runInBackground(parent, Tr::tr("Exporting…"), [&](WorkProgress& progress) {
            report = exportGame(types, versions, project, *plan, progress);
        });
    if (!report)
        return;
    const QString program = QFileInfo(report->program).fileName();
    tellWhatWasPacked(
        parent,
        Tr::tr("Exported to %1 (%2).")
            .arg(QDir::toNativeSeparators(plan->folder), QLocale().formattedDataSize(report->bytes, 1)),
        plan->folder,
        report->zip
            ? Tr::tr("Send \"%1\" (%2), which lies beside it. Your friend unpacks that, and starts \"%3\".")
                  .arg(QFileInfo(*report->zip).fileName(),
                       QLocale().formattedDataSize(QFileInfo(*report->zip).size(), 1), program)
            : Tr::tr("Zip that whole folder and send it. Your friend unpacks it, and starts \"%1\".")
                  .arg(program),
        report->pack);
}

struct PackKind {
    QString title;
    QString extension;
    /// %1 is the pattern.
    QString filter;
    QString advice;
};

void askToWrite(QWidget* parent, const FileTypes& types, const Versions& versions, const Project& project,
                const PackKind& kind) {
    QFileDialog dialog(
        parent, kind.title,
        QFileInfo(project.root()).dir().filePath(fileNameFor(project.title()) + '.' + kind.extension),
        kind.filter.arg("*." + kind.extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(kind.extension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    std::optional<PackReport> report;
    runInBackground(parent, Tr::tr("Packing…"), [&](WorkProgress& progress) {
        // The dialog has asked about replacing it.
        OutputFile(types, versions, {.path = path, .force = true}).keepOld();
        report = packProject(types, project, path, progress);
    });
    if (report)
        tellWhatWasPacked(
            parent,
            Tr::tr("Packed as %1 (%2).")
                .arg(QDir::toNativeSeparators(path), QLocale().formattedDataSize(QFileInfo(path).size(), 1)),
            path, kind.advice, *report);
}

} // namespace

bool offerToSaveAll(Workspace& workspace) {
    commitTyping();
    workspace.documents().finishSaves();
    if (!workspace.hasUnsavedWork())
        return true;
    const auto answer = ask(
        workspace.window(), Tr::tr("Save your changes first?"), Tr::tr("The game is made of what is saved."),
        QMessageBox::SaveAll | QMessageBox::No | QMessageBox::Cancel, QMessageBox::SaveAll);
    if (answer != QMessageBox::SaveAll)
        return answer == QMessageBox::No;
    return std::ranges::all_of(workspace.documents().documents(), [&](const DocumentPointer& document) {
        return !document->isModified() || workspace.saveActions().save(*document);
    });
}

void askToPack(QWidget* parent, const FileTypes& types, const Versions& versions, const Project& project) {
    askToWrite(parent, types, versions, project,
               {Tr::tr("Pack the Project"), "zip", Tr::tr("Zip files (%1)"),
                Tr::tr("A friend can open it, or drop it on Tricade's window.")});
}

QString askToShare(QWidget* parent, const GameCatalog& catalog, const Versions& versions,
                   const Project& project, Sharing how) {
    const FileTypes& types = catalog.types();
    if (types.gameOf(project).chapters.isEmpty())
        throw FileError(project.root(), Tr::tr("has nothing to play yet"));
    std::vector<FileProblem> problems;
    if (!runInBackground(parent, Tr::tr("Checking the game…"), [&](WorkProgress& progress) {
            problems = playerProblems(catalog, project, progress);
        }))
        return {};
    const bool exports = how == Sharing::Export;
    FileReport report{exports ? Tr::tr("Export the Game") : Tr::tr("Share the Game"),
                      Tr::tr("A player would run into these."),
                      {},
                      exports ? Tr::tr("&Export Anyway") : Tr::tr("&Share Anyway")};
    for (const auto& [file, problem] : problems) {
        report.rows << FileReport::Row{file,
                                       QDir::toNativeSeparators(QDir(project.root()).relativeFilePath(file)),
                                       problem.message, severityIcon(problem.severity)};
    }
    const ReportAnswer answer = problems.empty() ? ReportAnswer{true} : showReport(parent, report);
    if (answer.goesOn && exports)
        askToExport(parent, types, versions, project);
    else if (answer.goesOn)
        askToWrite(parent, types, versions, project,
                   {Tr::tr("Share the Game"), gameFileExtension, Tr::tr("Tricade games (%1)"),
                    Tr::tr("Send that one file. Opening it in Tricade leads straight to its title screen.")});
    return answer.fileToOpen;
}

QString showFeedback(QWidget* parent, const FileTypes& types, const Project& project, const QString& path) {
    PlayedRuns played = readRuns(path);
    if (extensionOf(path) == runsFileExtension || !isAtOrUnder(path, project.folder(feedbackFolder))) {
        const QString question =
            Tr::tr("These runs were played in another game, \"%1\". Add them to \"%2\" all the same?")
                .arg(played.gameTitle.left(80), project.title());
        if (played.gameId != project.manifest().id &&
            ask(parent, question, Tr::tr("To see them on their own levels, open that game's project first."),
                QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
            return {};
        played = readRuns(keepFeedback(project, played));
    }
    const QString player =
        played.player.trimmed().isEmpty() ? Tr::tr("A player") : played.player.simplified().left(80);
    FileReport report{Tr::tr("A Player's Runs"),
                      Tr::tr("These are the runs of %1. Open a level or map to see them on it.").arg(player)};
    QMap<QString, QList<PlayedRun>> byStage;
    QStringList order;
    for (const PlayedRun& run : played.runs) {
        if (!byStage.contains(run.stage))
            order << run.stage;
        byStage[run.stage] << run;
    }
    for (const QString& stage : std::as_const(order)) {
        const QString file = QDir::cleanPath(project.root() + '/' + stage);
        const FileType* type =
            isAtOrUnder(file, project.root()) && isFile(file) ? types.ofFolderAround(file) : nullptr;
        report.rows << FileReport::Row{
            type ? file : QString(), type ? type->title(file) : Tr::tr("%1 (missing)").arg(stage.left(80)),
            describeRuns(byStage[stage]), themeIcon(type ? type->description().icon : "question-circle")};
    }
    return showReport(parent, report).fileToOpen;
}

std::optional<Unpacked> askToUnpack(QWidget* parent, const QString& zipPath,
                                    const std::vector<GameModule>& games,
                                    const std::function<Project()>& ownProject) {
    const ZipReader zip(zipPath);
    const QStringList files = zip.files();
    const GameModule* game = nullptr;
    QString question = Tr::tr("\"%1\" is a project, of %2 when unpacked.");
    QString suggested = projectsFolder();
    for (const GameModule& each : games) {
        if (game || files.contains(Project::manifestName) || !each.pack ||
            !holdsFileOf(*each.pack->type, files))
            continue;
        game = &each;
        question = each.pack->description;
        suggested = ownProject().folder(each.pack->type->description().folder);
    }
    if (!game && !files.contains(Project::manifestName))
        throw FileError(zipPath, Tr::tr("holds neither a Tricade project nor a pack for one of its games"));
    const auto plan = askHowToUnpack(
        parent,
        question.arg(QFileInfo(zipPath).fileName(), QLocale().formattedDataSize(zip.unpackedSize(), 1)),
        suggested, zip, zipPath);
    bool isUnpacked = false;
    if (plan)
        runInBackground(parent, Tr::tr("Unpacking…"), [&](WorkProgress& progress) {
            isUnpacked = ZipReader(zipPath, plan->encoding).unpackAs(plan->folder, progress);
        });
    if (!isUnpacked)
        return std::nullopt;
    if (!zip.leftOut().isEmpty())
        showNews(parent, Tr::tr("These were links, not files, and were left out."),
                 firstLinesOf(zip.leftOut()));
    return Unpacked{plan->folder, game};
}

} // namespace tricade
