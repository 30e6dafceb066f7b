#pragma once

#include "editors/common/editor.h"

#include <QPointer>

class QStackedWidget;

namespace tricade {

class GameScreen;

/// Plays an editor's document in the editor's place, on the window's one game screen.
class PlayTest : public QObject {
    Q_OBJECT
public:
    /// The screen is borrowed for each test, and shown among `pages`.
    PlayTest(QStackedWidget& pages, std::function<GameScreen&()> gameScreen);

    bool isRunning() const { return !m_screen.isNull(); }
    /// Shows why, if it cannot be played.
    void start(Editor& editor, Editor::TestFrom from);
    void stop();

signals:
    void started();
    /// Whoever owns the pages shows another one now.
    void stopped();

private:
    QStackedWidget& m_pages;
    std::function<GameScreen&()> m_gameScreen;
    QPointer<GameScreen> m_screen;
    QMetaObject::Connection m_reportToEditor;
    QPointer<QWidget> m_focusBefore;
};

} // namespace tricade
