#pragma once

#include "core/model/values.h"

#include <algorithm>
#include <span>
#include <vector>

namespace chicane {

/// Records of any kinds, each once, sorted by kind and id. Copies are cheap, and safe to read from other threads.
class RecordSet {
public:
    RecordSet() = default;
    RecordSet(const std::vector<RecordId>& records);
    RecordSet(std::initializer_list<RecordId> records) : RecordSet(std::vector(records)) {}
    template <std::input_iterator Iterator>
    RecordSet(Iterator first, Iterator last) : RecordSet(std::vector<RecordId>(first, last))
    {
    }

    auto begin() const { return m_records.begin(); }
    auto end() const { return m_records.end(); }
    qsizetype size() const { return m_records.size(); }
    bool empty() const { return m_records.isEmpty(); }
    bool contains(const RecordId& record) const { return std::binary_search(begin(), end(), record); }
    /// Quick for a copy.
    bool operator==(const RecordSet&) const = default;

    /// Those of one kind.
    template <class Record>
    std::span<const RecordId> of() const
    {
        const auto [first, last] = std::equal_range(begin(), end(), RecordId(Id<Record>()),
                                                    [](const auto& a, const auto& b) { return a.index() < b.index(); });
        return {m_records.constData() + (first - begin()), size_t(last - first)};
    }

    /// Takes time for all that are in the set, so gather many in a list first.
    RecordSet with(const RecordSet& more) const;

    RecordSet without(const auto& unwanted) const
    {
        RecordSet kept = *this;
        kept.m_records.removeIf(unwanted);
        return kept;
    }

private:
    QList<RecordId> m_records;
};

template <class Record>
QList<Id<Record>> idsIn(const RecordSet& records)
{
    QList<Id<Record>> ids(std::ssize(records.of<Record>()));
    std::ranges::transform(records.of<Record>(), ids.begin(),
                           [](const RecordId& id) { return std::get<Id<Record>>(id); });
    return ids;
}

} // namespace chicane
