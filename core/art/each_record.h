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

} // namespace chicane
