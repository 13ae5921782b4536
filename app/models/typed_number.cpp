#include "app/models/typed_number.h"

#include "core/base/text.h"
#include "core/formats/written_numbers.h"

#include <QRegularExpression>

#include <numbers>

namespace chicane {
namespace {

struct Unit {
    QStringList spellings; ///< The first is the one that messages name.
    double size = 1;
};

/// Units that convert into each other.
using Measure = QList<Unit>;

const QList<Measure>& measures()
{
    constexpr double foot = 0.3048;
    constexpr double mile = 5280 * foot;
    constexpr double hour = 3600;
    static const QList<Measure> all{
        {{{"m", "metre", "metres", "meter", "meters"}, 1},
         {{"km"}, 1000},
         {{"cm"}, 0.01},
         {{"mm"}, 0.001},
         {{"ft", "foot", "feet", "'", "′"}, foot},
         {{"in", "inch", "inches", "\"", "″"}, foot / 12},
         {{"yd", "yard", "yards"}, 3 * foot},
         {{"mi", "mile", "miles"}, mile}},
        {{{"km/h", "kmh", "kph"}, 1000 / hour}, {{"mph", "mi/h"}, mile / hour}, {{"m/s"}, 1}, {{"ft/s"}, foot}},
        {{{"m/s²", "m/s2", "m/s^2"}, 1}, {{"g"}, 9.80665}},
        {{{"°", "º", "deg", "degree", "degrees"}, 1}, {{"rad"}, 180 / std::numbers::pi}},
        {{{"s", "sec", "second", "seconds"}, 1}, {{"ms"}, 0.001}, {{"min"}, 60}, {{"h"}, hour}},
        {{{"px", "pixel", "pixels"}, 1}},
        {{{"×", "x", ""}, 1}, {{"%"}, 0.01}}};
    return all;
}

const Unit* unitIn(const Measure& measure, const QString& spelling)
{
    const auto unit = std::find_if(measure.begin(), measure.end(), [&](const Unit& candidate) {
        return candidate.spellings.contains(spelling, Qt::CaseInsensitive);
    });
    return unit == measure.end() ? nullptr : &*unit;
}

/// How many of the field's unit make one of the typed one.
Result<double> factorBetween(const QString& typed, const QString& ofField)
{
    if (typed.isEmpty() || typed == ofField)
        return 1;
    const auto known = std::find_if(measures().begin(), measures().end(),
                                    [&](const Measure& measure) { return unitIn(measure, ofField) != nullptr; });
    const Measure measure = known == measures().end() ? Measure{{{ofField}}} : *known;
    if (const Unit* unit = unitIn(measure, typed))
        return unit->size / unitIn(measure, ofField)->size;
    QStringList names;
    for (const Unit& unit : measure)
        names.append(unit.spellings.front());
    return failure(Text::tr("%1 is not a unit that fits here; use one of: %2").arg(quoted(typed), names.join(", ")));
}

/// Without the noise that a conversion leaves in the last places, which would go into the project's file.
double tidied(double number)
{
    constexpr int digits = 12;
    return QString::number(number, 'g', digits).toDouble();
}

} // namespace

Result<double> typedNumber(const QString& text, const QString& unit)
{
    static const QRegularExpression clock(R"(^(\d{1,4}):([0-5]\d(?:[.,]\d+)?)$)");
    static const QRegularExpression numberAndUnit(R"(^(.*?\d[.,]?)\s*([^\d\s.,][^\d]*?(?:(?<=/s|/s\^)2)?)$)");
    const QString typed = text.simplified();
    if (const QRegularExpressionMatch time = clock.match(typed); time.hasMatch() && unit == u"s")
        return 60 * time.captured(1).toDouble() + time.captured(2).replace(u',', u'.').toDouble();

    const QRegularExpressionMatch parts = numberAndUnit.match(typed);
    return NumberStyle(u'.').read(parts.hasMatch() ? parts.captured(1) : typed).and_then([&](double number) {
        return factorBetween(parts.captured(2), unit).map([&](double factor) {
            return factor == 1 ? number : tidied(number * factor);
        });
    });
}

} // namespace chicane
