#include "app/cli/command.h"
#include "app/window/application.h"
#include "core/base/text.h"
#include "tests/bench/benchmarks.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace chicane;
    useNoDisplay();
    // The window is timed without the user's settings, and without the pause that Qt makes before a frame.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
        qputenv(folder, home.path().toUtf8());
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    const QApplication application(argc, argv);
    setUpApplication();

    const std::vector<Command> commands{previewBenchmark(),   editBenchmark(),     reloadBenchmark(),
                                        crossingsBenchmark(), playtestBenchmark(), windowBenchmark()};
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    if (arguments.value(0) == u"--help")
        return print(listOf(commands).toUtf8()) ? exitFine : exitBadInput;
    return runCommand("chicane-bench", commands, arguments);
}
