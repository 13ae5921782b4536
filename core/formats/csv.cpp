#include "core/formats/csv.h"

#include "core/base/files.h"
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
                // No spreadsheet has more columns. What lies past them stays in the last cell.
                constexpr qsizetype mostCells = 16'384;
                cells.resize(std::min(cells.size() + 1, mostCells + 1));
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
    std::vector<qsizetype> positions; ///< -1 for a column that it lacks.
    QString repeated;                 ///< A name that it has twice.
};

/// For each column, a pattern for each of its names.
using NamePatterns = std::vector<QList<QRegularExpression>>;

NamePatterns namePatternsOf(const std::vector<CsvColumn>& columns)
{
    NamePatterns patterns;
    for (const CsvColumn& column : columns) {
        QList<QRegularExpression>& own = patterns.emplace_back();
        for (QString name : QStringList(column.name) + column.otherNames)
            own.emplaceBack(
                QStringLiteral("^(?:#\\s*)?%1(?:%2)?$").arg(name.replace(u'_', u"[\\s_]*"_qs), unitPattern(column)),
                QRegularExpression::CaseInsensitiveOption);
    }
    return patterns;
}

/// The row as a header, if it has all the columns that are needed.
std::optional<Header> headerIn(const CsvScanner& after, const QStringList& cells, const std::vector<CsvColumn>& columns,
                               const NamePatterns& patterns)
{
    Header header{after, cells, {}, {}};
    for (size_t column = 0; column < columns.size(); ++column) {
        const auto name = std::find_if(patterns[column].begin(), patterns[column].end(),
                                       [&](const QRegularExpression& pattern) { return cells.indexOf(pattern) >= 0; });
        const bool found = name != patterns[column].end();
        if (!found && !columns[column].optional)
            return {};
        header.positions.push_back(found ? cells.indexOf(*name) : -1);
        if (found && header.positions.back() != cells.lastIndexOf(*name))
            header.repeated = cells[header.positions.back()];
    }
    return header;
}

std::optional<Header> findHeader(QStringView text, const std::vector<CsvColumn>& columns)
{
    const NamePatterns patterns = namePatternsOf(columns);
    for (const QChar separator : {u',', u';', u'\t'}) {
        CsvScanner scanner(text, separator);
        while (!scanner.atEnd() && scanner.line() <= mostTitleRows) {
            const QStringList cells = scanner.nextRow();
            if (std::optional<Header> header = headerIn(scanner, cells, columns, patterns))
                return header;
        }
    }
    return {};
}

Result<Header> soundHeaderOf(QStringView text, const std::vector<CsvColumn>& columns)
{
    const std::optional<Header> header = findHeader(text, columns);
    QStringList needed;
    for (const CsvColumn& column : columns) {
        if (!column.optional)
            needed.append(column.name);
    }
    if (!header)
        return failure(Text::tr("no header row with the columns %1 was found").arg(needed.join(u',')));
    if (!header->repeated.isEmpty())
        return failure(
            onLine(header->rest.line(), Text::tr("there are two columns named %1").arg(quoted(header->repeated))));
    return *header;
}

QString withoutUnit(QString cell, const QRegularExpression& unit)
{
    return cell.isEmpty() || cell.back().isDigit() ? cell : cell.remove(unit);
}

/// Data loggers write a row of units under the header. A dash, or nothing, stands for none.
bool namesUnits(const QStringList& cells, const Header& header, const std::vector<CsvColumn>& columns)
{
    bool any = false;
    for (size_t i = 0; i < columns.size(); ++i) {
        const QString cell = cells.value(header.positions[i]);
        const bool isUnit = cell.contains(QRegularExpression(
            QRegularExpression::anchoredPattern(unitPattern(columns[i])), QRegularExpression::CaseInsensitiveOption));
        if (!isUnit && !cell.isEmpty() && cell != u"-")
            return false;
        any = any || isUnit;
    }
    return any;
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
        if (cells.isEmpty() || cells == header.cells || cells.front().contains(comment) ||
            (rows.empty() && namesUnits(cells, header, columns)))
            continue;
        if (cells.size() > header.cells.size())
            return refuse(Text::tr("there are %1 values, but the header has %2 columns")
                              .arg(cells.size())
                              .arg(header.cells.size()));
        if (rows.size() == mostRows)
            return refuse(Text::tr("there are more than %1 rows").arg(mostRows));
        WrittenRow& row = rows.emplace_back(WrittenRow{scanner.line(), {}});
        for (size_t i = 0; i < columns.size(); ++i) {
            row.cells.append(withoutUnit(cells.value(header.positions[i]), units[qsizetype(i)]));
            if (row.cells.back().isEmpty() && header.positions[i] >= 0)
                return refuse(Text::tr("%1 has no value").arg(quoted(columns[i].name)));
        }
    }
    return rows;
}

} // namespace

QStringList metreUnits()
{
    return {"m", "metres", "meters"};
}

QStringList degreeUnits()
{
    // A degree sign from a Windows code page is not UTF-8.
    return {"deg", "degrees", QString(QChar(0xb0)), QString(QChar::ReplacementCharacter)};
}

bool hasColumns(const QByteArray& bytes, const std::vector<CsvColumn>& columns)
{
    constexpr qsizetype lookedAt = 1 << 18;
    return findHeader(QTextStream(bytes.left(lookedAt)).readAll(), columns).has_value();
}

Result<std::vector<CsvRow>> readNumberTable(const QByteArray& bytes, const std::vector<CsvColumn>& columns)
{
    const QString text = QTextStream(bytes).readAll();
    const Result<Header> header = soundHeaderOf(text, columns);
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
            const Result<double> number = header->positions[i] < 0 ? qQNaN() : style.read(row.cells[qsizetype(i)]);
            if (!number)
                return failure(onLine(row.line, QStringLiteral("%1: %2").arg(columns[i].name, number.error().message)));
            rows.back().values.push_back(*number);
        }
    }
    return rows;
}

} // namespace chicane
