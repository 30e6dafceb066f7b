#pragma once

#include "games/engine/audio/audio.h"
#include "games/engine/screen/game_screen.h"
#include "games/engine/user_settings.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QTemporaryDir>

#include <map>
#include <source_location>

// Without an X server there is no OpenGL and no focus. scripts/headless gives one.
#define SKIP_WITHOUT_DISPLAY()                                                                               \
    if (QGuiApplication::platformName() == u"offscreen")                                                     \
    QSKIP("There is no display; run this through scripts/headless.")

namespace tricade::test {

/// Shows the widget at 1280 × 720 in the app's theme, and waits until it has the keyboard.
[[nodiscard]] bool showWindow(QWidget& window);

/// Has the widget drawn afresh, and waits for that. Whatever was to be laid out or shown comes first.
[[nodiscard]] bool waitUntilDrawn(QWidget& widget);
/// Waits until all that the widget reads on other threads has arrived, and has been drawn.
[[nodiscard]] bool waitUntilLoaded(QWidget& widget);

/// One finger, from touching to lifting; a tap if the points are the same.
void swipe(QWidget* widget, QPoint from, QPoint to);
void tap(QWidget* widget, QPoint at);
QPointingDevice* touchScreen();

/// Presses, moves in a few steps and releases.
void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers modifiers = {});

/// Sends a key, with its modifiers, to whichever widget has the focus; shortcuts work.
void pressKey(QKeyCombination key);

/// Clicks the visible button with that object name. False if there is none.
[[nodiscard]] bool clickButton(QWidget& parent, const QString& name);

/// Runs `answer` on the next modal dialog, which it must close. Call it before whatever opens the dialog.
/// Several answers are used in the order given. One that is left over fails the test, and is dropped.
void whenDialogOpens(std::function<void(QDialog&)> answer,
                     std::source_location caller = std::source_location::current());
void answerNextQuestion(QMessageBox::StandardButton answer,
                        std::source_location caller = std::source_location::current());
/// The text of the open message box, which is then closed; empty if there is none.
QString takeMessage();

class MemoryScores : public ScoreKeeper {
public:
    const QString& folder() const override { return m_path; }
    Scores scores(const ScoreTable& table) const override;
    std::optional<Replay> bestReplay(const ScoreTable& table) const override;
    void record(const ScoreTable& table, double score, Outcome outcome, const Replay& replay) override;
    std::vector<Run> runs(const ScoreTable& table, int most) const override;
    std::vector<Run> runsOfGame(const QString& game, int most) const override;
    bool isEmpty() const { return m_tables.empty(); }

private:
    QTemporaryDir m_folder;
    QString m_path = m_folder.path();
    std::map<QString, std::pair<Scores, Replay>> m_tables;
    /// Newest first.
    QList<Run> m_runs;
};

/// A game screen in a window of its own.
struct GameRig {
    Audio audio;
    UserSettings settings;
    MemoryScores scores;
    GameScreen screen{audio, settings, &scores};

    /// Where a point of the session's view lies in `screen.view()`.
    QPoint toWidget(QPointF viewPoint) const;
};

} // namespace tricade::test
