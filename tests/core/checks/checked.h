#pragma once

#include "core/checks/finding_list.h"
#include "core/edit/profile.h"
#include "core/model/catalogue.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

inline Findings flattened(const FindingList& list, const QString& rule = {})
{
    Findings all;
    for (const auto& [group, members] : list.groups()) {
        for (const SharedFinding& finding : members) {
            if (!group.waived && (rule.isEmpty() || group.rule->id == rule))
                all.push_back(*finding);
        }
    }
    return all;
}

inline Findings foundIn(const Document& document, const QString& rule = {})
{
    return flattened(findingsIn(document), rule);
}

inline QString described(const Findings& findings)
{
    QString text;
    for (const Finding& finding : findings)
        text += finding.key() + u' ' + finding.message + u'\n';
    return text;
}

inline ObjectId addSolid(Document& document, const QString& type, double distance, double offset)
{
    const ObjectId id = addCone(document, distance, offset);
    const ObjectTypeId own = adopt(document, bundledObjectType(type));
    document.change(id, [&](Object& object) { object.type = own; });
    return id;
}

/// A straight stage of 400 m, with two boulders that close it at 200 m.
inline Document blockedStage()
{
    Document document = roadThrough({{0, 0}, {0, 400}});
    addSolid(document, "Boulder", 200, -2);
    addSolid(document, "Boulder", 200, 2);
    return document;
}

inline Document withThreshold(Document document, const QString& key, const PropertyValue& value)
{
    document.change(Settings::id, [&](Settings& settings) { settings.thresholds.insert(key, value); });
    return document;
}

} // namespace chicane
