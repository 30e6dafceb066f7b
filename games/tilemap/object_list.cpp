#include "games/tilemap/object_list.h"

#include <algorithm>

namespace tricade::tilemap {

ObjectList::ObjectList(QList<MapObject> objects) {
    for (MapObject& object : objects)
        append(std::move(object));
}

const MapObject* ObjectList::find(int id) const {
    const Rank* rank = m_rankOfId.find(id);
    return rank ? m_objects.find(*rank) : nullptr;
}

MapObject* ObjectList::edit(int id) {
    const Rank* rank = m_rankOfId.find(id);
    return rank ? &m_objects[*rank] : nullptr;
}

void ObjectList::append(MapObject object) {
    m_rankOfId[object.id] = m_nextRank;
    m_objects[m_nextRank++] = std::move(object);
    ++m_size;
}

void ObjectList::remove(int id) {
    if (const Rank* rank = m_rankOfId.find(id)) {
        m_objects.remove(*rank);
        m_rankOfId.remove(id);
        --m_size;
    }
}

QList<int> ObjectList::idsWhere(const Test& test) const {
    QList<int> ids;
    for (const MapObject& object : *this) {
        if (test(object))
            ids << object.id;
    }
    return ids;
}

void ObjectList::removeIf(const Test& test) {
    for (const int id : idsWhere(test))
        remove(id);
}

void ObjectList::editIf(const Test& test, const std::function<void(MapObject&)>& change) {
    for (const int id : idsWhere(test))
        change(*edit(id));
}

void ObjectList::forEachChangeSince(const ObjectList& earlier, const ChangeVisitor& visit) const {
    earlier.m_objects.forEachUnshared(m_objects, std::cref(visit));
}

bool ObjectList::operator==(const ObjectList& other) const {
    if (m_size != other.m_size)
        return false;
    bool hasSameRanks = true;
    bool hasSameValues = true;
    forEachChangeSince(other, [&](Rank, const MapObject* before, const MapObject* after) {
        hasSameRanks = hasSameRanks && before && after;
        hasSameValues = hasSameValues && hasSameRanks && *before == *after;
    });
    // Removing objects leaves gaps among the ranks, which are no part of the value.
    return hasSameRanks ? hasSameValues : std::equal(begin(), end(), other.begin());
}

} // namespace tricade::tilemap
