#include "core/model/validation.h"

namespace chicane {
namespace {

template <class Record>
Status checkAll(const Document& document, const auto& ids, RecordChecker& checker)
{
    Status status;
    for (const Id<Record> id : ids)
        status = status.and_then([&] { return checker.check(document[id]); });
    return status;
}

/// Finds what still names a removed node or road. Types are not removed while they are in use.
template <class Record>
Status checkUsersOf(const Document& document, Id<Record> removed, RecordChecker& checker)
{
    if constexpr (std::is_same_v<Record, Node>)
        return checkAll<Road>(document, document.armsOf(removed), checker);
    if constexpr (std::is_same_v<Record, Road>)
        return checkAll<Object>(document, document.objectsOn(removed), checker)
            .and_then([&] { return checkAll<ProfilePoint>(document, document.pointsOn(removed), checker); })
            .and_then([&] { return checkAll<Span>(document, document.spansOn(removed), checker); });
    return {};
}

} // namespace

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

void RecordChecker::checkValue(const char*, const Properties& properties)
{
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        if (const auto* number = std::get_if<double>(&value); m_status && number && !std::isfinite(*number))
            m_status = failure(Text::tr("the property %1 must be a finite number").arg(quoted(name)));
    }
}

void RecordChecker::checkWhole(const Span& span)
{
    const Extent& extent = span.extent;
    if (extent.route.isEmpty() || extent.start.road != extent.route.front().road ||
        extent.end.road != extent.route.back().road)
        m_status = failure(Text::tr("a span must start on the first road of its route and end on the last"));
}

void RecordChecker::checkWhole(const ObjectType& type)
{
    if (std::any_of(type.parts.begin(), type.parts.end(),
                    [&](const Part& part) { return m_document[part.type].isPrefab(); }))
        m_status = failure(Text::tr("the prefab %1 cannot have another prefab as a part").arg(quoted(type.name)));
}

Status checkChanges(const Document& before, const Document& after)
{
    RecordChecker checker(after);
    Status status = after.settings() == before.settings() ? Status() : checker.check(after.settings());
    bool anyRemoved = false;
    forEachTable([&]<class Record>(const char*, const Record&) {
        for (const Id<Record> id : after.all<Record>().changesSince(before.all<Record>())) {
            const Record* record = after.find(id);
            anyRemoved = anyRemoved || !record;
            if (status)
                status = record ? checker.check(*record) : checkUsersOf(after, id, checker);
        }
    });
    // A type that has become a prefab may be a part of another.
    if (!after.all<ObjectType>().changesSince(before.all<ObjectType>()).empty()) {
        for (const ObjectType& type : after.all<ObjectType>())
            status = status.and_then([&] { return checker.check(type); });
    }
    for (const Stage& stage : after.all<Stage>()) {
        if (status && anyRemoved)
            status = checker.check(stage);
    }
    return status;
}

} // namespace chicane
