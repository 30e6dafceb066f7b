#include "games/engine/look/language.h"
#include "games/engine/look/theme.h"
#include "games/project/console.h"
#include "tests/bench/bench.h"
#include "tests/support/own_home.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    {
        const QTemporaryDir home;
        tricade::test::moveHomeTo(home);
        const QApplication app(argc, argv);
        tricade::installLanguage("en");
        tricade::theme::apply();
        benchmark::Initialize(&argc, argv);
        benchmark::RunSpecifiedBenchmarks();
    }
    tricade::exitAtOnce(0);
}
