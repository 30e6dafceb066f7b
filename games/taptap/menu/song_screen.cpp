#include "games/taptap/menu/song_screen.h"

#include "games/core/file_error.h"
#include "games/engine/controls/pad_router.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"
#include "games/engine/menu/shell.h"
#include "games/engine/user_settings.h"
#include "games/project/profile.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/menu/coach_page.h"
#include "games/taptap/menu/options_page.h"
#include "games/taptap/menu/score_migration.h"
#include "games/taptap/menu/song_list_view.h"
#include "games/taptap/menu/sync_page.h"
#include "games/taptap/scene/calibration.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QShortcut>
#include <ranges>

namespace tricade::taptap {
namespace {

constexpr auto lastSongKey = "taptap/last_song";
constexpr auto scoresSearchedKey = "taptap/old_scores_searched";
constexpr int recentSongsListed = 30;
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
    : MenuPage(shell, tr("Tap-Tap Revolution")), m_shell(shell), m_choices(shell.settings(), shell.profile()),
      m_preview(shell.audio()), m_list(new SongListView(m_songs, m_choices, m_banners)),
      m_search(new QLineEdit), m_status(plainLabel({})),
      m_card(new SongCard(m_choices, m_songs, m_banners, shell.profile())),
      m_wanted{.path = m_shell.settings().stored().value(lastSongKey, firstSong).toString()} {
    setObjectName("songScreen");
    setAcceptDrops(true);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addWidget(m_card, 52);
    columns->addLayout(createListColumn(), 48);
    fillHeader();
    body().addLayout(columns, 1);
    setFocusProxy(m_list);

    new QShortcut(Qt::Key_F2, this, [this] {
        m_choices.setScoring(m_choices.scoring() == Scoring::Arcade ? Scoring::Precision : Scoring::Arcade);
    });
    for (const auto& [key, action] : {std::pair(Qt::Key_F3, SongAction::Options),
                                      {Qt::Key_F4, SongAction::Favourite},
                                      {Qt::Key_F5, SongAction::Random}})
        new QShortcut(key, this, std::bind_front(&SongScreen::perform, this, action));
    connect(m_card, &SongCard::requested, this, [this](SongAction action) {
        // The arrow keys and Enter are the list's again.
        m_list->setFocus();
        perform(action);
    });
    connect(&m_preview, &SongPreview::failed, m_status, &QLabel::setText);
    connect(&m_choices, &PlayChoices::filterChanged, this, &SongScreen::relist);
    connect(&m_choices, &PlayChoices::marksChanged, this, &SongScreen::regroup);
    const auto takeSongs = [this] {
        const QScopedValueRollback relisting(m_relisting, true);
        m_songs.setSongs(m_library.entries());
        regroup();
    };
    connect(&m_library, &Library::entriesChanged, this, takeSongs);
    connect(&m_library, &Library::scanFinished, this, &SongScreen::finishScan);
    try {
        m_choices.readMarks();
    } catch (const FileError& error) {
        emit shell.profile().trouble(error.message());
    }
    rescan();
    takeSongs();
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
    m_status->setProperty("dim", true);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->installEventFilter(this);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &SongScreen::relist);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (m_relisting || !index.isValid())
                    return;
                m_wanted = m_songs.placeOf(index.row());
                showCurrentRow();
            });
    // A song takes a double click, so that one click can look at it. Queued, since the rows change.
    const auto chooseIf = [this](bool isSong) {
        return [this, isSong](const QModelIndex& index) {
            if (const auto row = m_songs.rowAt(index.row());
                row && (row->kind == ListPlace::Kind::Song) == isSong)
                QMetaObject::invokeMethod(this, &SongScreen::chooseRow, Qt::QueuedConnection);
        };
    };
    connect(m_list, &QListView::clicked, this, chooseIf(false));
    connect(m_list, &QListView::doubleClicked, this, chooseIf(true));

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_search);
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
    const auto best =
        m_choices.chart()
            ? m_shell.profile().bestReplay(m_choices.scoreTable(*m_choices.song(), *m_choices.chart()))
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

void SongScreen::finishScan() {
    const bool searches = !m_shell.settings().stored().value(scoresSearchedKey).toBool();
    if (carryOverScores(m_shell.profile(), m_library.entries(), searches)) {
        m_choices.standings().reload();
        regroup();
    }
    if (searches)
        m_shell.settings().stored().setValue(scoresSearchedKey, true);
    refreshStatus();
}

void SongScreen::regroup() {
    std::vector<const SongEntry*> favourites;
    std::vector<std::pair<QDateTime, const SongEntry*>> played;
    for (const auto& song : m_songs.songs()) {
        if (!m_choices.marks().favourites.isEmpty() && m_choices.isFavourite(*song))
            favourites.push_back(song.get());
        if (const QDateTime last = m_choices.standings().lastPlayed(*song); last.isValid())
            played.emplace_back(last, song.get());
    }
    std::ranges::sort(played, std::greater());
    std::vector<const SongEntry*> recent;
    for (const auto& [last, song] : played | std::views::take(recentSongsListed))
        recent.push_back(song);
    m_songs.setSpecial(std::move(favourites), std::move(recent));
    relist();
}

void SongScreen::relist() {
    const QScopedValueRollback relisting(m_relisting, true);
    m_songs.show(m_search->text(), m_choices.filter());
    // A search is for a song, whatever the list was on.
    const bool seeksSong = !m_search->text().trimmed().isEmpty() && m_wanted.kind != ListPlace::Kind::Song;
    m_list->goTo(m_songs.reveal(seeksSong ? ListPlace() : m_wanted));
    showCurrentRow();
    refreshStatus();
}

void SongScreen::goTo(const ListPlace& place) {
    const QScopedValueRollback relisting(m_relisting, true);
    m_wanted = place;
    m_list->goTo(m_songs.reveal(place));
    showCurrentRow();
}

void SongScreen::showCurrentRow() {
    const SongListModel::Row row = *m_songs.rowAt(m_list->currentIndex().row());
    m_choices.setSong(m_songs.share(row.song));
    m_card->showRow(row);
    m_preview.setSong(row.song);
}

void SongScreen::refreshStatus() {
    const QString count = tr("%n song(s)", nullptr, m_songs.songCount());
    const SongFilter& filter = m_choices.filter();
    m_status->setText((m_library.isScanning() ? tr("%1, looking for more…").arg(count) : count) + "   " +
                      (filter.isNarrowing()
                           ? filter.text()
                           : tr("←→ chart   Backspace closes the pack   F3 options   F4 favourite")));
}

void SongScreen::perform(SongAction action) {
    const SongEntry* song = m_choices.song();
    const bool hasFile = song && !song->isClassic();
    const bool hasChart = hasFile && m_choices.chart();
    const PackSync usual =
        Preferences::load(m_shell.settings()).packBias ? PackSync::InTheGroove : PackSync::Null;
    reportingErrors(this, tr("That cannot be done."), [&] {
        if (action == SongAction::Choose) {
            chooseRow();
        } else if (action == SongAction::Options) {
            auto* page = new OptionsPage(m_choices, m_songs, m_shell.settings(),
                                         song ? OptionsPage::Tab::Song : OptionsPage::Tab::List);
            connect(page, &OptionsPage::requested, this, &SongScreen::perform);
            showSubPage(page);
        } else if (action == SongAction::Random) {
            goToRandomSong();
        } else if (action == SongAction::Calibrate) {
            m_shell.play([] {
                return [](const GameContext& context) { return std::make_unique<Calibration>(context); };
            });
        } else if (action == SongAction::CheckPackSync) {
            checkSyncOfPack(usual);
        } else if (action == SongAction::Favourite && hasFile) {
            m_choices.editMarks([key = favouriteKeyOf(song->path)](SongMarks& marks) {
                if (!marks.favourites.remove(key))
                    marks.favourites << key;
            });
        } else if (action == SongAction::Edit && hasFile) {
            m_shell.editChart(song->path, hasChart ? m_choices.chart()->index : 0);
        } else if (action == SongAction::Practise && hasChart) {
            m_shell.play([&] { return sessionFactory(m_choices.setup(true)); });
        } else if (action == SongAction::CheckSync && hasChart) {
            showSubPage(new SyncPage(m_choices, song->title, {song}, usual));
        } else if (action == SongAction::Coach && hasChart) {
            auto* page = new CoachPage(m_choices, m_shell.profile());
            connect(page, &CoachPage::practiceRequested, this, [this](const SessionSetup& setup) {
                m_shell.play([&] { return sessionFactory(setup); });
            });
            showSubPage(page);
        } else if (action == SongAction::WatchBest && hasChart) {
            if (const auto best =
                    m_shell.profile().bestReplay(m_choices.scoreTable(*song, *m_choices.chart())))
                m_shell.playFile(best->path);
        }
    });
}

void SongScreen::chooseRow() {
    const SongListModel::Row row = *m_songs.rowAt(m_list->currentIndex().row());
    const ListPlace place = m_songs.placeOf(m_list->currentIndex().row());
    switch (row.kind) {
    case ListPlace::Kind::Filter: return perform(SongAction::Options);
    case ListPlace::Kind::Random: return goToRandomSong();
    case ListPlace::Kind::Song: return play();
    case ListPlace::Kind::Group:
        const QScopedValueRollback relisting(m_relisting, true);
        m_songs.fold(*row.group);
        goTo(place);
    }
}

bool SongScreen::closeGroup() {
    const SongGroup* group = m_songs.rowAt(m_list->currentIndex().row())->group;
    if (!group || !m_songs.isOpen(*group))
        return false;
    goTo({ListPlace::Kind::Group, group->key});
    chooseRow();
    return true;
}

void SongScreen::goToRandomSong() {
    std::vector<std::pair<const SongGroup*, const SongEntry*>> songs;
    for (const SongGroup& group : m_songs.libraryGroups()) {
        for (const SongEntry* song : group.songs) {
            if (!song->charts.empty() && song != m_choices.song())
                songs.emplace_back(&group, song);
        }
    }
    closeSubPage();
    if (songs.empty())
        return;
    const auto [group, song] = songs[QRandomGenerator::global()->bounded(static_cast<int>(songs.size()))];
    goTo({ListPlace::Kind::Song, group->key, song->path});
}

void SongScreen::play() {
    if (!m_choices.chart())
        return;
    m_wanted = m_songs.placeOf(m_list->currentIndex().row());
    rememberSong(m_shell.settings(), m_wanted.path);
    closeSubPage();
    // Worked out now, since playing changes the order of the recent songs.
    const auto goOn = [screen = QPointer(this), next = m_songs.songAfter(m_wanted)] {
        if (screen)
            screen->goTo(next);
    };
    m_shell.playInSeries([&] { return sessionFactory(m_choices.setup(false)); },
                         {tr("Next Song"), {}, goOn, false});
}

void SongScreen::checkSyncOfPack(PackSync usual) {
    const SongListModel::Row row = *m_songs.rowAt(m_list->currentIndex().row());
    const SongEntry* member = row.song ? row.song : row.group ? row.group->songs.front() : nullptr;
    std::vector<const SongEntry*> songs;
    for (const auto& song : m_songs.songs()) {
        if (member && song->packFolder == member->packFolder && !song->charts.empty())
            songs.push_back(song.get());
    }
    std::ranges::sort(songs, {}, &SongEntry::searchText);
    if (!songs.empty())
        showSubPage(new SyncPage(m_choices, member->pack.title, songs, usual));
}

void SongScreen::showSubPage(SubPage* page) {
    closeSubPage();
    m_subPage = page;
    page->setParent(this);
    page->setGeometry(rect());
    page->show();
    page->setFocus();
    setFocusProxy(page);
    connect(page, &SubPage::finished, this, &SongScreen::closeSubPage);
}

void SongScreen::closeSubPage() {
    if (!m_subPage)
        return;
    setFocusProxy(m_list);
    m_list->setFocus();
    m_subPage->hide();
    m_subPage->setObjectName({});
    m_subPage->disconnect(this);
    deleteOnceNoDialogIsOpen(std::exchange(m_subPage, nullptr));
}

bool SongScreen::event(QEvent* event) {
    if (event->type() != PadEvent::eventType)
        return MenuPage::event(event);
    event->setAccepted(handlePad(static_cast<PadEvent*>(event)->input));
    return true;
}

bool SongScreen::handlePad(const KeyInput& input) {
    const auto match = menuBindings(m_shell.settings()).match(input);
    if (!match || !input.pressed || !m_list->hasFocus())
        return false;
    // A mat has no other button for the options, so they come first, with Play ready for the next press.
    if (static_cast<MenuControl>(match->control) == MenuControl::Choose && m_choices.song()) {
        perform(SongAction::Options);
        return true;
    }
    return static_cast<MenuControl>(match->control) == MenuControl::Back && closeGroup();
}

bool SongScreen::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::KeyPress &&
           handleKey(*static_cast<QKeyEvent*>(event), watched == m_search);
}

void SongScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        chooseRow();
    else
        QWidget::keyPressEvent(event);
}

bool SongScreen::handleKey(const QKeyEvent& event, bool inSearch) {
    const int key = event.key();
    const bool typed = key == Qt::Key_Backspace || event.matches(QKeySequence::SelectAll) ||
                       event.matches(QKeySequence::Paste) ||
                       (!event.text().isEmpty() && event.text().front().isPrint());
    const auto passTo = [&](QWidget* widget) {
        QCoreApplication::sendEvent(widget, std::unique_ptr<QKeyEvent>(event.clone()).get());
    };
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        chooseRow();
    } else if (key == Qt::Key_Backspace && m_search->text().isEmpty() && !inSearch) {
        if (!event.isAutoRepeat())
            closeGroup();
    } else if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_wanted = m_songs.placeOf(m_list->currentIndex().row());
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

void SongScreen::resizeEvent(QResizeEvent* event) {
    MenuPage::resizeEvent(event);
    const double scale = std::max(0.75, std::min(width() / 1280.0, height() / 700.0));
    m_list->setScale(scale);
    m_search->setStyleSheet(
        QString("background: %1; border: 1px solid %2; border-radius: 5px; padding: 0.3em; font-size: %3px")
            .arg(theme::panel.name(), theme::slate.name())
            .arg(qRound(15 * scale)));
    m_status->setStyleSheet(QString("font-size: %1px").arg(qRound(13 * scale)));
    for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly))
        button->setStyleSheet(QString("QPushButton { font-size: %1px }").arg(qRound(15 * scale)));
    if (m_subPage)
        m_subPage->setGeometry(rect());
}

void SongScreen::showEvent(QShowEvent* /*event*/) {
    m_choices.standings().catchUp();
    regroup();
    m_preview.setActive(true);
}

void SongScreen::hideEvent(QHideEvent* /*event*/) {
    m_preview.setActive(false);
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
