#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace chicane {

QString exactNumber(double value)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

QString roundedNumber(double value, int decimals)
{
    QString text = QString::number(value, 'f', decimals);
    if (decimals > 0 && std::isfinite(value)) {
        while (text.endsWith(u'0'))
            text.chop(1);
        if (text.endsWith(u'.'))
            text.chop(1);
    }
    return text == u"-0" ? QStringLiteral("0") : text;
}

QString quoted(QStringView text)
{
    constexpr qsizetype longest = 48;
    QString shown = text.left(longest).toString();
    for (QChar& letter : shown) {
        if (!letter.isPrint() && !letter.isSurrogate())
            letter = u' ';
    }
    return u'"' + shown + (text.size() > longest ? QStringLiteral("...\"") : QStringLiteral("\""));
}

} // namespace chicane
