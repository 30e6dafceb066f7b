// The keyboard on Windows.
#include "games/engine/controls/key_log.h"
#include "games/engine/platform/keyboard.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <qt_windows.h>

#include <future>
#include <thread>

namespace tricade {
namespace {

// PC scan codes are Linux's key codes, but for two keys of Japan's.
constexpr quint32 roScanCode = 0x73;
constexpr quint32 yenScanCode = 0x7D;
constexpr quint32 extendedKeyMark = 0xE000;

UINT scanCodeOf(KeyPlace place) {
    return place == KeyPlace::Ro    ? roScanCode
           : place == KeyPlace::Yen ? yenScanCode
                                    : static_cast<UINT>(place);
}

/// A dead key gives its accent.
char32_t characterIn(HKL layout, KeyPlace place, bool withShift, bool withAltGr) {
    constexpr BYTE down = 0x80;
    constexpr UINT keepDeadKeyState = 4;
    std::array<BYTE, 256> keys{};
    keys[VK_SHIFT] = withShift ? down : 0;
    keys[VK_CONTROL] = keys[VK_MENU] = withAltGr ? down : 0;
    const UINT code = scanCodeOf(place);
    std::array<wchar_t, 4> typed{};
    const int count = ToUnicodeEx(MapVirtualKeyExW(code, MAPVK_VSC_TO_VK, layout), code, keys.data(),
                                  typed.data(), typed.size(), keepDeadKeyState, layout);
    return count == 0 ? 0 : typed[0];
}

class WindowsLayout final : public KeyboardLayout {
public:
    WindowsLayout() {
        if (QCoreApplication::instance())
            QCoreApplication::instance()->installEventFilter(this);
    }

    bool isKnown() const override { return m_layout != nullptr; }

    std::optional<KeyPlace> placeOf(Qt::Key meaning, Reach reach) const override {
        std::vector<HKL> layouts(GetKeyboardLayoutList(0, nullptr) + 1, m_layout);
        GetKeyboardLayoutList(static_cast<int>(layouts.size()) - 1, layouts.data() + 1);
        for (HKL layout : layouts) {
            for (int level = 0; level < (reach == Reach::Plain ? 1 : 4); ++level) {
                for (const KeyPlace place : allKeyPlaces()) {
                    if (QChar::toUpper(characterIn(layout, place, level % 2 == 1, level >= 2)) ==
                        static_cast<char32_t>(meaning))
                        return place;
                }
            }
        }
        return std::nullopt;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::KeyboardLayoutChange &&
            std::exchange(m_layout, GetKeyboardLayout(0)) != GetKeyboardLayout(0))
            emit changed();
        return false;
    }

private:
    char32_t characterAt(KeyPlace place, bool isShifted) const override {
        return characterIn(m_layout, place, isShifted, false);
    }

    HKL m_layout = GetKeyboardLayout(0);
};

/// Qt stamps a key when the window's thread gets round to it, which is after the frame being drawn. So
/// another thread hears of each key through Raw Input, which reports only while one of our windows is in
/// front.
class KeyStamper final : public QObject {
public:
    KeyStamper() {
        std::promise<HWND> made;
        std::future<HWND> window = made.get_future();
        m_thread = std::thread(&KeyStamper::listen, this, std::move(made));
        m_window = window.get();
        QCoreApplication::instance()->installEventFilter(this);
    }

    ~KeyStamper() override {
        PostMessageW(m_window, WM_CLOSE, 0, 0);
        m_thread.join();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // Each event passes its window once, on its way to a widget.
        if (!event->isInputEvent() || !watched->isWindowType())
            return false;
        std::optional<Instant> time;
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
            time = timeOf(*static_cast<QKeyEvent*>(event));
        // Pointers are stamped by a clock that moves in steps of 16 ms, so they count from their arrival.
        static_cast<QInputEvent*>(event)->setTimestamp(
            time ? std::chrono::floor<std::chrono::milliseconds>(time->time_since_epoch()).count() : 0);
        return false;
    }

private:
    static constexpr UINT catchUpMessage = WM_APP;

    std::optional<Instant> timeOf(const QKeyEvent& event) {
        if (event.isAutoRepeat() || event.nativeScanCode() == 0 || !m_window)
            return std::nullopt;
        // The listener may not have had a core yet.
        SendMessageW(m_window, catchUpMessage, 0, 0);
        // Qt marks an extended key with 0x100 before version 6.5.
        const quint32 code = event.nativeScanCode();
        return m_log.take(
            {(code & 0xFF) | (code > 0xFF ? extendedKeyMark : 0), event.type() == QEvent::KeyPress},
            steadyNow());
    }

    void listen(std::promise<HWND> made) {
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
        HWND window =
            CreateWindowExW(0, L"Message", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
        SetWindowLongPtrW(window, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
        SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&KeyStamper::receive));
        constexpr USHORT desktopControls = 1;
        constexpr USHORT keyboard = 6;
        RAWINPUTDEVICE device{desktopControls, keyboard, 0, window};
        const bool listens = window && RegisterRawInputDevices(&device, 1, sizeof device);
        made.set_value(listens ? window : nullptr);
        for (MSG message; listens && GetMessageW(&message, nullptr, 0, 0) > 0;)
            DispatchMessageW(&message);
        device = {desktopControls, keyboard, RIDEV_REMOVE, nullptr};
        RegisterRawInputDevices(&device, 1, sizeof device);
    }

    static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM first, LPARAM second) {
        if (message == WM_INPUT) {
            reinterpret_cast<KeyStamper*>(GetWindowLongPtrW(window, GWLP_USERDATA))
                ->note(reinterpret_cast<HRAWINPUT>(second));
        } else if (message == catchUpMessage) {
            for (MSG input; PeekMessageW(&input, window, WM_INPUT, WM_INPUT, PM_REMOVE);)
                DispatchMessageW(&input);
        } else if (message == WM_DESTROY) {
            PostQuitMessage(0);
        }
        return DefWindowProcW(window, message, first, second);
    }

    void note(HRAWINPUT handle) {
        const Instant now = steadyNow();
        RAWINPUT input{};
        UINT size = sizeof input;
        if (static_cast<int>(GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header)) <= 0)
            return;
        const RAWKEYBOARD& key = input.data.keyboard;
        m_log.add({key.MakeCode | ((key.Flags & RI_KEY_E0) != 0 ? extendedKeyMark : 0),
                   (key.Flags & RI_KEY_BREAK) == 0},
                  now);
    }

    KeyLog m_log;
    HWND m_window = nullptr;
    std::thread m_thread;
};

} // namespace

std::optional<KeyPlace> placeOfScanCode(quint32 nativeScanCode) {
    const std::vector<KeyPlace>& places = allKeyPlaces();
    const auto found = std::ranges::find(places, nativeScanCode, scanCodeOf);
    return found == places.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<KeyboardLayout> systemKeyboardLayout() {
    return std::make_unique<WindowsLayout>();
}

std::unique_ptr<QObject> stampInputWhenItHappens() {
    return std::make_unique<KeyStamper>();
}

} // namespace tricade
