#pragma once

#include "games/engine/menu/menu_page.h"
#include "games/taptap/menu/library.h"
#include "games/taptap/menu/song_card.h"
#include "games/taptap/menu/song_preview.h"

class QLabel;
class QLayout;
class QLineEdit;
class QMenu;

namespace tricade {
struct KeyInput;
}

namespace tricade::taptap {

class SongListView;

/// What the home screen's Play starts, and where the list first opens.
inline constexpr auto firstSong = ":/builtin/songs/Leaf Fall/Leaf Fall.ssc";

/// Where one chooses what to play in Tap-Tap Revolution, and how.
class SongScreen : public MenuPage {
    Q_OBJECT

public:
    explicit SongScreen(Shell& shell);
    ~SongScreen() override;

    /// The next song screen opens on this simfile.
    static void rememberSong(UserSettings& settings, const QString& path);

    const Library& library() const { return m_library; }
    PlayChoices& choices() { return m_choices; }
    BannerCache& banners() { return m_banners; }
    void addFolder(const QString& folder);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillHeader();
    QLayout* createListColumn();
    void fillFoldersMenu(QMenu& menu);
    void fillReplaysMenu(QMenu& menu);
    bool handleKey(const QKeyEvent& event, bool inSearch);
    bool handlePad(const KeyInput& input);

    void rescan();
    void finishScan();
    /// Works out the favourites and the recent songs, and lists all again.
    void regroup();
    void relist();
    void goTo(const ListPlace& place);
    void showCurrentRow();
    void refreshStatus();

    void perform(SongAction action);
    void chooseRow();
    /// False if the list is in no open group.
    bool closeGroup();
    void goToRandomSong();
    void play();
    void checkSyncOfPack(PackSync usual);
    void showSubPage(SubPage* page);
    void closeSubPage();

    Shell& m_shell;
    Library m_library;
    SongListModel m_songs;
    PlayChoices m_choices;
    BannerCache m_banners;
    SongPreview m_preview;
    SongListView* m_list;
    QLineEdit* m_search;
    QLabel* m_status;
    SongCard* m_card;
    QPointer<SubPage> m_subPage;

    /// What the player last chose, which the list comes back to whenever it is there.
    ListPlace m_wanted;
    bool m_relisting = false;
};

} // namespace tricade::taptap
