#pragma once

#include "games/engine/controls/key_place.h"

#include <QObject>

#include <memory>

struct xcb_connection_t;
struct xkb_context;
struct xkb_keymap;

namespace tricade {

/// What is written on the user's keys, following each switch of layout.
///
/// Qt keeps its own keymap private, so this asks the X server, which under Wayland is XWayland. With no X
/// server it goes by XKB_DEFAULT_LAYOUT, and failing that the layout is unknown.
class KeyboardLayout : public QObject {
    Q_OBJECT
public:
    KeyboardLayout();
    ~KeyboardLayout() override;

    bool isKnown() const { return m_keymap != nullptr; }
    /// "Q" for KeyPlace::A on a French keyboard. As on a US keyboard if the layout is unknown.
    QString labelAt(KeyPlace place) const;

    enum class Reach { Plain, WithModifiers };
    /// The key that has this meaning, in the present layout or else in another that the user switches to.
    std::optional<KeyPlace> placeOf(Qt::Key meaning, Reach reach = Reach::Plain) const;

signals:
    void changed();

private:
    template <class Resource>
    using Owned = std::unique_ptr<Resource, void (*)(Resource*)>;

    bool watchServer();
    void readServerKeymap();
    void takeServerEvents();
    quint32 symbolAt(KeyPlace place, quint32 group, quint32 level) const;

    Owned<xkb_context> m_context;
    Owned<xcb_connection_t> m_server;
    Owned<xkb_keymap> m_keymap;
    /// Which of the keymap's layouts is in use.
    quint32 m_group = 0;
};

} // namespace tricade
