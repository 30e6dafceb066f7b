#pragma once

#include "games/tilemap/map_object.h"
#include "games/tilemap/persistent_map.h"

#include <functional>
#include <iterator>

namespace tricade::tilemap {

/// The objects of a layer, in their order. Copies share every object until it is changed, so a snapshot costs
/// only what changes after it. Ids must be unique, and an object keeps its id while it is in the list.
class ObjectList {
public:
    /// Says where an object stands: later ones have higher ranks. It stays when other objects come and go.
    using Rank = PersistentMap<MapObject>::Key;
    using Test = std::function<bool(const MapObject&)>;
    /// `before` is null for an object that was added, and `after` for one that was removed.
    using ChangeVisitor = std::function<void(Rank, const MapObject* before, const MapObject* after)>;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = MapObject;
        using difference_type = qsizetype;
        using pointer = const MapObject*;
        using reference = const MapObject&;

        Iterator() = default;
        explicit Iterator(const PersistentMap<MapObject>& objects)
            : m_objects(&objects), m_entry(objects.from(0)) {}

        reference operator*() const { return *m_entry.value; }
        pointer operator->() const { return m_entry.value; }
        Iterator& operator++() {
            m_entry = m_objects->from(m_entry.key + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator& other) const { return m_entry.value == other.m_entry.value; }

    private:
        const PersistentMap<MapObject>* m_objects = nullptr;
        PersistentMap<MapObject>::Entry m_entry;
    };

    ObjectList() = default;
    explicit ObjectList(QList<MapObject> objects);

    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    Iterator begin() const { return Iterator(m_objects); }
    Iterator end() const { return {}; }
    QList<MapObject> toList() const { return {begin(), end()}; }

    /// Null if no object has that id.
    const MapObject* find(int id) const;
    /// As find(), for an object that is to be changed. The pointer is good until the list is next copied.
    MapObject* edit(int id);

    void append(MapObject object);
    /// Does nothing if no object has that id.
    void remove(int id);
    void removeIf(const Test& test);
    /// Objects that fail the test stay shared.
    void editIf(const Test& test, const std::function<void(MapObject&)>& change);

    /// Visits what may have changed since `earlier`, in a time that depends on how much that is.
    void forEachChangeSince(const ObjectList& earlier, const ChangeVisitor& visit) const;

    bool operator==(const ObjectList& other) const;

private:
    QList<int> idsWhere(const Test& test) const;

    PersistentMap<MapObject> m_objects;
    PersistentMap<Rank> m_rankOfId;
    Rank m_nextRank = 0;
    int m_size = 0;
};

} // namespace tricade::tilemap
