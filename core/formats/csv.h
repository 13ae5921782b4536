#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace chicane {

struct CsvColumn {
    QString name;
    QStringList units; ///< The ways to write its unit, which may follow the name or any value.
    QStringList otherNames =
        {};                ///< In order of preference. In any name, an underscore stands for a space or nothing too.
    bool optional = false; ///< The table may lack it. Its values are then not numbers (NaN).
};

QStringList metreUnits();
QStringList degreeUnits();

struct CsvRow {
    qsizetype line = 0;
    std::vector<double> values; ///< In the order of the columns asked for.
};

/// Reads columns of numbers from a table as people and spreadsheets save it.
///
/// The header is found below any title, with its columns in any order and case and among others. Cells are parted by
/// commas, semicolons or tabs. Blank rows, a row of units and rows that begin with # are skipped. Errors name the line.
Result<std::vector<CsvRow>> readNumberTable(const QByteArray& bytes, const std::vector<CsvColumn>& columns);

/// Whether readNumberTable() would find a header. It reads only the start of the file.
bool hasColumns(const QByteArray& bytes, const std::vector<CsvColumn>& columns);

} // namespace chicane
