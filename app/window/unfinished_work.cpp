#include "app/window/unfinished_work.h"

#include "games/engine/look/plain_text.h"
#include "games/project/renamer.h"

namespace tricade {

bool finishInterruptedRenames(QWidget* parent, const FileTypes& types, const QString& profileFolder) {
    const std::vector<Renamer::Finished> finished = Renamer(types, profileFolder).finishInterrupted();
    for (const auto& [rename, failure] : finished) {
        const QString headline = Tr::tr("Tricade was stopped while renaming \"%1\" to \"%2\".")
                                     .arg(QFileInfo(rename.from).fileName(), QFileInfo(rename.to).fileName());
        if (failure)
            showError(parent, headline,
                      Tr::tr("The file is there under both names, and all that uses it still works. "
                             "The rename could not be finished: %1")
                          .arg(failure->message()));
        else
            showNews(parent, headline,
                     Tr::tr("The rename has been finished now, in every file that uses it."));
    }
    return !finished.empty();
}

std::vector<UnsavedWork> askAboutUnsavedWork(QWidget* parent, const QString& profileFolder) {
    QStringList faults;
    std::vector<UnsavedWork> found = findUnsavedWork(profileFolder, &faults);
    if (!faults.isEmpty())
        showError(parent,
                  Tr::tr("Some unsaved work from an earlier run cannot be read. It stays where it is."),
                  faults.join('\n'));
    QStringList titles;
    for (const UnsavedWork& work : found)
        titles << work.title;
    if (titles.isEmpty())
        return {};
    const auto answer =
        ask(parent, Tr::tr("Tricade was stopped before these were saved. Open them as they were?"),
            titles.join('\n') + "\n\n" + Tr::tr("Cancel keeps them until the next start."),
            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
    if (answer == QMessageBox::Open)
        return found;
    if (answer == QMessageBox::Discard &&
        ask(parent, Tr::tr("Discard these changes for good?"), titles.join('\n'),
            QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard)
        std::ranges::for_each(found, discardUnsavedWork);
    return {};
}

} // namespace tricade
