#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/shell/shell.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "app/workspace/language.h"
#include "core/base/text.h"
#include "core/formats/formats.h"

#include <QApplication>

namespace chicane {
namespace {

std::vector<Command> allCommands()
{
    return {infoCommand(),     convertCommand(),  renderCommand(), checkCommand(),
            playtestCommand(), generateCommand(), mergeCommand()};
}

bool namesCommand(const QString& word)
{
    const std::vector<Command> commands = allCommands();
    return std::any_of(commands.begin(), commands.end(), [&](const Command& command) { return command.name == word; });
}

void installLanguageAskedFor(const QString& otherwise)
{
    installLanguage(qEnvironmentVariable("CHICANE_LANGUAGE", otherwise));
}

int runWithoutWindow(int argc, char** argv)
{
    useNoDisplay();
    const QGuiApplication application(argc, argv);
    setUpApplication();
    // Scripts read what commands print, so that does not follow the window's language.
    installLanguageAskedFor(english);
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    if (arguments.front() == u"--version")
        return print("chicane " + QCoreApplication::applicationVersion().toUtf8() + '\n') ? exitFine : exitBadInput;
    if (arguments.front() != u"--help" && arguments.front() != u"-h")
        return runCommand("chicane", allCommands(), arguments);
    const QString help = Text::tr("Usage: chicane [FILE]           Opens the editor; with no file, on a sample.\n"
                                  "                                It takes the same options for reading as convert.\n"
                                  "       chicane COMMAND --help   Lists a command's options.\n\nCommands:\n");
    return print(QString(help + listOf(allCommands())).toUtf8()) ? exitFine : exitBadInput;
}

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY") ||
           qEnvironmentVariableIsSet("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Large files are read behind a progress box, and real roads are fitted in the import dialog.
bool opensOnceTheWindowIsUp(const QString& path)
{
    constexpr qint64 leastLargeBytes = 4 << 20;
    if (QFileInfo(path).size() >= leastLargeBytes)
        return true;
    const Result<SourceFile> file = openSource(path);
    return file && file->format->fitting != Fitting::None;
}

Status edit(Arguments& arguments, bool display)
{
    Workspace workspace;
    ProjectFiles& files = *workspace.files();
    Status opened = importOptions(arguments).and_then([&](const ImportOptions& options) -> Status {
        if (arguments.operandCount() == 0)
            return files.loadSample("coast", options);
        const QString path = arguments.operand(0);
        if (!display || !opensOnceTheWindowIsUp(path))
            return files.load(path, options);
        QTimer::singleShot(0, &files, [&files, path, options] { files.open(path, options); });
        return {};
    });
    if (!opened)
        return opened;
    if (!display)
        return failure(
            Text::tr("there is no display to open the editor on. See \"chicane --help\" for commands that need none"));
    const MainWindow window(workspace);
    if (!window.window())
        return failure(Text::tr("the window cannot be opened"));
    workspace.shell()->welcome()->setShowing(arguments.operandCount() == 0 && Welcome::atStart());
    files.recoveryOffer()->showIfAny();
    QApplication::exec();
    return {};
}

int runEditor(int argc, char** argv)
{
    const bool display = hasDisplay();
    if (!display)
        useNoDisplay();
    const QApplication application(argc, argv);
    setUpApplication();
    installLanguageAskedFor(chosenLanguage());
    return runCommand(
        "chicane",
        Command{
            {}, {}, {"[FILE]"}, withInputOptions({}), [&](Arguments& arguments) { return edit(arguments, display); }},
        QCoreApplication::arguments());
}

} // namespace

int runChicane(int argc, char** argv)
{
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    // Two operands in a row cannot be meant for the editor, so the first is a mistyped command.
    const bool twoOperands = argc > 2 && !first.startsWith(u'-') && argv[2][0] != '-';
    const bool command = twoOperands || namesCommand(first) || QStringList{"--help", "-h", "--version"}.contains(first);
    return command ? runWithoutWindow(argc, argv) : runEditor(argc, argv);
}

} // namespace chicane
