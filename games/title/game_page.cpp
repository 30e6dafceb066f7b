#include "games/title/game_page.h"

#include "games/core/file_error.h"
#include "games/core/images/image_file.h"
#include "games/engine/audio/audio.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"
#include "games/engine/user_settings.h"
#include "games/project/played_runs.h"
#include "games/project/profile.h"
#include "games/project/user_folders.h"

#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QTimer>

namespace tricade {
namespace {

constexpr auto playerNameSetting = "player/name";

/// Throws FileError.
PlayedRuns runsKeptAt(const QString& path) {
    PlayedRuns runs;
    if (isFile(path))
        readOrSetAside(path, [&] { runs = readRuns(path); });
    return runs;
}

} // namespace

GamePage::GamePage(PlayShell& shell, const FileTypes& types, SessionFinder sessionFor, const Project& project,
                   QList<GameButton> extras)
    : m_shell(shell), m_types(types), m_sessionFor(std::move(sessionFor)), m_root(project.root()),
      m_game(types.gameOf(project)), m_stages(m_game.stages()), m_cover(imageOrNothing(m_game.cover)),
      m_extras(std::move(extras)), m_progress(shell.profile().folder(), m_root, m_game) {
    setObjectName("gamePage");
    if (m_stages.isEmpty())
        throw FileError(m_root, tr("has nothing to play yet"));
    for (const GameStage& stage : std::as_const(m_stages)) {
        if (project.isGameFile() && !isAtOrUnder(stage.file, m_root) && !isBuiltIn(stage.file))
            throw FileError(m_root, tr("names a stage that is not in it: %1").arg(stage.file));
    }
    try {
        m_progress = GameProgress::read(shell.profile().folder(), m_root, m_game);
    } catch (const FileError& error) {
        emit shell.profile().trouble(error.message());
    }
    showTitle();
}

void GamePage::showEvent(QShowEvent* event) {
    if (event->spontaneous() || m_game.music.isEmpty())
        return;
    // Between two stages the page is shown for no time at all.
    QTimer::singleShot(0, this, [this] {
        if (isVisible())
            m_shell.audio().loopMusic(m_game.music);
    });
}

void GamePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        m_shell.audio().stopMusic();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && currentWidget()->objectName() != "titleView")
        showTitle();
    else
        QStackedWidget::keyPressEvent(event);
}

void GamePage::turnTo(QWidget* view) {
    QWidget* old = currentWidget();
    setCurrentIndex(addWidget(view));
    setFocusProxy(view);
    if (isVisible())
        view->setFocus();
    if (old) {
        removeWidget(old);
        deleteOnceNoDialogIsOpen(old);
    }
}

void GamePage::showTitle() {
    const std::optional<int> next = m_progress.next();
    const QString first = !m_progress.isBegun() ? tr("Play")
                          : next
                              ? tr("Continue: %1").arg(m_types.titleOf(m_stages[*next]).simplified().left(24))
                              : tr("Play Again");
    const QList<GameButton> main{{"continue", first, [this] { playOn(); }},
                                 {"stages",
                                  tr("Stages (%1 of %2 won)").arg(m_progress.wonCount()).arg(m_stages.size()),
                                  [this] { showStages(); }},
                                 {"credits", tr("Credits"), [this] { showCredits(); }}};
    QList<GameButton> others = m_extras;
    if (isFile(runsPath()))
        others << GameButton{"sendRuns", tr("Send Your Runs…"), [this] { sendRuns(); }};
    if (m_progress.isBegun())
        others << GameButton{"startOver", tr("Start Over…"), [this] { startOver(); }};
    turnTo(createTitleView(m_game, m_cover, main, others));
}

void GamePage::showStages() {
    QList<StageButton> buttons;
    const std::optional<int> next = m_progress.next();
    for (int stage = 0; stage < m_stages.size(); ++stage) {
        const FileType* type = m_types.ofFolderAround(m_stages[stage].file);
        buttons << StageButton{m_types.titleOf(m_stages[stage]),
                               type ? type->description().icon : "play-fill",
                               m_progress.isWon(stage),
                               m_progress.isOpen(stage),
                               stage == next,
                               [this, stage] { enter(stage); }};
    }
    turnTo(createStagesView(m_game, m_cover, buttons, {"back", tr("Back"), [this] { showTitle(); }}));
}

void GamePage::showCredits() {
    QList<GameButton> buttons{{"back", tr("Title Screen"), [this] { showTitle(); }}};
    if (isFile(runsPath()))
        buttons << GameButton{"sendRuns", tr("Send Your Runs…"), [this] { sendRuns(); }};
    turnTo(createCreditsView(m_game, m_cover, buttons));
}

void GamePage::tell(const QString& heading, const StoryCard& story, const std::function<void()>& goOn) {
    if (story.isEmpty())
        goOn();
    else
        turnTo(createStoryView(heading, story, m_cover, {"onward", tr("Next"), goOn}));
}

void GamePage::playOn() {
    enter(m_progress.next().value_or(0));
}

void GamePage::enter(int stage) {
    if (m_progress.checkpoint(stage))
        return play(stage);
    const auto tellOwn = [this, stage] {
        tell(m_types.titleOf(m_stages[stage]), m_stages[stage].story, [this, stage] { play(stage); });
    };
    for (int first = 0, chapter = 0; first <= stage;
         first += static_cast<int>(m_game.chapters[chapter++].stages.size())) {
        if (first == stage)
            return tell(chapterTitle(m_game, chapter), m_game.chapters[chapter].story, tellOwn);
    }
    tellOwn();
}

void GamePage::play(int stage) {
    // For when the player comes back, or the stage cannot be played.
    showTitle();
    m_hasJustFinished = false;
    const PlayRequest request{.content = m_stages[stage].file,
                              .chart = m_stages[stage].chart,
                              .checkpoint = m_progress.checkpoint(stage),
                              .welcomesNewcomer = true};
    const QPointer page(this);
    const auto note = [page, stage](const GameSession& session, const Replay& replay) {
        if (page)
            page->noteRun(stage, session, replay);
    };
    const auto goOn = [page, stage] {
        if (page)
            page->goOnAfter(stage);
    };
    m_shell.playInSeries([&] { return m_sessionFor(request); }, {tr("Next"), note, goOn});
}

void GamePage::noteRun(int stage, const GameSession& session, const Replay& replay) {
    const Outcome outcome =
        fromName(outcomeNames, replay.result.value("outcome").toString()).value_or(Outcome::Playing);
    const bool wasUnfinished = m_progress.next().has_value();
    if (outcome == Outcome::Won)
        m_progress.noteWon(stage);
    else
        m_progress.notePlayed(stage, session.checkpoint());
    m_hasJustFinished = m_hasJustFinished || (wasUnfinished && !m_progress.next());
    try {
        m_progress.write();
        if (!replay.inputs.isEmpty() || outcome != Outcome::Playing) {
            PlayedRuns runs = runsKeptAt(runsPath());
            runs.add({QDir(m_root).relativeFilePath(m_stages[stage].file), outcome, session.trail()});
            writeFile(runsPath(), serializeRuns(runs));
        }
    } catch (const FileError& error) {
        emit m_shell.profile().trouble(tr("Your progress was not saved. %1").arg(error.message()));
    }
    showTitle();
}

void GamePage::goOnAfter(int stage) {
    const bool followsOn = !m_hasJustFinished && stage + 1 < m_stages.size() && m_progress.isOpen(stage + 1);
    if (const auto next = followsOn ? stage + 1 : m_progress.next())
        enter(*next);
    else
        tell(tr("The End"), m_game.ending, [this] { showCredits(); });
}

void GamePage::startOver() {
    if (ask(this, tr("Start this game over?"), tr("It forgets which stages you have won. Your scores stay."),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    m_progress.clear();
    reportingErrors(this, tr("Your progress was not saved."), [this] { m_progress.write(); });
    showTitle();
}

QString GamePage::runsPath() const {
    return gameRecordPath(m_shell.profile().folder(), m_game) + ".runs";
}

void GamePage::sendRuns() {
    bool isAccepted = false;
    const QString name =
        QInputDialog::getText(this, tr("Send Your Runs"),
                              tr("This writes a small file for the game's author. It holds the way that you "
                                 "took\nthrough each stage, how each try ended, and this name:"),
                              QLineEdit::Normal,
                              m_shell.settings().stored().value(playerNameSetting).toString(), &isAccepted)
            .simplified();
    if (!isAccepted)
        return;
    m_shell.settings().stored().setValue(playerNameSetting, name);
    const QDir documents(userFolder(QStandardPaths::DocumentsLocation));
    QFileDialog dialog(this, tr("Send Your Runs"),
                       documents.filePath(fileNameFor(m_game.title + ' ' + name) + '.' + runsFileExtension),
                       tr("A player's runs (*.%1)").arg(runsFileExtension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(runsFileExtension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    reportingErrors(this, tr("Your runs were not written."), [&] {
        if (extensionOf(path) != runsFileExtension)
            throw FileError(path, tr("must end in .%1").arg(runsFileExtension));
        writeRunsToSend({m_game.id, m_game.title, name, runsKeptAt(runsPath()).runs}, path);
        showWritten(this, tr("Your runs are in %1.").arg(QDir::toNativeSeparators(path)),
                    tr("Send that file to the author, who can open it in Tricade."), path);
    });
}

} // namespace tricade
