#include "editors/common/play_test.h"

#include "editors/common/editor_tabs.h"
#include "games/engine/screen/game_screen.h"

#include <QApplication>
#include <QStackedWidget>

namespace tricade {

PlayTest::PlayTest(QStackedWidget& pages, std::function<GameScreen&()> gameScreen)
    : m_pages(pages), m_gameScreen(std::move(gameScreen)) {}

void PlayTest::start(Editor& editor, Editor::TestFrom from) {
    if (isRunning() || !editor.canTest())
        return;
    commitTyping();
    m_focusBefore = QApplication::focusWidget();
    const bool isPlaying = reportingErrors(&m_pages, tr("This cannot be tested yet."), [&] {
        SessionFactory factory = editor.createTest(from);
        m_screen = &m_gameScreen();
        m_pages.setCurrentIndex(m_pages.addWidget(m_screen));
        connect(m_screen, &GameScreen::leaveRequested, this, &PlayTest::stop, Qt::QueuedConnection);
        m_reportToEditor = connect(m_screen, &GameScreen::runFinished, &editor, &Editor::testFinished);
        m_screen->play(std::move(factory), GameScreen::Mode::Test);
    });
    if (isPlaying)
        emit started();
    else
        stop();
}

void PlayTest::stop() {
    GameScreen* screen = std::exchange(m_screen, nullptr);
    if (!screen)
        return;
    screen->stop();
    screen->disconnect(this);
    disconnect(m_reportToEditor);
    emit stopped();
    m_pages.removeWidget(screen);
    if (m_focusBefore && m_focusBefore->isVisible())
        m_focusBefore->setFocus();
}

} // namespace tricade
