#include "app/models/typed_number.h"

#include "core/formats/written_numbers.h"

namespace chicane {

Result<double> typedNumber(const QString& text, const QString& unit)
{
    QString digits = text.trimmed();
    if (digits.endsWith(unit))
        digits.chop(unit.size());
    return NumberStyle(u'.').read(digits.trimmed());
}

} // namespace chicane
