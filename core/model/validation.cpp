#include "core/model/validation.h"

namespace chicane {

void RecordChecker::checkValue(const char* key, double value, Range range)
{
    if (m_status && !range.contains(value))
        m_status = failure(Text::tr("%1 is %2, but must be from %3 to %4")
                               .arg(quoted(QString::fromLatin1(key)), exactNumber(value), roundedNumber(range.min, 3),
                                    roundedNumber(range.max, 3)));
}

void RecordChecker::checkValue(const char* key, const Terrain& terrain)
{
    describe(*this, terrain);
    const auto columns = m_status ? qsizetype(terrain.columns) : 0;
    if (m_status &&
        (double(columns) != terrain.columns || terrain.heights.isEmpty() || terrain.heights.size() % columns != 0))
        m_status = failure(Text::tr("the heights of %1 do not fill whole rows").arg(quoted(QString::fromLatin1(key))));
}

Status checkChanges(const Document& before, const Document& after)
{
    RecordChecker checker(after);
    Status status = after.settings() == before.settings() ? Status() : checker.check(after.settings());
    forEachTable([&]<class Record>(const char*, const Record&) {
        for (const Id<Record> id : after.all<Record>().changesSince(before.all<Record>())) {
            if (const Record* record = after.find(id); record && status)
                status = checker.check(*record);
        }
    });
    return status;
}

} // namespace chicane
