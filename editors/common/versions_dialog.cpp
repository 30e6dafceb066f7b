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

/// What a restored version would replace.
struct PresentFile {
    /// Nothing if it is too large to compare.
    std::optional<SourceFile> content;
    QString hashOnDisk;
    bool hasUnsavedChanges = false;

    bool isSameAs(const Version& version) const { return !hasUnsavedChanges && version.hash == hashOnDisk; }
};

PresentFile presentFileAt(const QString& path, const DocumentPointer& document) {
    const QFileInfo file(path);
    const bool isReadable = file.isReadable() && file.size() <= largestFile;
    PresentFile present{.hashOnDisk = isReadable ? hashOfFile(path) : QString(),
                        .hasUnsavedChanges = document && document->isModified()};
    if (file.size() > largestCompared)
        return present;
    if (present.hasUnsavedChanges)
        present.content.emplace(document->losslessCopy());
    else
        present.content.emplace(path, isReadable ? readFile(path) : QByteArray());
    return present;
}

struct VersionPreview {
    QString text;
    QImage picture;
};

/// Throws FileError if the version cannot be read.
VersionPreview compareVersion(const SourceFile& earlier, const SourceFile& present,
                              const VersionComparer& compare) {
    VersionDifference difference;
    try {
        difference = compare ? compare(earlier, present) : VersionDifference();
    } catch (const FileError&) {
        return {Tr::tr("The file is damaged now. This version is sound."), compare(earlier, earlier).picture};
    }
    if (difference.effects.isEmpty())
        return {describeLines(earlier.bytes(), present.bytes()), difference.picture};
    const QString lead = difference.picture.isNull() ? Tr::tr("Restoring it:")
                                                     : Tr::tr("Restoring it (the places are outlined):");
    return {lead + "\n• " + difference.effects.join("\n• "), difference.picture};
}

VersionPreview previewOf(const Version& version, const PresentFile& present, const QString& path,
                         const EditorKind* kind) {
    if (version.size > largestCompared || !present.content)
        return {Tr::tr("It is too large to compare here.")};
    try {
        const SourceFile earlier(withExtension(path, extensionOf(version.file)), readFile(version.file));
        return compareVersion(earlier, *present.content, kind ? kind->compare : nullptr);
    } catch (const FileError& error) {
        return {Tr::tr("This version cannot be read. %1").arg(error.message())};
    }
}

QListWidget* listOfVersions(const std::vector<Version>& versions, const PresentFile& present) {
    auto* list = new QListWidget;
    list->setObjectName("versions");
    list->setAccessibleName(Tr::tr("Versions"));
    const QLocale locale;
    const auto onDisk = std::ranges::find_if(versions, [&](const Version& version) {
        return !version.wasNeverSaved && version.hash == present.hashOnDisk;
    });
    for (auto version = versions.begin(); version != versions.end(); ++version) {
        const QString remark = version == onDisk        ? Tr::tr("the saved file")
                               : version->wasNeverSaved ? Tr::tr("never saved")
                                                        : locale.formattedDataSize(version->size, 1);
        list->addItem(locale.toString(version->savedAt.date(), QLocale::ShortFormat) + "  " +
                      version->savedAt.toString("HH:mm:ss") + "  ·  " + remark);
    }
    return list;
}

} // namespace

std::optional<VersionChoice> chooseVersion(QWidget* parent, const DocumentStore& store, const QString& path,
                                           const EditorKind* kind) {
    const std::vector<Version> versions = store.versions().of(path);
    const PresentFile present = presentFileAt(path, store.find(path));
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Earlier Versions"));
    dialog.resize(900, 470);
    QListWidget* list = listOfVersions(versions, present);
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
        const VersionPreview preview = previewOf(versions[row], present, path, kind);
        difference->setPlainText(preview.text);
        picture->setPixmap(QPixmap::fromImage(preview.picture));
        picture->setVisible(!preview.picture.isNull());
    });
    const auto differing =
        std::ranges::find_if_not(versions, std::bind_front(&PresentFile::isSameAs, &present));
    list->setCurrentRow(differing == versions.end() ? 0 : static_cast<int>(differing - versions.begin()));

    const QString promise =
        present.hasUnsavedChanges
            ? Tr::tr("Saved versions of \"%1\". Restoring one replaces your unsaved changes, and keeps them "
                     "in this list.")
            : Tr::tr("Saved versions of \"%1\". Restoring one keeps the present one in this list.");
    QLabel* heading = plainLabel(promise.arg(QFileInfo(path).fileName()));
    heading->setWordWrap(true);
    auto* row = new QHBoxLayout;
    auto* preview = new QVBoxLayout;
    preview->addWidget(picture);
    preview->addWidget(difference, 1);
    row->addWidget(list, 7);
    row->addLayout(preview, 13);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(heading);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    dialog.exec();
    return choice;
}

} // namespace tricade
