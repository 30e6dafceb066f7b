#pragma once

#include <QSharedData>

#include <array>
#include <cstdint>

namespace tricade::tilemap {

/// Values by number, in a tree that copies share. A change copies only the few nodes above the value that it
/// touches, and two copies are compared without looking at the parts that they share.
template <class Value>
class PersistentMap {
public:
    using Key = std::uint32_t;

    struct Entry {
        Key key = 0;
        /// Null if there is no such entry.
        const Value* value = nullptr;
    };

    const Value* find(Key key) const {
        const Node* node = canHold(key) ? m_root.data() : nullptr;
        for (int level = m_height; node && level > 0; --level)
            node = childOf(node, digitOf(key, level));
        return valueOf(node);
    }

    /// The first entry at `key` or after it.
    Entry from(Key key) const { return canHold(key) ? firstIn(m_root.data(), m_height, key) : Entry(); }

    /// To be changed in this copy alone. It is added if it is not there.
    Value& operator[](Key key) {
        while (!canHold(key))
            grow();
        Link* link = &m_root;
        for (int level = m_height; level > 0; --level)
            link = &own<Branch>(*link).children[digitOf(key, level)];
        return own<Leaf>(*link).value;
    }

    void remove(Key key) {
        if (find(key))
            removeFrom(m_root, m_height, key);
    }

    /// Calls `visit(key, mine, theirs)` for each value that the two do not share, in the order of the keys.
    /// Either pointer is null where its map lacks the key. The two values may still be equal.
    template <class Visit>
    void forEachUnshared(const PersistentMap& other, Visit visit) const {
        PersistentMap mine = *this;
        PersistentMap theirs = other;
        while (mine.m_height != theirs.m_height)
            (mine.m_height < theirs.m_height ? mine : theirs).grow();
        compare(mine.m_root.data(), theirs.m_root.data(), mine.m_height, 0, visit);
    }

private:
    static constexpr int bitsPerLevel = 4;
    static constexpr Key fanOut = 1U << bitsPerLevel;

    struct Node : QSharedData {
        Node() = default;
        Node(const Node&) = default;
        Node& operator=(const Node&) = delete;
        virtual ~Node() = default;
    };
    using Link = QExplicitlySharedDataPointer<Node>;
    struct Branch : Node {
        std::array<Link, fanOut> children;
    };
    struct Leaf : Node {
        Value value{};
    };

    static Key digitOf(Key key, int level) { return key >> (level - 1) * bitsPerLevel & (fanOut - 1); }
    static const Node* childOf(const Node* node, Key digit) {
        return node ? static_cast<const Branch*>(node)->children[digit].data() : nullptr;
    }
    static const Value* valueOf(const Node* node) {
        return node ? &static_cast<const Leaf*>(node)->value : nullptr;
    }

    /// The node behind `link`, after making it or copying it if need be, so that no other map has it.
    template <class Kind>
    static Kind& own(Link& link) {
        if (!link)
            link = Link(new Kind);
        else if (link->ref.loadAcquire() > 1)
            link = Link(new Kind(static_cast<const Kind&>(*link)));
        return static_cast<Kind&>(*link);
    }

    static Entry firstIn(const Node* node, int level, Key key) {
        if (!node || level == 0)
            return {key, valueOf(node)};
        const int shift = (level - 1) * bitsPerLevel;
        for (Key digit = digitOf(key, level); digit < fanOut; ++digit) {
            if (const Entry found = firstIn(childOf(node, digit), level - 1, key); found.value)
                return found;
            key = ((key >> shift) + 1) << shift;
        }
        return {};
    }

    static void removeFrom(Link& link, int level, Key key) {
        if (level > 0) {
            auto& children = own<Branch>(link).children;
            removeFrom(children[digitOf(key, level)], level - 1, key);
            for (const Link& child : children) {
                if (child)
                    return;
            }
        }
        link.reset();
    }

    template <class Visit>
    static void compare(const Node* mine, const Node* theirs, int level, Key prefix, Visit& visit) {
        if (mine == theirs)
            return;
        if (level == 0)
            return visit(prefix, valueOf(mine), valueOf(theirs));
        for (Key digit = 0; digit < fanOut; ++digit)
            compare(childOf(mine, digit), childOf(theirs, digit), level - 1, prefix * fanOut + digit, visit);
    }

    bool canHold(Key key) const { return std::uint64_t{key} >> m_height * bitsPerLevel == 0; }

    void grow() {
        if (m_root) {
            Link above;
            own<Branch>(above).children[0] = m_root;
            m_root = above;
        }
        ++m_height;
    }

    Link m_root;
    /// How many branches lie above each leaf.
    int m_height = 1;
};

} // namespace tricade::tilemap
