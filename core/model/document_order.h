#pragma once

#include "core/model/document.h"

namespace chicane {

/// Records that do not exist come first.
template <class Record>
qsizetype rankIn(const Document& document, Id<Record> id)
{
    if constexpr (std::is_same_v<Record, Settings>)
        return 0;
    else
        return document.find(id) ? document.all<Record>().rankOf(id) : -1;
}

inline std::pair<size_t, qsizetype> rankIn(const Document& document, const RecordId& record)
{
    return {record.index(), std::visit([&](auto id) { return rankIn(document, id); }, record)};
}

/// Each of the ids once, in the order in which to work through many. Neighbours in the document are mostly neighbours
/// on the plan and in memory, whereas the order of the ids, or of a hash, misses the cache at every step.
template <class Ids>
auto inWorkingOrder(const Document& document, const Ids& ids)
{
    using AnyId = typename Ids::value_type;
    std::vector<std::pair<decltype(rankIn(document, AnyId())), AnyId>> ranked;
    ranked.reserve(size_t(ids.size()));
    for (const AnyId& id : ids)
        ranked.emplace_back(rankIn(document, id), id);
    std::sort(ranked.begin(), ranked.end());

    std::vector<AnyId> ordered;
    ordered.reserve(ranked.size());
    for (const auto& [rank, id] : ranked) {
        if (ordered.empty() || ordered.back() != id)
            ordered.push_back(id);
    }
    return ordered;
}

} // namespace chicane
