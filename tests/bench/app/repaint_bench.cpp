#include "games/engine/audio/audio.h"
#include "games/engine/user_settings.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QCursor>
#include <QOpenGLWidget>
#include <QStackedWidget>

namespace tricade::bench {
namespace {

enum class Neighbour { None, OpenGlWidget, GameScreen };

/// What it costs to show a whole repaint of an editor, by what else its window holds.
void editorRepaint(benchmark::State& bench, Neighbour neighbour) {
    Audio audio;
    UserSettings settings;
    QStackedWidget window;
    auto* editor = new QWidget;
    editor->setAutoFillBackground(true);
    window.addWidget(editor);
    if (neighbour == Neighbour::OpenGlWidget)
        window.addWidget(new QOpenGLWidget);
    else if (neighbour == Neighbour::GameScreen)
        window.addWidget(new GameScreen(audio, settings, nullptr));
    window.resize(1280, 720);
    window.show();
    runEventsFor(std::chrono::milliseconds(500));
    while (bench.KeepRunning()) {
        editor->update();
        QApplication::processEvents();
        // Asking the window system something waits until it has caught up.
        benchmark::DoNotOptimize(QCursor::pos());
    }
}
BENCHMARK_CAPTURE(editorRepaint, alone, Neighbour::None)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editorRepaint, besideAnOpenGlWidget, Neighbour::OpenGlWidget)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editorRepaint, besideTheGameScreen, Neighbour::GameScreen)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::bench
