#include "editors/chart/menus/menus.h"

#include "games/engine/look/icons.h"

namespace tricade::taptap {

void addPlayMenu(ChartEditor& editor, QToolBar& bar) {
    Transport* transport = &editor.transport();
    QMenu* play = editor.menu(Tr::tr("&Play"));
    QAction* toggle =
        editor.addCanvasCommand(play, Tr::tr("&Play or Stop"), Qt::Key_Space, [transport, &editor] {
            transport->isPlaying() ? transport->stop() : transport->play();
            editor.canvas().setFocus();
        });
    toggle->setAutoRepeat(false);
    const auto showState = [=] {
        toggle->setIcon(themeIcon(transport->isPlaying() ? "pause-fill" : "play-fill"));
    };
    QObject::connect(transport, &Transport::changed, toggle, showState);
    showState();
    bar.addAction(toggle);

    const auto addSwitch = [&](const QString& text, const char* icon, Qt::Key key, bool on,
                               void (Transport::*set)(bool)) {
        bar.addAction(editor.addSwitch(play, text, icon, key, on, std::bind_front(set, transport)));
    };
    addSwitch(Tr::tr("Tick on &Beats"), "stopwatch", Qt::Key_F3, false, &Transport::setBeatTicks);
    addSwitch(Tr::tr("Tick on &Notes"), "soundwave", Qt::Key_F4, true, &Transport::setNoteTicks);
    addSwitch(Tr::tr("&Loop the Selection"), "arrow-repeat", Qt::Key_F9, false, &Transport::setLooping);
    const auto stepRate = [transport](int tenths) {
        transport->setRate((std::round(transport->rate() * 10) + tenths) / 10);
    };
    editor.addCanvasCommand(play, Tr::tr("&Slower"), Qt::SHIFT | Qt::Key_Left, [=] { stepRate(-1); });
    editor.addCanvasCommand(play, Tr::tr("&Faster"), Qt::SHIFT | Qt::Key_Right, [=] { stepRate(1); });
    bar.addSeparator();
}

} // namespace tricade::taptap
