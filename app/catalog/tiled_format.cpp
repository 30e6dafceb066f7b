#include "app/catalog/catalog.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include <map>

namespace tricade {
namespace {

QStringList convertMap(const QString& from, const QString& to) {
    const QString extension = extensionOf(to);
    if (!QStringList{"tmx", "tmj", "json", "board", "png"}.contains(extension))
        throw FileError(to, Tr::tr("a map can only become a .tmx, .tmj, .board or .png file"));
    const tilemap::Map map = interloper::readAnyMap(from);
    if (extension == "png") {
        tilemap::writePng(tilemap::renderMap(map), to);
        return {};
    }
    // What keeps a map from becoming a board is the map's fault, so the message should name it.
    if (interloper::isBoardText(to))
        interloper::puzzleOfMap(map, from);
    interloper::writeAnyMap(map, to);
    return interloper::lossesAt(map, to);
}

} // namespace

FileFormat tiledFormat() {
    return {&FileFacts::isMap,
            [](const QString& path) { return tilemap::mapInfo(interloper::readAnyMap(path)); }, convertMap};
}

std::optional<QString> chooseEditorFor(const FileFacts& file, QWidget* dialogParent) {
    const Content content = identifyContent(file);
    if (!file.isMap() || file.game() == content.game.id)
        return content.kind.editor.id;
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Which Game?"),
                         Tr::tr("Which game is \"%1\" for?").arg(QFileInfo(file.path()).fileName()),
                         QMessageBox::Cancel, dialogParent);
    question.setTextFormat(Qt::PlainText);
    question.setInformativeText(
        Tr::tr("It was not made in Tricade. Nothing in the file changes until you save."));
    std::map<QAbstractButton*, QString> editors;
    for (const Game& game : games()) {
        for (const ContentKind& kind : game.content) {
            if (kind.editor.extensions.contains("tmx"))
                editors[question.addButton(game.title, QMessageBox::AcceptRole)] = kind.editor.id;
        }
    }
    question.exec();
    const auto chosen = editors.find(question.clickedButton());
    return chosen == editors.end() ? std::nullopt : std::optional(chosen->second);
}

} // namespace tricade
