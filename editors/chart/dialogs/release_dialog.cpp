#include "editors/chart/dialogs/dialogs.h"

#include "editors/chart/finishing/checklist.h"
#include "editors/chart/song_document.h"
#include "editors/common/form_dialog.h"
#include "editors/common/media_field.h"
#include "editors/common/store/document_store.h"
#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/engine/menu/background_work.h"
#include "games/engine/user_settings.h"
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

constexpr auto folderSetting = "release/folder";

class ReleaseDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(tricade::taptap::ReleaseDialog)
public:
    ReleaseDialog(QWidget* parent, const SongDocument& document, const EditorContext& context)
        : FormDialog(parent, tr("Release for StepMania")), m_document(document), m_context(context),
          m_root(isBuiltIn(document.path()) ? std::nullopt : Project::rootAbove(document.path())),
          m_scope(addRow(tr("Songs"), new QComboBox)), m_title(addRow(tr("Name of the pack"), new QLineEdit)),
          m_banner(addRow(tr("Banner of the pack"), new QPushButton)), m_list(addRow({}, new QListWidget)) {
        m_scope->addItem(tr("This song"));
        if (m_root) {
            m_scope->addItem(tr("All of the project's songs"));
            m_scope->setCurrentIndex(
                context.settings.stored().value(settingOf(*m_root, "all_songs")).toBool() ? 1 : 0);
        }
        m_banner->setAutoDefault(false);
        m_banner->setStyleSheet("text-align: left; padding-left: 6px");
        m_list->setObjectName("checklist");
        m_list->setAccessibleName(tr("Checklist"));
        m_list->setWordWrap(true);
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setMinimumSize(500, 280);
        buttons()->button(QDialogButtonBox::Ok)->setText(tr("Release…"));
        connect(m_scope, &QComboBox::currentIndexChanged, this, [this] { check(); });
        connect(m_banner, &QPushButton::clicked, this, [this] { chooseBanner(); });
        check();
    }

    SongPack pack() const {
        SongPack pack = m_pack;
        if (const QString title = m_title->text().trimmed(); !title.isEmpty())
            pack.title = title;
        if (const QString banner = m_chosenBanner.value_or(remembered("banner")); isFile(banner))
            pack.banner = banner;
        return pack;
    }

    /// StepMania keeps scores by a pack's name, so the next release must not get another by oversight.
    void remember() const {
        QSettings settings = m_context.settings.stored();
        if (m_root)
            settings.setValue(settingOf(*m_root, "all_songs"), hasAllSongs());
        // Every new song has the same path.
        if (!hasAllSongs() && !m_document.hasOwnFile())
            return;
        settings.setValue(settingOf(source(), "title"), pack().title);
        if (m_chosenBanner)
            settings.setValue(settingOf(source(), "banner"), *m_chosenBanner);
    }

private:
    static QString settingOf(const QString& source, const char* name) {
        return QString("release/%1/%2").arg(contentHash(source.toUtf8()), name);
    }

    QString remembered(const char* name, const QString& otherwise = {}) const {
        return m_context.settings.stored().value(settingOf(source(), name), otherwise).toString();
    }

    bool hasAllSongs() const { return m_scope->currentIndex() == 1; }
    /// The project's folder, or the song's file.
    QString source() const { return m_root && hasAllSongs() ? *m_root : m_document.path(); }

    SongPack chosenSongs() const {
        if (!hasAllSongs())
            return {m_document.title(), {}, {{m_document.standAloneSong(), m_document.path()}}};
        std::vector<SongToRelease> unsaved;
        for (const DocumentPointer& open : m_context.documents.documents()) {
            if (const auto song = std::dynamic_pointer_cast<SongDocument>(open); song && song->isModified())
                unsaved.push_back({song->standAloneSong(), song->path()});
        }
        return songPackOf(Project::open(source()), std::move(unsaved));
    }

    void chooseBanner() {
        reportingErrors(this, Tr::tr("That file cannot be used."), [this] {
            if (const QString path =
                    askForMedia(this, m_context.settings, MediaKind::Picture, tr("Banner of the pack"));
                !path.isEmpty())
                m_chosenBanner = path;
        });
        showBanner();
    }

    void showBanner() {
        const auto banner = pack().shownBanner();
        m_banner->setText(banner ? withoutMnemonics(QFileInfo(*banner).fileName()) : tr("Choose…"));
        m_banner->setIcon(themeIcon("image", banner ? theme::amber : theme::dimText));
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
            m_title->setText(remembered("title", m_pack.title));
        showBanner();
        m_list->clear();
        for (const CheckItem& item : items)
            m_list->addItem(new QListWidgetItem(checkIcon(item.severity), item.text));
        buttons()->button(QDialogButtonBox::Ok)->setEnabled(items.front().severity != Severity::Error);
    }

    const SongDocument& m_document;
    const EditorContext& m_context;
    std::optional<QString> m_root;
    QComboBox* m_scope;
    QLineEdit* m_title;
    QPushButton* m_banner;
    QListWidget* m_list;
    SongPack m_pack;
    std::optional<QString> m_chosenBanner;
};

} // namespace

void askToRelease(QWidget* parent, const SongDocument& document, const EditorContext& context) {
    ReleaseDialog dialog(parent, document, context);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const SongPack pack = dialog.pack();
    const QDir folder(context.settings.stored().value(folderSetting, QDir::homePath()).toString());
    QFileDialog where(parent, dialog.windowTitle(), folder.filePath(fileNameFor(pack.title) + ".zip"),
                      Tr::tr("Zip (*.zip)"));
    where.setAcceptMode(QFileDialog::AcceptSave);
    where.setDefaultSuffix("zip");
    if (where.exec() != QDialog::Accepted)
        return;
    const QString path = where.selectedFiles().first();
    if (extensionOf(path) != "zip")
        throw FileError(path, Tr::tr("a released pack's name must end in .zip"));
    dialog.remember();
    context.settings.stored().setValue(folderSetting, QFileInfo(path).path());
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
