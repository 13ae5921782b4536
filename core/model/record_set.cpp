#include "core/model/record_set.h"

namespace chicane {
namespace {

/// Plain ids sort several times as fast as variants do.
template <class AnyId>
void appendSorted(const std::vector<RecordId>& records, QList<RecordId>& sorted)
{
    std::vector<AnyId> ids;
    for (const RecordId& record : records) {
        if (const auto* id = std::get_if<AnyId>(&record))
            ids.push_back(*id);
    }
    std::sort(ids.begin(), ids.end(), [](AnyId a, AnyId b) { return a.value < b.value; });
    std::unique_copy(ids.begin(), ids.end(), std::back_inserter(sorted));
}

} // namespace

RecordSet::RecordSet(const std::vector<RecordId>& records)
{
    m_records.reserve(std::ssize(records));
    [&]<class... Ids>(const std::variant<Ids...>&) { (appendSorted<Ids>(records, m_records), ...); }(RecordId());
}

RecordSet RecordSet::with(const RecordSet& more) const
{
    if (empty() || more.empty())
        return empty() ? more : *this;
    RecordSet both;
    std::set_union(begin(), end(), more.begin(), more.end(), std::back_inserter(both.m_records));
    return both;
}

} // namespace chicane
