#pragma once

#include "core/model/document.h"
#include "core/model/visiting.h"

namespace chicane {

/// Calls `visit(record)` for each record of every table.
void forEachRecord(const Document& document, const auto& visit)
{
    forEachTable([&]<class Record>(const char*, const Record&) {
        for (const Record& record : document.all<Record>())
            visit(record);
    });
}

/// The other records that name a type.
template <class Type>
RecordSet recordsNaming(const Document& document, Id<Type> type)
{
    std::vector<RecordId> users;
    forEachRecord(document, [&](const auto& record) {
        forEachValue(record, [&](const Id<Type>& named) {
            if (named == type && RecordId(record.id) != RecordId(type))
                users.emplace_back(record.id);
        });
    });
    return users;
}

} // namespace chicane
