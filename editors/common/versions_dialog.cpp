#include "editors/common/versions_dialog.h"

#include "games/core/file_error.h"
#include "games/core/text.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHash>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade {
namespace {

constexpr qint64 largestCompared = 4 * mebibyte;
constexpr int mostLinesShown = 200;
constexpr int longestLineShown = 160;

/// The lines of `text` that `other` has fewer of.
QStringList linesOnlyIn(const QStringList& text, const QStringList& other, const QString& mark) {
    QHash<QString, int> spare;
    for (const QString& line : other)
        ++spare[line];
    QStringList lines;
    for (const QString& line : text) {
        if (--spare[line] < 0 && lines.size() < mostLinesShown)
            lines << mark + QChar(QChar::Nbsp) + line.trimmed().left(longestLineShown);
    }
    return lines;
}

QString describeLines(const QByteArray& earlier, const QByteArray& present) {
    const QStringList then = decodeText(earlier).split('\n');
    const QStringList now = present.isEmpty() ? QStringList() : decodeText(present).split('\n');
    if (then == now)
        return Tr::tr("This is what the file holds now.");
    const QStringList lines = linesOnlyIn(then, now, "+") + linesOnlyIn(now, then, "−");
    return lines.isEmpty()
               ? Tr::tr("It has the same lines in another order.")
               : Tr::tr("Restoring it adds (+) and removes (−) these lines:") + "\n\n" + lines.join('\n');
}

struct VersionPreview {
    QString text;
    QImage picture;
};

VersionPreview previewOf(const Version& version, const QString& path, const EditorKind* kind) {
    if (std::max(version.size, QFileInfo(path).size()) > largestCompared)
        return {Tr::tr("It is too large to compare here.")};
    QByteArray earlier;
    QByteArray present;
    try {
        earlier = readFile(version.file);
        present = QFile::exists(path) ? readFile(path) : QByteArray();
    } catch (const FileError& error) {
        return {error.message()};
    }
    VersionDifference difference;
    try {
        if (kind && kind->compare)
            difference = kind->compare(path, earlier, present);
    } catch (const FileError&) {
        // One of the two is damaged, which its lines will show.
    }
    return {difference.effects.isEmpty() ? describeLines(earlier, present)
                                         : Tr::tr("Restoring it:") + "\n• " + difference.effects.join("\n• "),
            difference.picture};
}

} // namespace

std::optional<VersionChoice> chooseVersion(QWidget* parent, const QString& path, const EditorKind* kind) {
    const std::vector<Version> versions = versionsOf(path);
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Earlier Versions"));
    dialog.resize(840, 470);
    auto* list = new QListWidget;
    list->setObjectName("versions");
    list->setAccessibleName(Tr::tr("Versions"));
    const QLocale locale;
    for (const Version& version : versions)
        list->addItem(locale.toString(version.savedAt.date(), QLocale::ShortFormat) + "  " +
                      version.savedAt.toString("HH:mm:ss") + "  ·  " +
                      locale.formattedDataSize(version.size, 1));
    auto* difference = new QPlainTextEdit(Tr::tr("A version is kept each time you save. There is none yet."));
    difference->setAccessibleName(Tr::tr("Differences"));
    difference->setReadOnly(true);
    difference->setWordWrapMode(QTextOption::WordWrap);
    difference->setTabChangesFocus(true);
    auto* picture = new QLabel(&dialog);
    picture->setObjectName("picture");
    picture->setAlignment(Qt::AlignCenter);
    // On a small screen it is cropped.
    picture->setMinimumSize(versionPictureSize / 2);
    picture->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    std::optional<VersionChoice> choice;
    const auto addButton = [&](const char* name, const QString& text, VersionChoice::Use use, bool enabled) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setEnabled(enabled && !versions.empty());
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, use] {
            choice = {versions[std::max(0, list->currentRow())], use};
            dialog.accept();
        });
    };
    addButton("openCopy", Tr::tr("&Open a Copy"), VersionChoice::Use::OpenCopy, kind != nullptr);
    addButton("restore", Tr::tr("&Restore"), VersionChoice::Use::Restore, true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::currentRowChanged, &dialog, [&](int row) {
        if (row < 0)
            return;
        const VersionPreview preview = previewOf(versions[row], path, kind);
        difference->setPlainText(preview.text);
        picture->setPixmap(QPixmap::fromImage(preview.picture));
        picture->setVisible(!preview.picture.isNull());
    });
    list->setCurrentRow(std::min(1, list->count() - 1));

    QLabel* heading =
        plainLabel(Tr::tr("Saved versions of \"%1\". Restoring one keeps the present one in this list.")
                       .arg(QFileInfo(path).fileName()));
    heading->setWordWrap(true);
    auto* row = new QHBoxLayout;
    auto* preview = new QVBoxLayout;
    preview->addWidget(picture);
    preview->addWidget(difference, 1);
    row->addWidget(list, 3);
    row->addLayout(preview, 7);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(heading);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    dialog.exec();
    return choice;
}

} // namespace tricade
