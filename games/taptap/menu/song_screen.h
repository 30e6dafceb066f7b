#pragma once

#include "games/engine/menu/menu_page.h"
#include "games/engine/menu/shell.h"
#include "games/taptap/menu/play_choices.h"
#include "games/taptap/menu/song_list.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QMenu;

namespace tricade::taptap {

class SongCard;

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
    const PlayChoices& choices() const { return m_choices; }
    void addFolder(const QString& folder);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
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
    void rescan();
    void relist();
    void choose(int row);
    void refreshStatus();
    void play(bool practice);
    void startPreview();
    void stopPreview();

    Shell& m_shell;
    Library m_library;
    SongListModel m_songs;
    PlayChoices m_choices;
    QListView* m_list;
    QLineEdit* m_search;
    QComboBox* m_order;
    QLabel* m_status;
    SongCard* m_card;
    /// The song that the player last chose, which the list comes back to whenever it is there.
    QString m_wantedPath;
    bool m_relisting = false;
    QTimer m_previewTimer;
    bool m_previewing = false;
};

} // namespace tricade::taptap
