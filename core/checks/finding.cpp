#include "core/checks/finding.h"

#include "core/checks/check_rule.h"

namespace chicane {

QString Finding::key() const
{
    QString key = rule->id;
    if (stage)
        key += u':' + stage.toString();
    for (const RecordId& culprit : culprits)
        key += u':' + std::visit([](auto id) { return id.toString(); }, culprit);
    return key;
}

QString nameOf(Finding::Severity severity)
{
    return severity == Finding::Severity::Error ? QStringLiteral("error") : QStringLiteral("warning");
}

} // namespace chicane
