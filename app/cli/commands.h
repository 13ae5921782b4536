#pragma once

#include "app/cli/command.h"
#include "core/formats/formats.h"
#include "core/formats/junit.h"

namespace chicane {

Command infoCommand();
Command convertCommand();
Command renderCommand();
Command checkCommand();
Command playtestCommand();
Command generateCommand();
Command mergeCommand();

/// What every command that reads a file takes, after its `own` options.
QList<QCommandLineOption> withInputOptions(QList<QCommandLineOption> own);
Result<ImportOptions> importOptions(Arguments& arguments);
/// Reads the first operand with those options, and notes what its reader has to say.
Result<Document> loadInput(Arguments& arguments);

/// Writes the file, and notes what it lacks.
Status saveOutput(Arguments& arguments, const Document& document, const Format& format, const QString& path);

/// The format that --format names, or else the one for the file's extension.
Result<const Format*> outputFormat(Arguments& arguments, const QString& path);
QCommandLineOption formatOption();

QCommandLineOption junitOption();
/// Writes the file that --junit names, if it names one. The suite is named after the first operand.
Status saveJUnit(const Arguments& arguments, const QString& command, const QList<JUnitCase>& cases);

} // namespace chicane
