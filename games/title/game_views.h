#pragma once

#include "games/project/manifest.h"

#include <QImage>

class QWidget;

// The screens of a project that is played as a game. Each gives the focus to its first button through its
// focus proxy.
namespace tricade {

struct GameButton {
    /// Its object name.
    QString name;
    QString text;
    /// Runs from the event loop, so it may replace the view.
    std::function<void()> run;
};

struct StageButton {
    QString title;
    /// One of Bootstrap Icons, for its kind.
    QString icon;
    bool isWon = false;
    bool isOpen = true;
    /// It starts with the focus.
    bool isNext = false;
    std::function<void()> run;
};

/// `main` are large, and `others` small.
QWidget* createTitleView(const Manifest& game, const QImage& cover, const QList<GameButton>& main,
                         const QList<GameButton>& others);
/// There is a button for each of the game's stages.
QWidget* createStagesView(const Manifest& game, const QImage& cover, const QList<StageButton>& stages,
                          const GameButton& back);
QWidget* createStoryView(const QString& heading, const StoryCard& story, const QImage& cover,
                         const GameButton& onward);
QWidget* createCreditsView(const Manifest& game, const QImage& cover, const QList<GameButton>& buttons);

/// "Chapter 2", for one that has no title.
QString chapterTitle(const Manifest& game, int chapter);

} // namespace tricade
