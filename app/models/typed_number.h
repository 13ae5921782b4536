#pragma once

#include "core/base/result.h"

namespace chicane {

/// A number as typed into a field: with a decimal point or comma, and with or without the field's unit.
Result<double> typedNumber(const QString& text, const QString& unit);

} // namespace chicane
