#include "app/cli/command.h"
#include "app/window/application.h"
#include "core/base/text.h"
#include "tests/bench/benchmarks.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    using namespace chicane;
    useNoDisplay();
    const QGuiApplication application(argc, argv);
    setUpApplication();

    const std::vector<Command> commands{previewBenchmark(), editBenchmark(), reloadBenchmark(), crossingsBenchmark(),
                                        playtestBenchmark()};
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    if (arguments.value(0) == u"--help")
        return print(listOf(commands).toUtf8()) ? exitFine : exitBadInput;
    return runCommand("chicane-bench", commands, arguments);
}
