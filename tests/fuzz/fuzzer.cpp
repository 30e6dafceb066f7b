// libFuzzer's entry points. TRICADE_FUZZ names the target, and TRICADE_FUZZ_SEEDS a folder to put its seeds
// in.
#include "games/core/files.h"
#include "tests/fuzz/targets.h"

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>

namespace {

const tricade::test::FuzzTarget* chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    for (const auto& target : tricade::test::fuzzTargets())
        chosen = qgetenv("TRICADE_FUZZ") == target.name ? &target : chosen;
    if (!chosen) {
        for (const auto& target : tricade::test::fuzzTargets())
            std::puts(target.name);
        std::exit(EXIT_SUCCESS);
    }
    if (const QString folder = qEnvironmentVariable("TRICADE_FUZZ_SEEDS"); !folder.isEmpty()) {
        for (const QByteArray& seed : chosen->seeds())
            tricade::writeFile(folder + '/' + tricade::contentHash(seed), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    tricade::test::feed(*chosen, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
