#pragma once

#include <QList>

#include <cstdint>
#include <optional>

namespace chicane {

/// A hash map whose copies share storage: changing one entry copies a small shard, not the map.
template <class Key, class Value>
class IdMap {
public:
    const Value* find(Key key) const
    {
        if (m_shards.isEmpty())
            return nullptr;
        const Shard& shard = m_shards[shardOf(key)];
        if (shard.count == 0)
            return nullptr;
        const std::optional<Value>& value = shard.entries[shard.placeFor(key)].value;
        return value ? &*value : nullptr;
    }

    Value& operator[](Key key)
    {
        if (m_shards.isEmpty())
            m_shards.resize(1 << shardBits);
        Shard& shard = m_shards[shardOf(key)];
        if (3 * shard.count >= 2 * shard.entries.size())
            shard.grow();
        Entry& entry = shard.entries[shard.placeFor(key)];
        if (!entry.value) {
            entry = {key, Value()};
            ++shard.count;
        }
        return *entry.value;
    }

    void remove(Key key)
    {
        if (find(key))
            m_shards[shardOf(key)].remove(key);
    }

private:
    static constexpr int shardBits = 8;

    /// Ids that people type, or that an import counts out, are not scattered already.
    static std::uint64_t hashOf(Key key)
    {
        const std::uint64_t mixed = key.value * 0x9e3779b97f4a7c15;
        return (mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9;
    }
    static qsizetype shardOf(Key key) { return qsizetype(hashOf(key) >> (64 - shardBits)); }

    struct Entry {
        Key key;
        std::optional<Value> value;
    };

    /// Probes linearly. Deriving a network is mostly lookups, and these miss the cache once where QHash misses twice.
    struct Shard {
        QList<Entry> entries; ///< A power of two, of which some are always free.
        qsizetype count = 0;

        qsizetype wrapped(qsizetype place) const { return place & (entries.size() - 1); }
        qsizetype homeOf(Key key) const { return wrapped(qsizetype(hashOf(key) >> 32)); }

        /// Where the key is, or would go.
        qsizetype placeFor(Key key) const
        {
            qsizetype place = homeOf(key);
            while (entries[place].value && entries[place].key != key)
                place = wrapped(place + 1);
            return place;
        }

        void grow()
        {
            for (Entry& entry : std::exchange(entries, QList<Entry>(std::max<qsizetype>(4, 2 * entries.size())))) {
                if (entry.value)
                    entries[placeFor(entry.key)] = std::move(entry);
            }
        }

        void remove(Key key)
        {
            qsizetype gap = placeFor(key);
            // Those that probed past the gap move back into it.
            for (qsizetype next = wrapped(gap + 1); entries[next].value; next = wrapped(next + 1)) {
                if (wrapped(next - homeOf(entries[next].key)) >= wrapped(next - gap))
                    entries[std::exchange(gap, next)] = std::move(entries[next]);
            }
            entries[gap] = {};
            --count;
        }
    };

    QList<Shard> m_shards;
};

} // namespace chicane
