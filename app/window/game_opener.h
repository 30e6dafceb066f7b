#pragma once

#include "app/catalog.h"
#include "games/project/game_shelf.h"

#include <QPointer>
#include <QThreadPool>

namespace tricade {

/// Opens projects and game files on their title screens, and keeps the game files for the home screen.
class GameOpener : public QObject {
    Q_OBJECT

public:
    enum class Start { AtTitle, WhereLeft };

    GameOpener(QWidget& window, Shell& shell, const Catalog& catalog);
    ~GameOpener() override;

    /// Throws FileError.
    void open(const QString& path, Start start = Start::AtTitle);
    /// The game that was opened last, if it is still there and nothing has been edited since; otherwise
    /// empty.
    QString lastGame() const;
    void forgetLastGame();

    const GameShelf& shelf() const { return m_shelf; }
    /// Takes it off the shelf, after asking.
    void remove(const QString& file);

signals:
    void shelfChanged();
    /// These name a project's folder.
    void editRequested(const QString& root);
    void shareRequested(const QString& root);

private:
    void keep(const Project& game);
    void remix(const Project& game);

    QWidget& m_window;
    Shell& m_shell;
    const Catalog& m_catalog;
    GameShelf m_shelf;
    QPointer<QWidget> m_page;
    /// It is waited for, so that closing the window at once does not lose the game.
    QThreadPool m_copying;
};

} // namespace tricade
