#pragma once

#include "core/base/result.h"

namespace chicane {

/// Reads numbers with a decimal point or a decimal comma, and with or without marks between the thousands.
///
/// "1.250" could be either. It is read as the numbers around it are written, or failing that with the usual decimal
/// mark; where that is the other mark, it is refused as ambiguous.
class NumberStyle {
public:
    explicit NumberStyle(QChar usualDecimalMark) : m_usualMark(usualDecimalMark) {}

    void learnFrom(const QString& text);
    Result<double> read(const QString& text) const;

private:
    QChar m_usualMark;
    bool m_seenPoint = false;
    bool m_seenComma = false;
};

} // namespace chicane
