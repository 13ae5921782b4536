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

/// Without the noise that a conversion or a sum leaves in the last places, which would go into the project's file.
double tidied(double number)
{
    constexpr int digits = 12;
    return QString::number(number, 'g', digits).toDouble();
}

/// The factor stays apart from the number, so that "1/2 mi" is half a mile.
struct Amount {
    double number = 0;
    std::optional<double> factor = {}; ///< If it has a unit.

    double value() const { return number * factor.value_or(1); }
};

Result<Amount> loneAmount(const QString& typed, const QString& unit)
{
    static const QRegularExpression clock(R"(^(\d{1,4}):([0-5]\d(?:[.,]\d+)?)$)");
    static const QRegularExpression numberAndUnit(R"(^(.*?\d[.,]?)\s*([^\d\s.,][^\d]*?(?:(?<=/s|/s\^)2)?)$)");
    if (const QRegularExpressionMatch time = clock.match(typed); time.hasMatch() && unit == u"s")
        return Amount{60 * time.captured(1).toDouble() + time.captured(2).replace(u',', u'.').toDouble(), 1};

    const QRegularExpressionMatch parts = numberAndUnit.match(typed);
    return NumberStyle(u'.').read(parts.hasMatch() ? parts.captured(1) : typed).and_then([&](double number) {
        return factorBetween(parts.captured(2), unit).map([&](double factor) {
            return Amount{number, parts.hasMatch() ? std::optional(factor) : std::nullopt};
        });
    });
}

/// The place of the last match that is outside all brackets, or -1.
qsizetype lastOperator(const QString& typed, const QRegularExpression& pattern)
{
    qsizetype last = -1;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(typed)) {
        const QStringView before = QStringView(typed).first(match.capturedStart());
        last = before.count(u'(') == before.count(u')') ? match.capturedStart() : last;
    }
    return last;
}

Result<Amount> combined(const Amount& left, QChar sign, const Amount& right)
{
    if (sign != u'*' && sign != u'/')
        return Amount{left.value() + (sign == u'+' ? right.value() : -right.value()),
                      left.factor || right.factor ? std::optional(1.0) : std::nullopt};
    if (left.factor && right.factor)
        return failure(Text::tr("Only one of the numbers that are multiplied or divided may have a unit"));
    return Amount{sign == u'*' ? left.number * right.number : left.number / right.number,
                  left.factor ? left.factor : right.factor};
}

Result<Amount> worked(const QString& text, const QString& unit)
{
    // Neither a sign, an exponent the dash in 5'-6" nor the stroke in "km/h".
    static const QRegularExpression adding(R"([^-+−*/(\s](?<!\d[eE])\s*\K(?:\+|(?<!['′])[-−]))");
    static const QRegularExpression multiplying(R"([*/](?!\p{L}))");
    const QString typed = text.trimmed();
    for (const QRegularExpression& operators : {adding, multiplying}) {
        const qsizetype at = lastOperator(typed, operators);
        // Of 1.5 + 10%, some would expect 1.6 and others 1.65.
        if (at >= 0 && typed.contains(u'%') && unit != u"%")
            return failure(Text::tr("A percentage can only be typed alone"));
        if (at >= 0)
            return worked(typed.first(at), unit).and_then([&](const Amount& left) {
                return worked(typed.sliced(at + 1), unit).and_then([&](const Amount& right) {
                    return combined(left, typed[at], right);
                });
            });
    }
    if (typed.startsWith(u'(') && typed.endsWith(u')'))
        return worked(typed.sliced(1).chopped(1), unit);
    return loneAmount(typed, unit);
}

} // namespace

Result<double> typedNumber(const QString& text, const QString& unit)
{
    constexpr qsizetype mostLetters = 200;
    const Error noNumber{Text::tr("%1 is not a number").arg(quoted(text))};
    if (text.size() > mostLetters)
        return failure(noNumber);
    return worked(text.simplified(), unit).and_then([&](const Amount& result) -> Result<double> {
        if (!std::isfinite(result.value()))
            return failure(noNumber);
        // A number that was typed alone keeps all its digits.
        return NumberStyle(u'.').read(text.simplified()).value_or(tidied(result.value()));
    });
}

} // namespace chicane
