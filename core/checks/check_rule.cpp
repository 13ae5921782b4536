#include "core/checks/check_rule.h"

#include "core/base/text.h"

namespace chicane {

double Threshold::in(const Settings& settings) const
{
    if (settings.thresholds.isEmpty())
        return usual;
    const PropertyValue value = settings.thresholds.value(QLatin1String(key), usual);
    const double* number = std::get_if<double>(&value);
    return number && range.contains(*number) ? *number : usual;
}

QStringList thresholdComplaints(const Settings& settings)
{
    QStringList complaints;
    Properties unknown = settings.thresholds;
    for (const CheckRule& rule : checkRules()) {
        for (const Threshold& threshold : rule.thresholds) {
            const QString key = QLatin1String(threshold.key);
            if (unknown.contains(key) && unknown.take(key) != PropertyValue(threshold.in(settings)))
                complaints.append(Text::tr("the threshold %1 must be a number from %2 to %3, so %4 is used")
                                      .arg(quoted(key), exactNumber(threshold.range.min),
                                           exactNumber(threshold.range.max), exactNumber(threshold.usual)));
        }
    }
    for (const QString& key : unknown.keys())
        complaints.append(Text::tr("no rule has a threshold named %1").arg(quoted(key)));
    return complaints;
}

} // namespace chicane
