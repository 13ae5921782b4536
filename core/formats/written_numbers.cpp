#include "core/formats/written_numbers.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace chicane {
namespace {

std::optional<double> readWithMark(QString text, QChar mark)
{
    const auto pattern = [](const char* decimal, const char* group) {
        return QRegularExpression(QRegularExpression::anchoredPattern(
            QStringLiteral(
                R"([-+]?(?:[0-9]*|[1-9][0-9]{0,2}(?:[%2'\x{2019} \x{a0}\x{202f}][0-9]{3})+)(?:[%1][0-9]*)?(?:[eE][-+]?[0-9]+)?)")
                .arg(decimal, group)));
    };
    static const QRegularExpression withPoint = pattern(".", ",");
    static const QRegularExpression withComma = pattern(",", ".");

    text.replace(QChar(0x2212), u'-');
    if (!(mark == u'.' ? withPoint : withComma).match(text).hasMatch())
        return {};
    text.removeIf([&](QChar letter) { return letter != mark && !letter.isLetterOrNumber() && letter != u'-'; });
    bool valid = false;
    const double number = text.replace(mark, u'.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Most numbers are digits around one point, and can be nothing else unless just three follow it.
bool isPlainDecimal(QStringView text)
{
    const qsizetype point = text.indexOf(u'.');
    const auto allDigits = [](QStringView part) {
        return !part.isEmpty() && std::all_of(part.begin(), part.end(), [](QChar c) { return c >= u'0' && c <= u'9'; });
    };
    return point > 0 && point < 20 && text.size() - point != 4 && allDigits(text.sliced(point + 1)) &&
           allDigits(text.first(point).sliced(text.front() == u'-' ? 1 : 0));
}

} // namespace

void NumberStyle::learnFrom(const QString& text)
{
    if (!text.contains(u'.') && !text.contains(u','))
        return;
    if (isPlainDecimal(text)) {
        m_seenPoint = true;
        return;
    }
    const bool point = readWithMark(text, u'.').has_value();
    const bool comma = readWithMark(text, u',').has_value();
    m_seenPoint = m_seenPoint || (point && !comma);
    m_seenComma = m_seenComma || (comma && !point);
}

Result<double> NumberStyle::read(const QString& text) const
{
    if (isPlainDecimal(text))
        return text.toDouble();
    const std::optional<double> point = readWithMark(text, u'.');
    const std::optional<double> comma = readWithMark(text, u',');
    if (!point && !comma)
        return failure(Text::tr("%1 is not a number").arg(quoted(text)));
    if (!point || !comma || *point == *comma)
        return point ? *point : *comma;
    if (m_seenPoint != m_seenComma)
        return m_seenPoint ? *point : *comma;
    if (!m_seenPoint && text.contains(m_usualMark))
        return m_usualMark == u'.' ? *point : *comma;
    return failure(
        Text::tr("%1 could be %2 or %3; write it without a mark between the thousands, or with one more decimal")
            .arg(quoted(text), exactNumber(*point), exactNumber(*comma)));
}

} // namespace chicane
