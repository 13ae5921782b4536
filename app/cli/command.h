#pragma once

#include "core/base/range.h"
#include "core/base/result.h"
#include "core/model/document.h"

#include <QCommandLineParser>
#include <QSize>

#include <functional>

namespace chicane {

constexpr int exitFine = 0;
constexpr int exitFoundErrors = 1;
constexpr int exitBadInput = 2;

/// A command's parsed arguments. A getter that meets a bad value returns its default, and status() then says so.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QString operand(qsizetype index) const { return m_parser.positionalArguments().at(index); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    qsizetype operandCount() const { return m_parser.positionalArguments().size(); }

    /// Absolute paths, which must exist. The option of the second may be repeated.
    QString path(const QString& option);
    QStringList paths(const QString& option);

    double number(const QString& option, Range range, double absent);
    double wholeNumber(const QString& option, Range range, double absent);
    QSize size(const QString& option, QSize absent);
    /// The index of the value among `choices`; the first is the default.
    qsizetype choice(const QString& option, const QStringList& choices);

    /// The stage that --stage names, or the first, or none in a project that has none.
    StageId stage(const Document& document);

    const Status& status() const { return m_status; }

    /// Remarks for stderr. They are printed only if the command works, so that a failure stays one line.
    void note(const QString& path, const QStringList& lines);
    void printNotes() const;

    /// The command has done its work, and what it found makes the exit status 1.
    void setFoundErrors(bool found) { m_foundErrors = found; }
    bool foundErrors() const { return m_foundErrors; }

private:
    void reject(const QString& option, const QString& wanted);

    const QCommandLineParser& m_parser;
    Status m_status;
    QStringList m_notes;
    bool m_foundErrors = false;
};

struct Command {
    QString name;
    QString summary;
    QStringList operands; ///< One in square brackets may be left out.
    QList<QCommandLineOption> options;
    std::function<Status(Arguments&)> run;
};

/// Runs the command that the first argument names, and returns the exit status. Errors are one line on stderr.
int runCommand(const QString& program, const std::vector<Command>& commands, const QStringList& arguments);

/// The same for one command. The first argument is its name, or the program's.
int runCommand(const QString& program, const Command& command, const QStringList& arguments);

QString listOf(const std::vector<Command>& commands);

Status print(const QByteArray& text);
void printProblem(const QString& message);

/// Call before making the application object, so that a command needs no display.
void useNoDisplay();

} // namespace chicane
