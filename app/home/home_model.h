#pragma once

#include "app/catalog.h"

#include <QObject>
#include <QVariantList>
#include <QVariantMap>

namespace tricade {

/// What Home.qml shows, and what its buttons do.
class HomeModel : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVariantList games READ gameCards CONSTANT)
    Q_PROPERTY(QVariantMap look READ look CONSTANT)
    Q_PROPERTY(QVariantList files MEMBER m_files NOTIFY changed)
    Q_PROPERTY(QVariantList bests MEMBER m_bests NOTIFY changed)
    Q_PROPERTY(QVariantList shelf MEMBER m_shelf NOTIFY changed)
    Q_PROPERTY(QString continueTitle MEMBER m_continueTitle NOTIFY changed)

    Q_PROPERTY(int openEditors MEMBER m_openEditors NOTIFY changed)
    Q_PROPERTY(bool muted READ isMuted NOTIFY mutedChanged)

public:
    HomeModel(Shell& shell, const Catalog& catalog, QObject* parent)
        : QObject(parent), m_shell(shell), m_catalog(catalog) {}

    struct Contents {
        int openEditors = 0;
        /// What Continue plays; empty if it leads to the editors.
        QString lastGame;
        /// Game files, and projects' folders.
        QStringList games;
        QStringList projects;
    };

    /// Those of the user's project. refresh() shows them.
    void listFiles();
    void refresh(const Contents& contents);

    /// What a key event counts as in a shortcut, whatever the layout.
    Q_INVOKABLE static int shortcutOf(int key, quint32 nativeScanCode);
    Q_INVOKABLE void playGame(int game);
    Q_INVOKABLE void showGameMenu(int game);
    Q_INVOKABLE void createForGame(int game);
    Q_INVOKABLE void playFile(const QString& path);
    Q_INVOKABLE void editFile(const QString& path);
    Q_INVOKABLE void showEditors();
    Q_INVOKABLE void showSettings();
    Q_INVOKABLE void showHelp();
    Q_INVOKABLE void toggleMute();
    Q_INVOKABLE void toggleFullScreen();

signals:
    void changed();
    void mutedChanged();
    // QML emits these, and the window acts on them.
    void continueRequested();
    void openRequested();
    void newProjectRequested();
    void titleRequested(const QString& path);
    void editRequested(const QString& path);
    void removeRequested(const QString& path);

private:
    QVariantList gameCards() const;
    static QVariantMap look();
    bool isMuted() const;
    QVariantMap shelfCard(const QString& path, bool isCurrent) const;
    /// Once QML has finished with the click, since the action may open a dialog or hide the screen.
    void later(std::function<void()> action);

    Shell& m_shell;
    const Catalog& m_catalog;
    QVariantList m_files;
    QVariantList m_bests;
    QVariantList m_shelf;
    QString m_continueTitle;

    int m_openEditors = 0;
};

} // namespace tricade
