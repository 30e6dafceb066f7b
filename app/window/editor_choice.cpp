#include "app/window/editor_choice.h"

#include "games/engine/menu/background_work.h"

#include <QPushButton>

namespace tricade {

const FileType* chooseTypeOf(const Catalog& catalog, const SourceFile& file, QWidget* dialogParent) {
    std::vector<const FileType*> candidates;
    // Telling what a large file is takes most of the time of opening it.
    if (QFileInfo(file.path()).size() < mebibyte)
        candidates = catalog.types().candidatesFor(file);
    else if (!runInBackground(dialogParent, Tr::tr("Opening the file…"),
                              [&](WorkProgress&) { candidates = catalog.types().candidatesFor(file); }))
        return nullptr;
    if (candidates.size() < 2)
        return &catalog.types().identify(file);

    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Which Game?"),
                         Tr::tr("Which game is \"%1\" for?").arg(QFileInfo(file.path()).fileName()),
                         QMessageBox::Cancel, dialogParent);
    question.setTextFormat(Qt::PlainText);
    question.setInformativeText(
        Tr::tr("It was not made in Tricade. Nothing in the file changes until you save."));
    QHash<QAbstractButton*, const FileType*> types;
    for (const FileType* type : candidates) {
        if (const GameModule* game = catalog.gameOf(*type))
            types.insert(question.addButton(game->title, QMessageBox::AcceptRole), type);
    }
    question.exec();
    return types.value(question.clickedButton());
}

} // namespace tricade
