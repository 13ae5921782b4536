#pragma once

#include <QHash>
#include <QList>

namespace chicane {

/// A hash map whose copies share storage: changing one entry copies a small shard, not the map.
template <class Key, class Value>
class IdMap {
public:
    const Value* find(Key key) const
    {
        if (m_shards.isEmpty())
            return nullptr;
        const auto& shard = m_shards[shardOf(key)];
        const auto entry = shard.constFind(key);
        return entry == shard.cend() ? nullptr : &*entry;
    }

    Value& operator[](Key key)
    {
        if (m_shards.isEmpty())
            m_shards.resize(shardCount);
        return m_shards[shardOf(key)][key];
    }

    void remove(Key key)
    {
        if (find(key))
            m_shards[shardOf(key)].remove(key);
    }

private:
    static constexpr int shardCount = 251;
    static qsizetype shardOf(Key key) { return qsizetype(key.value % shardCount); }

    QList<QHash<Key, Value>> m_shards;
};

} // namespace chicane
