#include "games/engine/controls/keyboard_layout.h"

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

} // namespace

KeyboardLayout::KeyboardLayout()
    : m_context(xkb_context_new(XKB_CONTEXT_NO_FLAGS), xkb_context_unref), m_server(nullptr, xcb_disconnect),
      m_keymap(nullptr, xkb_keymap_unref) {
    if (!m_context)
        return;
    if (watchServer())
        takeServerEvents();
    else if (qEnvironmentVariableIsSet("XKB_DEFAULT_LAYOUT"))
        m_keymap.reset(xkb_keymap_new_from_names(m_context.get(), nullptr, XKB_KEYMAP_COMPILE_NO_FLAGS));
}

KeyboardLayout::~KeyboardLayout() {
    // Before its socket closes.
    delete findChild<QSocketNotifier*>();
}

bool KeyboardLayout::watchServer() {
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

void KeyboardLayout::readServerKeymap() {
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

void KeyboardLayout::takeServerEvents() {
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

quint32 KeyboardLayout::symbolAt(KeyPlace place, quint32 group, quint32 level) const {
    const xkb_keysym_t* symbols = nullptr;
    const xkb_keycode_t code = static_cast<xkb_keycode_t>(place) + scanCodeOffset;
    return m_keymap && xkb_keymap_key_get_syms_by_level(m_keymap.get(), code, group, level, &symbols) > 0
               ? *symbols
               : XKB_KEY_NoSymbol;
}

QString KeyboardLayout::labelAt(KeyPlace place) const {
    const char32_t plain = characterOfSymbol(symbolAt(place, m_group, 0));
    const char32_t shifted = characterOfSymbol(symbolAt(place, m_group, 1));
    // The French know their top row by its digits, although those need Shift.
    const bool goesByShifted =
        (QChar::isLower(plain) && QChar::isUpper(shifted)) ||
        (place <= KeyPlace::Digit0 && QChar::isDigit(shifted) && !QChar::isDigit(plain));
    const char32_t shown = goesByShifted ? shifted : plain;
    if (!QChar::isPrint(shown) || QChar::isSpace(shown))
        return QChar(static_cast<char16_t>(usKeyAt(place)));
    return (QChar::isMark(shown) ? QStringLiteral("◌") : QString()) + QString::fromUcs4(&shown, 1);
}

std::optional<KeyPlace> KeyboardLayout::placeOf(Qt::Key meaning, Reach reach) const {
    const quint32 groups = m_keymap ? xkb_keymap_num_layouts(m_keymap.get()) : 0;
    for (quint32 step = 0; step < groups; ++step) {
        for (quint32 level = 0; level < (reach == Reach::Plain ? 1 : keyLevelCount); ++level) {
            for (quint32 code = 0; code <= static_cast<quint32>(KeyPlace::Yen); ++code) {
                const auto place = placeOfScanCode(code + scanCodeOffset);
                if (place && symbolMeans(symbolAt(*place, (m_group + step) % groups, level), meaning))
                    return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace tricade
