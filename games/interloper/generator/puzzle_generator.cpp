#include "games/interloper/generator/puzzle_generator.h"

#include "games/core/tr.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/generator/annealer.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace tricade::interloper {
namespace {

/// Hands out the numbers from 0 on, until `attempt` returns false on every core.
void attemptOnAllCores(const std::function<bool(int number)>& attempt) {
    std::atomic<int> next = 0;
    // Not the shared pool, whose other work would have to wait for as long as this goes on.
    QThreadPool pool;
    pool.setMaxThreadCount(QThreadPool::globalInstance()->maxThreadCount());
    for (int core = 0; core < pool.maxThreadCount(); ++core) {
        pool.start([&] {
            while (attempt(next++)) {
            }
        });
    }
    pool.waitForDone();
}

} // namespace

std::optional<QString> objectionTo(const PuzzleRequest& request) {
    for (const Rule& rule : rulesNamed(request.needs)) {
        if (rule.get(request.mix.rules) == 0)
            return Tr::tr("These rules have \"%1\" off, so no puzzle can need it.").arg(rule.name);
    }
    if (std::ssize(request.locked) >= qsizetype{request.size.width()} * request.size.height())
        return Tr::tr("Every cell is locked.");
    return std::nullopt;
}

void generatePuzzles(const PuzzleRequest& request, const std::function<bool()>& keepGoing,
                     const std::function<void(const GeneratedPuzzle&)>& onPuzzle) {
    attemptOnAllCores([&](int number) {
        if (const auto found = attemptPuzzle(request, number, keepGoing))
            onPuzzle(*found);
        return keepGoing();
    });
}

std::optional<GeneratedPuzzle> generatePuzzle(const PuzzleRequest& request,
                                              const std::function<bool()>& keepGoing) {
    std::mutex mutex;
    std::optional<GeneratedPuzzle> best;
    // The lowest number wins, and only if no lower one was cut short.
    std::atomic<int> bestNumber = INT_MAX;
    int firstCutShort = INT_MAX;
    attemptOnAllCores([&](int number) {
        const auto isWanted = [&] { return number < bestNumber && keepGoing(); };
        auto found = attemptPuzzle(request, number, isWanted);
        const std::scoped_lock lock(mutex);
        if (!isWanted()) {
            firstCutShort = std::min(firstCutShort, number);
        } else if (found) {
            best = std::move(found);
            bestNumber = number;
        }
        return isWanted();
    });
    return bestNumber < firstCutShort ? best : std::nullopt;
}

} // namespace tricade::interloper
