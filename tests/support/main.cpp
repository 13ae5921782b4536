#include "app/window/application.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

std::map<QString, chicane::SuiteMaker>& chicane::suites()
{
    static std::map<QString, SuiteMaker> all;
    return all;
}

/// chicane-tests SUITE [Qt Test's arguments]
int main(int argc, char** argv)
{
    // Tests touch neither the user's display nor their settings. Set CHICANE_TEST_PLATFORM=xcb to watch them.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CHICANE_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // These systems do not heed the XDG variables.
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
#endif
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    chicane::setUpApplication();
    const QStringList arguments = QApplication::arguments().sliced(1);
    const auto suite = chicane::suites().find(arguments.value(0));
    if (suite != chicane::suites().end())
        return QTest::qExec(suite->second().get(), arguments);
    for (const auto& [name, maker] : chicane::suites())
        qInfo("%s", qPrintable(name));
    return 2;
}
