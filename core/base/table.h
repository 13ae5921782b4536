#pragma once

#include "core/base/id.h"
#include "core/base/id_map.h"

#include <QList>

#include <algorithm>
#include <iterator>
#include <vector>

namespace chicane {

/// Records in the order they were added, found by id.
///
/// Copies share their 64-record chunks until one is written to, so a snapshot costs nothing, an edit costs one
/// chunk, and comparing two versions skips all that they share. A removed record leaves a blank slot, which keeps
/// the chunks of different versions aligned. Writing invalidates pointers into that copy only.
template <class Record>
class Table {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Record;
        using difference_type = std::ptrdiff_t;
        using pointer = const Record*;
        using reference = const Record&;

        Iterator() = default;
        Iterator(const Table* table, qsizetype slot) : m_table(table), m_slot(slot) { skipBlanks(); }

        const Record& operator*() const { return m_table->slot(m_slot); }
        const Record* operator->() const { return &**this; }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++()
        {
            ++m_slot;
            skipBlanks();
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }

    private:
        void skipBlanks()
        {
            while (m_slot < m_table->m_slotCount && !m_table->slot(m_slot).id)
                ++m_slot;
        }

        const Table* m_table = nullptr;
        qsizetype m_slot = 0;
    };

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_slotCount}; }
    qsizetype size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    const Record* find(Id<Record> id) const
    {
        const int* index = m_slots.find(id);
        return index ? &slot(*index) : nullptr;
    }

    /// Rises with the record's place in the order. The record must exist.
    qsizetype rankOf(Id<Record> id) const { return *m_slots.find(id); }

    /// Replaces the record with the same id, or adds it at the end.
    void put(Record record)
    {
        Q_ASSERT(record.id);
        if (const int* index = m_slots.find(record.id)) {
            writableSlot(*index) = std::move(record);
            return;
        }
        if (m_slotCount % chunkSize == 0)
            m_chunks.emplaceBack(chunkSize);
        m_slots[record.id] = int(m_slotCount);
        writableSlot(m_slotCount++) = std::move(record);
        ++m_size;
    }

    void remove(Id<Record> id)
    {
        if (const int* index = m_slots.find(id)) {
            writableSlot(*index) = Record{};
            m_slots.remove(id);
            --m_size;
        }
    }

    /// The records that were added, removed, changed or moved in the order, sorted by id.
    std::vector<Id<Record>> changesSince(const Table& before) const
    {
        std::vector<Id<Record>> changes;
        forEachChange(before, [&](const Record& then, const Record& now) {
            if (then.id)
                changes.push_back(then.id);
            if (now.id && now.id != then.id)
                changes.push_back(now.id);
            return true;
        });
        std::sort(changes.begin(), changes.end());
        changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
        return changes;
    }

    /// Counts the places in the order that differ, and stops at `enough`.
    qsizetype countChangesSince(const Table& before, qsizetype enough) const
    {
        qsizetype count = 0;
        forEachChange(before, [&](const Record&, const Record&) { return ++count < enough; });
        return count;
    }

private:
    using Chunk = QList<Record>;
    static constexpr qsizetype chunkSize = 64;

    const Record& slot(qsizetype index) const { return m_chunks[index / chunkSize][index % chunkSize]; }
    Record& writableSlot(qsizetype index) { return m_chunks[index / chunkSize][index % chunkSize]; }

    /// Calls `goOn(then, now)` for each slot that differs, until that returns false.
    void forEachChange(const Table& before, const auto& goOn) const
    {
        if (m_chunks.isSharedWith(before.m_chunks))
            return;
        static const Chunk blank(chunkSize);
        for (qsizetype i = 0; i < std::max(m_chunks.size(), before.m_chunks.size()); ++i) {
            const Chunk& now = i < m_chunks.size() ? m_chunks[i] : blank;
            const Chunk& then = i < before.m_chunks.size() ? before.m_chunks[i] : blank;
            for (qsizetype k = 0; k < chunkSize && now.constData() != then.constData(); ++k) {
                if (then[k] != now[k] && !goOn(then[k], now[k]))
                    return;
            }
        }
    }

    QList<Chunk> m_chunks;
    IdMap<Id<Record>, int> m_slots;
    qsizetype m_slotCount = 0;
    qsizetype m_size = 0;
};

} // namespace chicane
