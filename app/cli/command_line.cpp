#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "core/base/text.h"
#include "core/formats/formats.h"

#include <QApplication>

namespace chicane {
namespace {

std::vector<Command> allCommands()
{
    return {infoCommand(), convertCommand(), renderCommand(), generateCommand()};
}

bool namesCommand(const QString& word)
{
    const std::vector<Command> commands = allCommands();
    return std::any_of(commands.begin(), commands.end(), [&](const Command& command) { return command.name == word; });
}

int runWithoutWindow(int argc, char** argv)
{
    useNoDisplay();
    const QGuiApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    if (arguments.front() == u"--version")
        return print("chicane " + QCoreApplication::applicationVersion().toUtf8() + '\n') ? exitFine : exitBadInput;
    if (arguments.front() != u"--help" && arguments.front() != u"-h")
        return runCommand("chicane", allCommands(), arguments);
    const QString help = Text::tr("Usage: chicane [FILE]           Opens the editor; with no file, on a sample.\n"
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

int runEditor(int argc, char** argv)
{
    const bool display = hasDisplay();
    if (!display)
        useNoDisplay();
    const QApplication application(argc, argv);
    setUpApplication();

    Workspace workspace;
    const QString path = QCoreApplication::arguments().value(1);
    Status status = path.isEmpty() ? workspace.files()->loadSample("coast") : workspace.files()->load(path);
    if (status && !display)
        status = failure(
            Text::tr("there is no display to open the editor on. See \"chicane --help\" for commands that need none"));
    if (!status) {
        printProblem(status.error().message);
        return exitBadInput;
    }
    const MainWindow window(workspace);
    return window.window() ? QApplication::exec() : EXIT_FAILURE;
}

} // namespace

int runChicane(int argc, char** argv)
{
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const bool command = argc > 2 || first.startsWith(u'-') || namesCommand(first);
    return command ? runWithoutWindow(argc, argv) : runEditor(argc, argv);
}

} // namespace chicane
