#include "editors/chart/dialogs/dialogs.h"

#include "editors/chart/finishing/checklist.h"
#include "editors/chart/song_document.h"
#include "editors/common/form_dialog.h"
#include "editors/common/store/document_store.h"
#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/engine/menu/background_work.h"
#include "games/project/output_file.h"
#include "games/taptap/content/song_folder.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace tricade::taptap {
namespace {

QIcon checkIcon(std::optional<Severity> severity) {
    return severity ? severityIcon(*severity) : themeIcon("check-lg", QColor(0x7F, 0xE0, 0x8A));
}

class ReleaseDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(tricade::taptap::ReleaseDialog)
public:
    ReleaseDialog(QWidget* parent, const SongDocument& document, const EditorContext& context)
        : FormDialog(parent, tr("Release for StepMania")), m_document(document), m_context(context),
          m_scope(addRow(tr("Songs"), new QComboBox)), m_title(addRow(tr("Name of the pack"), new QLineEdit)),
          m_list(addRow({}, new QListWidget)) {
        m_scope->addItem(tr("This song"));
        if (document.hasOwnFile() && Project::rootAbove(document.path()))
            m_scope->addItem(tr("All of the project's songs"));
        m_list->setObjectName("checklist");
        m_list->setAccessibleName(tr("Checklist"));
        m_list->setWordWrap(true);
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setMinimumSize(500, 280);
        buttons()->button(QDialogButtonBox::Ok)->setText(tr("Release…"));
        connect(m_scope, &QComboBox::currentIndexChanged, this, [this] { check(); });
        check();
    }

    SongPack pack() const {
        return {m_title->text().trimmed().isEmpty() ? m_pack.title : m_title->text().trimmed(), m_pack.banner,
                m_pack.songs};
    }

private:
    SongPack chosenSongs() const {
        if (m_scope->currentIndex() == 0)
            return {m_document.title(), {}, {{m_document.standAloneSong(), m_document.path()}}};
        SongPack pack = songPackOf(Project::open(Project::rootAbove(m_document.path()).value_or(QString())));
        for (SongToRelease& each : pack.songs) {
            if (const auto open =
                    std::dynamic_pointer_cast<SongDocument>(m_context.documents.find(each.path)))
                each.song = open->standAloneSong();
        }
        return pack;
    }

    std::vector<CheckItem> checkSongs() {
        m_pack = chosenSongs();
        if (m_pack.songs.size() == 1)
            return releaseChecklist(m_pack.songs.front());
        std::vector<CheckItem> items;
        for (const SongToRelease& each : m_pack.songs) {
            const QString title = titleOf(each.song, each.path);
            const std::size_t before = items.size();
            for (const CheckItem& item : releaseChecklist(each)) {
                if (item.severity)
                    items.push_back({item.severity, title + ": " + item.text});
            }
            if (items.size() == before)
                items.push_back({std::nullopt, title});
        }
        std::ranges::stable_sort(items, std::greater(), &CheckItem::severity);
        return items;
    }

    void check() {
        std::vector<CheckItem> items;
        try {
            items = checkSongs();
        } catch (const FileError& error) {
            items = {{Severity::Error, error.message()}};
        }
        if (!m_title->isModified())
            m_title->setText(m_pack.title);
        m_list->clear();
        for (const CheckItem& item : items)
            m_list->addItem(new QListWidgetItem(checkIcon(item.severity), item.text));
        buttons()->button(QDialogButtonBox::Ok)->setEnabled(items.front().severity != Severity::Error);
    }

    const SongDocument& m_document;
    const EditorContext& m_context;
    QComboBox* m_scope;
    QLineEdit* m_title;
    QListWidget* m_list;
    SongPack m_pack;
};

} // namespace

void askToRelease(QWidget* parent, const SongDocument& document, const EditorContext& context) {
    ReleaseDialog dialog(parent, document, context);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const SongPack pack = dialog.pack();
    QFileDialog where(parent, dialog.windowTitle(), QDir::home().filePath(fileNameFor(pack.title) + ".zip"),
                      Tr::tr("Zip (*.zip)"));
    where.setAcceptMode(QFileDialog::AcceptSave);
    where.setDefaultSuffix("zip");
    if (where.exec() != QDialog::Accepted)
        return;
    const QString path = where.selectedFiles().first();
    if (extensionOf(path) != "zip")
        throw FileError(path, Tr::tr("a released pack's name must end in .zip"));
    // The dialog has asked before replacing a file.
    const OutputFile output(context.documents.types(), context.documents.versions(),
                            {.path = path, .force = true});
    if (runInBackground(parent, Tr::tr("Writing the pack…"), [&](WorkProgress& progress) {
            output.keepOld();
            writeSongPack(pack, path, progress);
        }))
        showWritten(
            parent, Tr::tr("Released \"%1\".").arg(pack.title),
            Tr::tr(
                "Unpack %1 into the Songs folder of StepMania or ITGmania, or drop it on Tricade's window.")
                .arg(QDir::toNativeSeparators(path)),
            path);
}

} // namespace tricade::taptap
