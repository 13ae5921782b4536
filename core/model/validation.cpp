#include "core/model/validation.h"

namespace chicane {

void RecordChecker::checkValue(const char* key, double value, Range range)
{
    if (m_status && !range.contains(value))
        m_status = failure(Text::tr("%1 is %2, but must be from %3 to %4")
                               .arg(quoted(QString::fromLatin1(key)), exactNumber(value), roundedNumber(range.min, 3),
                                    roundedNumber(range.max, 3)));
}

Status checkChanges(const Document& before, const Document& after)
{
    Status status;
    RecordChecker checker(after);
    forEachTable([&]<class Record>(const char*, const Record&) {
        for (const Id<Record> id : after.all<Record>().changesSince(before.all<Record>())) {
            if (const Record* record = after.find(id); record && status)
                status = checker.check(*record);
        }
    });
    return status;
}

} // namespace chicane
