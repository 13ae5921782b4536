#include "app/exchange/game_command.h"

#include "core/base/text.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace chicane {
namespace {

/// The stage's first export, or else the project's.
QString exportFor(const Settings& settings, const QString& stage)
{
    for (const RememberedExport& remembered : settings.exports) {
        if (remembered.stage == stage)
            return remembered.file.path;
    }
    return settings.exports.value(0).file.path;
}

/// In one pass, so that a value is never taken for a placeholder.
Result<QString> filledIn(const QString& word, const QHash<QString, QString>& values)
{
    static const QRegularExpression placeholder(R"(\{(project|export|stage)\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(word)) {
        const QString value = values.value(match.captured(1));
        if (value.isEmpty())
            return failure(
                Text::tr("The command uses %1, and there is none yet. Save or export first.").arg(match.captured()));
        filled += word.sliced(copied, match.capturedStart() - copied) + value;
        copied = match.capturedEnd();
    }
    return filled + word.sliced(copied);
}

} // namespace

QStringList GameCommand::described() const
{
    QStringList lines{Text::tr("Program: %1").arg(program)};
    for (const QString& argument : arguments)
        lines.append(Text::tr("Argument: %1").arg(argument));
    lines.append(Text::tr("Folder: %1").arg(QDir::toNativeSeparators(folder)));
    return lines;
}

Status GameCommand::start() const
{
    if (QProcess::startDetached(program, arguments, folder))
        return {};
    return failure(Text::tr("%1 was not found, or is not a program.").arg(program));
}

Result<GameCommand> gameCommandOf(const Document& document, StageId stage, const QString& projectPath)
{
    const Stage* shown = document.find(stage);
    const QString name = shown ? shown->name : QString();
    const QHash<QString, QString> values{{"project", QDir::toNativeSeparators(projectPath)},
                                         {"export", QDir::toNativeSeparators(exportFor(document.settings(), name))},
                                         {"stage", name}};
    GameCommand command;
    for (const QString& word : QProcess::splitCommand(document.settings().gameCommand)) {
        const Result<QString> filled = filledIn(word, values);
        if (!filled)
            return failure(filled.error());
        command.arguments.append(*filled);
    }
    if (command.arguments.isEmpty())
        return failure(Text::tr("The command names no program."));

    const QDir folder = projectPath.isEmpty() ? QDir::current() : QFileInfo(projectPath).absoluteDir();
    command.folder = folder.absolutePath();
    command.program = QDir::fromNativeSeparators(command.arguments.takeFirst());
    if (command.program.contains(u'/'))
        command.program = QDir::cleanPath(folder.absoluteFilePath(command.program));
    return command;
}

} // namespace chicane
