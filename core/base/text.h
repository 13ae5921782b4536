#pragma once

#include <QCoreApplication>
#include <QString>

namespace chicane {

/// The translation context for code that is not a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(chicane::Text)
};

/// The shortest decimal that reads back as the same number, in any locale.
QString exactNumber(double value);

/// `value` with at most `decimals` places, without trailing zeros or a negative zero.
QString roundedNumber(double value, int decimals);

/// Someone's text, quoted for a message: on one line and cut to a readable length.
QString quoted(QStringView text);

} // namespace chicane
