#include "games/taptap/menu/song_screen.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/user_settings.h"
#include "games/project/profile.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/menu/options_panel.h"
#include "games/taptap/menu/song_card.h"
#include "games/taptap/scene/calibration.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>

namespace tricade::taptap {
namespace {

constexpr auto lastSongKey = "taptap/last_song";
constexpr auto orderKey = "taptap/order";
constexpr std::chrono::milliseconds previewDelay{300};
constexpr int replaysListed = 20;

QStringList droppedFolders(const QMimeData& data) {
    QStringList folders;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && QFileInfo(url.toLocalFile()).isDir())
            folders << url.toLocalFile();
    }
    return folders;
}

} // namespace

SongScreen::SongScreen(Shell& shell)
    : MenuPage(shell, tr("Tap-Tap Revolution")), m_shell(shell), m_songs(m_library, nullptr),
      m_choices(shell.settings()), m_list(createSongListView(m_songs)), m_search(new QLineEdit),
      m_order(new QComboBox), m_status(plainLabel({})),
      m_card(new SongCard(m_choices, m_songs, shell.profile())),
      m_wantedPath(m_shell.settings().stored().value(lastSongKey, firstSong).toString()) {
    setObjectName("songScreen");
    setAcceptDrops(true);

    auto* options = new OptionsPanel(m_choices, shell.settings());
    options->setFixedWidth(260);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(createListColumn(), 1);
    columns->addWidget(m_card, 1);
    columns->addWidget(options);
    fillHeader();
    body().addSpacing(6);
    body().addLayout(columns, 1);
    setFocusProxy(m_list);
    // Once a choice is made, the arrow keys and Enter are the list's again.
    for (const auto* choice : findChildren<QComboBox*>())
        connect(
            choice->view(), &QAbstractItemView::pressed, m_list, [this] { m_list->setFocus(); },
            Qt::QueuedConnection);
    for (const auto* number : findChildren<QAbstractSpinBox*>())
        connect(number->findChild<QLineEdit*>(), &QLineEdit::returnPressed, m_list,
                qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);

    new QShortcut(Qt::Key_F2, this, [this] {
        m_choices.setScoring(m_choices.scoring() == Scoring::Arcade ? Scoring::Precision : Scoring::Arcade);
    });
    connect(m_card, &SongCard::playRequested, this, &SongScreen::play);
    connect(m_card, &SongCard::editRequested, this, [this] { m_shell.edit(m_choices.song()->path); });
    connect(options, &OptionsPanel::calibrationRequested, this, [this] {
        m_shell.play(
            [] { return [](const GameContext& context) { return std::make_unique<Calibration>(context); }; });
    });
    connect(&m_library, &Library::entriesChanged, this, &SongScreen::relist);
    connect(&m_library, &Library::scanFinished, this, &SongScreen::refreshStatus);
    m_previewTimer.setSingleShot(true);
    connect(&m_previewTimer, &QTimer::timeout, this,
            [this] { m_previewing ? stopPreview() : startPreview(); });
    rescan();
    relist();
}

SongScreen::~SongScreen() {
    // The child widgets use the members, which would otherwise go first.
    m_list->selectionModel()->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SongScreen::rememberSong(UserSettings& settings, const QString& path) {
    settings.stored().setValue(lastSongKey, path);
}

void SongScreen::fillHeader() {
    const auto addMenu = [&](const char* name, const char* icon, const QString& text,
                             void (SongScreen::*fill)(QMenu&)) {
        auto* button = new QPushButton(themeIcon(icon), text);
        button->setObjectName(name);
        button->setMinimumHeight(36);
        auto* menu = new QMenu(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            menu->clear();
            (this->*fill)(*menu);
        });
        button->setMenu(menu);
        addHeaderWidget(button);
    };
    addMenu("replaysButton", "film", tr("Replays"), &SongScreen::fillReplaysMenu);
    addMenu("foldersButton", "folder-plus", tr("Song Folders"), &SongScreen::fillFoldersMenu);
}

QLayout* SongScreen::createListColumn() {
    m_search->setObjectName("songSearch");
    m_search->setPlaceholderText(tr("Type to search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setStyleSheet(QString("background: %1; border: 1px solid %2; border-radius: 5px; padding: 5px;")
                                .arg(theme::panel.name(), theme::slate.name()));
    m_order->setObjectName("songOrder");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems(
        {tr("By pack"), tr("By title"), tr("By artist"), tr("By tempo"), tr("By length"), tr("By meter")});
    m_order->setCurrentIndex(
        std::clamp(m_shell.settings().stored().value(orderKey).toInt(), 0, m_order->count() - 1));
    m_order->setMinimumHeight(30);
    m_status->setProperty("dim", true);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->installEventFilter(this);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &SongScreen::relist);
    connect(m_order, &QComboBox::currentIndexChanged, this, [this](int order) {
        m_shell.settings().stored().setValue(orderKey, order);
        relist();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (m_relisting || !index.isValid())
                    return;
                m_wantedPath = m_songs.entryAt(index.row())->path;
                choose(index.row());
            });
    connect(m_list, &QListView::doubleClicked, this, [this] { play(false); });

    auto* filters = new QHBoxLayout;
    filters->setSpacing(6);
    filters->addWidget(m_search, 1);
    filters->addWidget(m_order);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(filters);
    column->addWidget(m_list, 1);
    column->addWidget(m_status);
    return column;
}

void SongScreen::fillFoldersMenu(QMenu& menu) {
    menu.addAction(tr("Add a Folder of Songs…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a Folder of Songs"));
            !folder.isEmpty())
            addFolder(folder);
    });
    menu.addAction(tr("Look for New Songs"), this, &SongScreen::rescan);
    menu.addSeparator();
    for (const QString& folder : Library::userFolders(m_shell.settings())) {
        const QString text =
            QFileInfo::exists(folder) ? tr("Stop Listing %1") : tr("Stop Listing %1 (not found)");
        menu.addAction(text.arg(withoutMnemonics(QDir::toNativeSeparators(folder))), this, [this, folder] {
            QStringList folders = Library::userFolders(m_shell.settings());
            folders.removeAll(folder);
            Library::setUserFolders(m_shell.settings(), folders);
            rescan();
        });
    }
}

void SongScreen::fillReplaysMenu(QMenu& menu) {
    const auto best = m_choices.chart()
                          ? m_shell.profile().bestReplay(m_choices.scoreTable(*m_choices.chart()))
                          : std::nullopt;
    menu.addAction(tr("Watch the Best Game of This Chart"), this,
                   [this, best] { m_shell.playFile(best->path); })
        ->setEnabled(best.has_value());
    menu.addSeparator();
    for (const Profile::Run& run : m_shell.profile().runsOfGame(gameId, replaysListed)) {
        const QString text = run.table.title.simplified() + " · " + scoreText(run.score, run.table.unit) +
                             '\t' + QLocale().toString(run.playedAt.toLocalTime(), QLocale::ShortFormat);
        menu.addAction(withoutMnemonics(text), this,
                       [this, path = run.replayPath] { m_shell.playFile(path); })
            ->setEnabled(!run.replayPath.isEmpty());
    }
}

void SongScreen::addFolder(const QString& folder) {
    QStringList folders = Library::userFolders(m_shell.settings()) << QDir(folder).absolutePath();
    folders.removeDuplicates();
    Library::setUserFolders(m_shell.settings(), folders);
    rescan();
}

void SongScreen::rescan() {
    QStringList folders = Library::userFolders(m_shell.settings());
    try {
        folders << m_shell.project().folder(songsFolder);
    } catch (const FileError& error) {
        // The home screen reports a broken project; the other songs can still be played.
        qWarning("%s", error.what());
    }
    m_library.scan(folders << Project::builtIn().folder(songsFolder));
    refreshStatus();
}

void SongScreen::relist() {
    const QScopedValueRollback relisting(m_relisting, true);
    m_songs.show(m_search->text(), static_cast<SongOrder>(m_order->currentIndex()));
    const int row = std::max(0, m_songs.rowOf(m_wantedPath));
    m_list->setCurrentIndex(m_songs.index(row));
    choose(row);
    refreshStatus();
}

void SongScreen::choose(int row) {
    const QString before = m_choices.song() ? m_choices.song()->music : QString();
    m_choices.setSong(m_songs.entryAt(row));
    if (m_choices.song() && m_choices.song()->music == before)
        return;
    stopPreview();
    m_previewTimer.start(previewDelay);
}

void SongScreen::refreshStatus() {
    const QString count = m_library.isScanning() ? tr("%L1 songs, looking for more…") : tr("%L1 songs");
    m_status->setText(count.arg(m_library.entries().size()) + "   " +
                      tr("↑↓ song   ←→ chart   F2 scoring   Enter plays"));
}

void SongScreen::play(bool practice) {
    if (!m_choices.chart())
        return;
    m_wantedPath = m_choices.song()->path;
    rememberSong(m_shell.settings(), m_wantedPath);
    m_shell.play([&] { return sessionFactory(m_choices.setup(practice)); });
}

void SongScreen::startPreview() {
    const SongEntry* song = m_choices.song();
    if (!song || song->music.isEmpty() || !isVisible())
        return;
    try {
        const double from = std::clamp(song->previewStart, 0.0, std::max(0.0, song->seconds()));
        m_shell.audio().playMusic(song->music, {.from = fromSeconds(from),
                                                .gain = 0.6F,
                                                .fadeIn = std::chrono::milliseconds(400),
                                                .buffering = Buffering::Deep});
        m_previewing = true;
        m_previewTimer.start(qRound(1000 * std::clamp(song->previewLength, 10.0, 30.0)));
    } catch (const FileError& error) {
        m_status->setText(FileError(QFileInfo(error.file()).fileName(), error.detail()).message());
    }
}

void SongScreen::stopPreview() {
    m_previewTimer.stop();
    if (std::exchange(m_previewing, false))
        m_shell.audio().stopMusic();
}

bool SongScreen::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::KeyPress &&
           handleKey(*static_cast<QKeyEvent*>(event), watched == m_search);
}

void SongScreen::keyPressEvent(QKeyEvent* event) {
    // In a number field, Enter only ends the typing.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && !qobject_cast<QAbstractSpinBox*>(focusWidget()))
        play(false);
    else
        QWidget::keyPressEvent(event);
}

bool SongScreen::handleKey(const QKeyEvent& event, bool inSearch) {
    const int key = event.key();
    const bool typed =
        key == Qt::Key_Backspace || (!event.text().isEmpty() && event.text().front().isPrint());
    const auto passTo = [&](QWidget* widget) {
        QCoreApplication::sendEvent(widget, std::unique_ptr<QKeyEvent>(event.clone()).get());
    };
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        play(false);
    } else if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_wantedPath = m_choices.song() ? m_choices.song()->path : m_wantedPath;
        m_search->clear();
    } else if (!inSearch && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_choices.setChartRow(m_choices.chartRow() + (key == Qt::Key_Left ? -1 : 1));
    } else if (inSearch && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        m_list->setFocus();
    } else if (!inSearch && typed) {
        passTo(m_search);
    } else {
        return false;
    }
    return true;
}

void SongScreen::showEvent(QShowEvent* /*event*/) {
    m_card->refresh();
    m_list->scrollTo(m_list->currentIndex());
    m_previewTimer.start(previewDelay);
}

void SongScreen::hideEvent(QHideEvent* /*event*/) {
    stopPreview();
}

void SongScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFolders(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void SongScreen::dropEvent(QDropEvent* event) {
    for (const QString& folder : droppedFolders(*event->mimeData()))
        addFolder(folder);
    event->acceptProposedAction();
}

} // namespace tricade::taptap
