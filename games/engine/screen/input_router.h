#pragma once

#include "games/engine/controls/shared_controls.h"
#include "games/engine/screen/input_reader.h"

#include <QObject>

#include <map>

namespace tricade {

class CardHolder;
class GameScreen;

/// Decides which keys, pad buttons and touches go to a screen's session, and which work the screen itself.
/// It filters the events of the screen's stage.
class InputRouter : public QObject {
    Q_OBJECT
public:
    InputRouter(GameScreen& screen, CardHolder& cards, UserSettings& settings);

    /// These are for events that reach the screen itself. True if they were used.
    bool handleKey(const QKeyEvent& event);
    bool handlePad(const KeyInput& input);

    /// Tells the session that every key and finger has been lifted.
    void releaseHeldInput();
    /// The same for a session that has gone, and needs no telling.
    void forgetHeldInput();
    void cancelSwipe() { m_swipeStart.reset(); }

signals:
    void sessionTookInput();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool belongsToScreen(const KeyInput& input) const;
    bool handleInput(const KeyInput& input);
    bool handleScreenKey(const KeyInput& input);
    bool handlePointers(const QEvent& event);
    void handleCardPointer(const PointerInput& input);

    GameScreen& m_screen;
    CardHolder& m_cards;
    UserSettings& m_settings;
    InputReader m_reader;
    /// By scan code, because Shift can change what a key is called between its press and its release.
    std::map<quint32, Qt::Key> m_keyNames;
    std::map<InputSource, KeyInput> m_heldKeys;
    std::map<int, PointerInput> m_heldPointers;
    std::optional<QPointF> m_swipeStart;
};

} // namespace tricade
