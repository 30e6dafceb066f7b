// The keyboard on Linux.
#include "games/engine/platform/keyboard.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <xkbcommon/xkbcommon-x11.h>

// The header has a field called "explicit".
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define explicit explicitField // NOLINT(readability-identifier-naming)
#include <xcb/xkb.h>
#undef explicit
#ifdef __clang__
#pragma clang diagnostic pop
#endif

#include <array>
#include <cstdlib>

namespace tricade {
namespace {

/// X11 and Wayland number the keys from this much higher than Linux.
constexpr int scanCodeOffset = 8;
/// Plain, Shift, AltGr, and both.
constexpr quint32 keyLevelCount = 4;

/// A dead key types nothing by itself, but is marked with its accent.
char32_t characterOfSymbol(xkb_keysym_t symbol) {
    // In the order of their symbols, from dead_grave.
    constexpr std::u32string_view accents = U"`´^~¯˘˙¨˚˝ˇ¸˛";
    if (symbol >= XKB_KEY_dead_grave && symbol - XKB_KEY_dead_grave < accents.size())
        return accents[symbol - XKB_KEY_dead_grave];
    return xkb_keysym_to_utf32(symbol);
}

bool symbolMeans(xkb_keysym_t symbol, Qt::Key meaning) {
    // Qt numbers the dead keys in the same order.
    if (meaning >= Qt::Key_Dead_Grave && meaning <= Qt::Key_Dead_Horn)
        return symbol == static_cast<xkb_keysym_t>(XKB_KEY_dead_grave + (meaning - Qt::Key_Dead_Grave));
    const auto wanted = static_cast<char32_t>(meaning);
    const char32_t typed = xkb_keysym_to_utf32(symbol);
    return typed > U' ' && (typed == wanted || QChar::toUpper(typed) == wanted);
}

/// Qt keeps its own keymap private, so this asks the X server, which under Wayland is XWayland. With no X
/// server it goes by XKB_DEFAULT_LAYOUT, and failing that the layout is unknown.
class X11Layout final : public KeyboardLayout {
public:
    X11Layout();
    ~X11Layout() override;

    bool isKnown() const override { return m_keymap != nullptr; }
    std::optional<KeyPlace> placeOf(Qt::Key meaning, Reach reach) const override;

private:
    template <class Resource>
    using Owned = std::unique_ptr<Resource, void (*)(Resource*)>;

    char32_t characterAt(KeyPlace place, bool isShifted) const override {
        return characterOfSymbol(symbolAt(place, m_group, isShifted ? 1 : 0));
    }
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

X11Layout::X11Layout()
    : m_context(xkb_context_new(XKB_CONTEXT_NO_FLAGS), xkb_context_unref), m_server(nullptr, xcb_disconnect),
      m_keymap(nullptr, xkb_keymap_unref) {
    if (!m_context)
        return;
    if (watchServer())
        takeServerEvents();
    else if (qEnvironmentVariableIsSet("XKB_DEFAULT_LAYOUT"))
        m_keymap.reset(xkb_keymap_new_from_names(m_context.get(), nullptr, XKB_KEYMAP_COMPILE_NO_FLAGS));
}

X11Layout::~X11Layout() {
    // Before its socket closes.
    delete findChild<QSocketNotifier*>();
}

bool X11Layout::watchServer() {
    if (!QCoreApplication::instance() || qEnvironmentVariableIsEmpty("DISPLAY"))
        return false;
    m_server.reset(xcb_connect(nullptr, nullptr));
    if (xcb_connection_has_error(m_server.get()) != 0 ||
        xkb_x11_setup_xkb_extension(m_server.get(), XKB_X11_MIN_MAJOR_XKB_VERSION,
                                    XKB_X11_MIN_MINOR_XKB_VERSION, XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS,
                                    nullptr, nullptr, nullptr, nullptr) == 0)
        return false;

    // Of the changes of state, only a switch of layout: Shift must cost nothing during a song.
    xcb_xkb_select_events_details_t details{};
    details.affectState = details.stateDetails = XCB_XKB_STATE_PART_GROUP_STATE;
    constexpr quint16 newKeymaps = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY | XCB_XKB_EVENT_TYPE_MAP_NOTIFY;
    xcb_xkb_select_events_aux(m_server.get(), XCB_XKB_ID_USE_CORE_KBD,
                              newKeymaps | XCB_XKB_EVENT_TYPE_STATE_NOTIFY, 0, newKeymaps,
                              XCB_XKB_MAP_PART_KEY_SYMS, XCB_XKB_MAP_PART_KEY_SYMS, &details);
    readServerKeymap();
    auto* notifier =
        new QSocketNotifier(xcb_get_file_descriptor(m_server.get()), QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        takeServerEvents();
        notifier->setEnabled(xcb_connection_has_error(m_server.get()) == 0);
    });
    return true;
}

void X11Layout::readServerKeymap() {
    const int device = xkb_x11_get_core_keyboard_device_id(m_server.get());
    xkb_keymap* keymap = device < 0 ? nullptr
                                    : xkb_x11_keymap_new_from_device(m_context.get(), m_server.get(), device,
                                                                     XKB_KEYMAP_COMPILE_NO_FLAGS);
    if (!keymap)
        return;
    m_keymap.reset(keymap);
    const Owned<xkb_state> state(xkb_x11_state_new_from_device(keymap, m_server.get(), device),
                                 xkb_state_unref);
    m_group = state ? xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE) : 0;
}

void X11Layout::takeServerEvents() {
    const auto hadEvents = [this] {
        bool had = false;
        while (xcb_generic_event_t* event = xcb_poll_for_event(m_server.get())) {
            std::free(event);
            had = true;
        }
        return had;
    };
    // Events that arrive during the reading are queued by xcb, and would not wake the socket again.
    while (hadEvents()) {
        readServerKeymap();
        emit changed();
    }
}

quint32 X11Layout::symbolAt(KeyPlace place, quint32 group, quint32 level) const {
    const xkb_keysym_t* symbols = nullptr;
    const xkb_keycode_t code = static_cast<xkb_keycode_t>(place) + scanCodeOffset;
    return m_keymap && xkb_keymap_key_get_syms_by_level(m_keymap.get(), code, group, level, &symbols) > 0
               ? *symbols
               : XKB_KEY_NoSymbol;
}

std::optional<KeyPlace> X11Layout::placeOf(Qt::Key meaning, Reach reach) const {
    const quint32 groups = m_keymap ? xkb_keymap_num_layouts(m_keymap.get()) : 0;
    for (quint32 step = 0; step < groups; ++step) {
        for (quint32 level = 0; level < (reach == Reach::Plain ? 1 : keyLevelCount); ++level) {
            for (const KeyPlace place : allKeyPlaces()) {
                if (symbolMeans(symbolAt(place, (m_group + step) % groups, level), meaning))
                    return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<KeyPlace> placeOfScanCode(quint32 nativeScanCode) {
    return placeNumbered(static_cast<int>(nativeScanCode) - scanCodeOffset);
}

std::unique_ptr<KeyboardLayout> systemKeyboardLayout() {
    return std::make_unique<X11Layout>();
}

std::unique_ptr<QObject> stampInputWhenItHappens() {
    // The X server does.
    return nullptr;
}

} // namespace tricade
