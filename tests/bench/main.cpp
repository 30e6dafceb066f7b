#include "games/engine/look/language.h"
#include "games/engine/look/theme.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char** argv) {
    {
        // Keeps the benchmarks away from the user's own project, scores and settings.
        const QTemporaryDir home;
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, home.path().toLocal8Bit());
        QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
        const QApplication app(argc, argv);
        QApplication::setApplicationName("Tricade");
        tricade::installLanguage("en");
        tricade::theme::apply();
        benchmark::Initialize(&argc, argv);
        benchmark::RunSpecifiedBenchmarks();
    }
    // Qt Multimedia's PulseAudio teardown sometimes crashes after main returns.
    std::fflush(nullptr);
    std::_Exit(0);
}
