#pragma once

#include <QThreadStorage>

#include <vector>

namespace tricade::interloper {

/// A list for the length of one phase of a turn. Its memory is kept for the thread's next one: allocating
/// afresh would cost more than the turn on a small board, and a page fault for every 4 kB on a large one.
template <class Value>
class Scratch : public std::vector<Value> {
public:
    explicit Scratch(std::size_t count = 0, Value value = {}) {
        if (auto& kept = spares(); !kept.empty()) {
            this->swap(kept.back());
            kept.pop_back();
        }
        this->assign(count, value);
    }
    ~Scratch() { spares().emplace_back().swap(*this); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

private:
    /// MinGW frees the memory of a thread_local before it destroys it. So the thread_local is only a pointer,
    /// and a QThreadStorage owns the lists.
    struct Spares : std::vector<std::vector<Value>> {
        ~Spares() { ofThisThread = nullptr; }
    };
    static inline thread_local Spares* ofThisThread = nullptr;

    static Spares& spares() {
        if (!ofThisThread) {
            static QThreadStorage<Spares> owner;
            ofThisThread = &owner.localData();
        }
        return *ofThisThread;
    }
};

} // namespace tricade::interloper
