#include "core/formats/csv.h"

#include "core/base/text.h"
#include "core/formats/written_numbers.h"

#include <QRegularExpression>
#include <QTextStream>

namespace chicane {
namespace {

constexpr qsizetype mostTitleRows = 100;
constexpr size_t mostRows = 1'000'000;

/// Splits text into rows of trimmed cells, with quoting as in RFC 4180.
class CsvScanner {
public:
    CsvScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    bool quoteLeftOpen() const { return m_quoted; }
    qsizetype line() const { return m_rowLine; }
    QChar separator() const { return m_separator; }

    QStringList nextRow()
    {
        m_rowLine = m_line;
        QStringList cells{QString()};
        while (!atEnd()) {
            const QChar letter = m_text[m_at++];
            const bool newLine = letter == u'\n' || (letter == u'\r' && !skip(u'\n'));
            if (newLine || letter == u'\r') {
                ++m_line;
                if (!m_quoted)
                    break;
            } else if (letter == u'"' && (m_quoted ? !skip(u'"') : QStringView(cells.back()).trimmed().isEmpty())) {
                m_quoted = !m_quoted;
            } else if (letter == m_separator && !m_quoted) {
                cells.emplaceBack();
            } else {
                cells.back() += letter;
            }
        }
        for (QString& cell : cells)
            cell = cell.trimmed();
        while (!cells.isEmpty() && cells.back().isEmpty())
            cells.removeLast();
        return cells;
    }

private:
    bool skip(QChar letter)
    {
        const bool found = !atEnd() && m_text[m_at] == letter;
        m_at += found ? 1 : 0;
        return found;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_line = 1;
    qsizetype m_rowLine = 1;
    bool m_quoted = false;
};

QString unitPattern(const CsvColumn& column)
{
    QStringList units;
    for (const QString& unit : column.units)
        units.append(QRegularExpression::escape(unit));
    return QStringLiteral(R"([\s_]*[(\[]?(?:%1)[)\]]?)").arg(units.join(u'|'));
}

struct Header {
    CsvScanner rest;
    QStringList cells;
    std::vector<qsizetype> positions;
};

Error onLine(qsizetype line, const QString& cause)
{
    return {Text::tr("line %1: %2").arg(line).arg(cause)};
}

Result<Header> findHeader(QStringView text, const std::vector<CsvColumn>& columns)
{
    QStringList names;
    QList<QRegularExpression> patterns;
    for (const CsvColumn& column : columns) {
        names.append(column.name);
        patterns.emplaceBack(QStringLiteral("^(?:#\\s*)?%1(?:%2)?$").arg(column.name, unitPattern(column)),
                             QRegularExpression::CaseInsensitiveOption);
    }
    for (const QChar separator : {u',', u';', u'\t'}) {
        CsvScanner scanner(text, separator);
        while (!scanner.atEnd() && scanner.line() <= mostTitleRows) {
            const QStringList cells = scanner.nextRow();
            Header header{scanner, cells, {}};
            for (const QRegularExpression& pattern : patterns) {
                const qsizetype position = cells.indexOf(pattern);
                if (position != cells.lastIndexOf(pattern))
                    return failure(onLine(scanner.line(),
                                          Text::tr("there are two columns named %1").arg(quoted(cells[position]))));
                header.positions.push_back(position);
            }
            if (std::find(header.positions.begin(), header.positions.end(), -1) == header.positions.end())
                return header;
        }
    }
    return failure(Text::tr("no header row with the columns %1 was found").arg(names.join(u',')));
}

struct WrittenRow {
    qsizetype line;
    QStringList cells;
};

Result<std::vector<WrittenRow>> readRows(Header header, const std::vector<CsvColumn>& columns)
{
    QList<QRegularExpression> units;
    for (const CsvColumn& column : columns)
        units.emplaceBack(QStringLiteral("(?<=\\d)%1$").arg(unitPattern(column)),
                          QRegularExpression::CaseInsensitiveOption);

    std::vector<WrittenRow> rows;
    for (CsvScanner& scanner = header.rest; !scanner.atEnd();) {
        const QStringList cells = scanner.nextRow();
        const auto refuse = [&](const QString& cause) { return failure(onLine(scanner.line(), cause)); };
        if (scanner.quoteLeftOpen())
            return refuse(Text::tr("a quote is never closed; the file may be cut off"));
        // A spreadsheet's error values, such as #REF!, are not comments.
        static const QRegularExpression comment(QStringLiteral("^#(?![A-Z/0]+[!?]$|N/A$|#+$)"));
        if (cells.isEmpty() || cells == header.cells || cells.front().contains(comment))
            continue;
        if (cells.size() > header.cells.size())
            return refuse(Text::tr("there are %1 values, but the header has %2 columns")
                              .arg(cells.size())
                              .arg(header.cells.size()));
        if (rows.size() == mostRows)
            return refuse(Text::tr("there are more than %1 rows").arg(mostRows));
        WrittenRow& row = rows.emplace_back(WrittenRow{scanner.line(), {}});
        for (size_t i = 0; i < columns.size(); ++i) {
            row.cells.append(cells.value(header.positions[i]).remove(units[qsizetype(i)]));
            if (row.cells.back().isEmpty())
                return refuse(Text::tr("%1 has no value").arg(quoted(columns[i].name)));
        }
    }
    return rows;
}

} // namespace

Result<std::vector<CsvRow>> readNumberTable(const QByteArray& bytes, const std::vector<CsvColumn>& columns)
{
    const QString text = QTextStream(bytes).readAll();
    const Result<Header> header = findHeader(text, columns);
    const auto written = header.and_then([&](const Header& found) { return readRows(found, columns); });
    if (!written)
        return failure(written.error());

    NumberStyle style(header->rest.separator() == u';' ? u',' : u'.');
    for (const WrittenRow& row : *written) {
        for (const QString& cell : row.cells)
            style.learnFrom(cell);
    }
    std::vector<CsvRow> rows;
    for (const WrittenRow& row : *written) {
        rows.push_back({row.line, {}});
        for (size_t i = 0; i < columns.size(); ++i) {
            const Result<double> number = style.read(row.cells[qsizetype(i)]);
            if (!number)
                return failure(onLine(row.line, QStringLiteral("%1: %2").arg(columns[i].name, number.error().message)));
            rows.back().values.push_back(*number);
        }
    }
    return rows;
}

} // namespace chicane
