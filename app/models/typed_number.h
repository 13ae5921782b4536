#pragma once

#include "core/base/result.h"

namespace chicane {

/// A number as typed into a field that is in `unit`: with a decimal point or comma, and with or without any unit of
/// the same kind, from which it is converted. A time may also be minutes and seconds, as in "1:30". Such
/// numbers may be joined by + - * / and brackets.
Result<double> typedNumber(const QString& text, const QString& unit);

} // namespace chicane
