#include "app/cli/command.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <cmath>
#include <cstdio>

namespace chicane {
namespace {

/// Returns the exit status.
Result<int> parseAndRun(const QString& program, const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Text::tr("Shows this help.")});
    const QString usage = program + u' ' + command.operands.join(u' ');
    if (!parser.parse(arguments))
        return failure(Text::tr("%1 See \"%2 --help\"").arg(parser.errorText(), program));
    if (parser.isSet("help")) {
        const QString options = parser.helpText().section(u'\n', 1);
        const QString help = Text::tr("Usage: %1 [options]\n%2\n%3").arg(usage, command.summary, options);
        return print(help.toUtf8()).map([] { return exitFine; });
    }
    const qsizetype leftOut = command.operands.size() - parser.positionalArguments().size();
    if (leftOut < 0 || leftOut > command.operands.filter("[").size())
        return failure(Text::tr("usage: %1 [options]").arg(usage));
    Arguments parsed(parser);
    return command.run(parsed).map([&] {
        parsed.printNotes();
        return parsed.foundErrors() ? exitFoundErrors : exitFine;
    });
}

} // namespace

void Arguments::reject(const QString& option, const QString& wanted)
{
    if (m_status)
        m_status = failure(Text::tr("--%1 is %2, but must be %3").arg(option, quoted(text(option)), wanted));
}

double Arguments::number(const QString& option, Range range, double absent)
{
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    if (valid && range.contains(value))
        return value;
    if (has(option))
        reject(option,
               Text::tr("a number from %1 to %2").arg(roundedNumber(range.min, 3), roundedNumber(range.max, 3)));
    return absent;
}

double Arguments::wholeNumber(const QString& option, Range range, double absent)
{
    const double value = number(option, range, absent);
    if (value != std::floor(value))
        reject(option, Text::tr("a whole number"));
    return value;
}

QSize Arguments::size(const QString& option, QSize absent)
{
    constexpr Range sides{1, 16384};
    const QRegularExpressionMatch match = QRegularExpression("^([0-9]+)[xX]([0-9]+)$").match(text(option));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (sides.contains(size.width()) && sides.contains(size.height()))
        return size;
    if (has(option))
        reject(option, Text::tr("a size such as 900x600, up to %1 a side").arg(sides.max));
    return absent;
}

qsizetype Arguments::choice(const QString& option, const QStringList& choices)
{
    const qsizetype index = choices.indexOf(text(option));
    if (index < 0 && has(option))
        reject(option, Text::tr("one of %1").arg(choices.join(", ")));
    return std::max<qsizetype>(index, 0);
}

QStringList Arguments::paths(const QString& option)
{
    QStringList absolute;
    for (const QString& given : m_parser.values(option)) {
        if (m_status && !QFileInfo::exists(given))
            m_status = failure(aboutFile(given, {Text::tr("no such file or folder, for --%1").arg(option)}));
        absolute.append(QFileInfo(given).absoluteFilePath());
    }
    return absolute;
}

QString Arguments::path(const QString& option)
{
    const QStringList given = paths(option);
    if (given.size() > 1)
        reject(option, Text::tr("given only once"));
    return given.value(0);
}

void Arguments::note(const QString& path, const QStringList& lines)
{
    for (const QString& line : lines)
        m_notes.append(aboutFile(path, {line}).message);
}

void Arguments::printNotes() const
{
    for (const QString& line : m_notes)
        printProblem(line);
}

StageId Arguments::stage(const Document& document)
{
    QStringList names;
    for (const Stage& stage : document.all<Stage>()) {
        if (!has("stage") || stage.name == text("stage"))
            return stage.id;
        names.append(quoted(stage.name));
    }
    if (has("stage"))
        reject("stage", Text::tr("the name of a stage (%1)").arg(names.join(", ")));
    return {};
}

int runCommand(const QString& program, const std::vector<Command>& commands, const QStringList& arguments)
{
    const auto command =
        std::find_if(commands.begin(), commands.end(), [&](const Command& c) { return c.name == arguments.value(0); });
    if (command != commands.end())
        return runCommand(program + u' ' + command->name, *command, arguments);
    printProblem(Text::tr("no such command: %1. See \"%2 --help\"").arg(quoted(arguments.value(0)), program));
    return exitBadInput;
}

int runCommand(const QString& program, const Command& command, const QStringList& arguments)
{
    const Result<int> status = parseAndRun(program, command, arguments);
    if (status)
        return *status;
    printProblem(status.error().message);
    return exitBadInput;
}

QString listOf(const std::vector<Command>& commands)
{
    const auto usageOf = [](const Command& command) {
        return QString(command.name + u' ' + command.operands.join(u' '));
    };
    qsizetype widest = 0;
    for (const Command& command : commands)
        widest = std::max(widest, usageOf(command).size());
    QString text;
    for (const Command& command : commands)
        text += "  " + usageOf(command).leftJustified(widest + 2) + command.summary + u'\n';
    return text;
}

Status print(const QByteArray& text)
{
    if (std::fwrite(text.constData(), 1, size_t(text.size()), stdout) == size_t(text.size()) &&
        std::fflush(stdout) == 0)
        return {};
    return failure(Text::tr("the output cannot be written"));
}

void printProblem(const QString& message)
{
    QString line = QCoreApplication::applicationName().toLower() + ": " + message;
    line.replace(QRegularExpression("[[:cntrl:]]"), " ");
    std::fprintf(stderr, "%s\n", line.toUtf8().constData());
}

void useNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Commands report their own problems, in one line; Qt would add remarks about the desktop that they do not use.
    QLoggingCategory::setFilterRules("*.warning=false");
}

} // namespace chicane
