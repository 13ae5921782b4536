#include "app/playtest/control_map.h"
#include "app/workspace/language.h"
#include "core/art/atlas_template.h"
#include "core/base/files.h"
#include "core/formats/formats.h"
#include "core/generate/recipe.h"
#include "core/generate/town.h"
#include "core/model/catalogue.h"
#include "core/play/replay_file.h"
#include "core/play/reports.h"
#include "tests/languages/reader_inputs.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <locale>

namespace chicane {

/// Everything that makes a file is run under the C locale in English, and then under others.
class LocaleTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    template <class Value>
    static Value need(Result<Value> result)
    {
        if (!result)
            qFatal("%s", qPrintable(result.error().message));
        if constexpr (!std::is_void_v<Value>)
            return std::move(*result);
    }

    /// Qt's locale, the C library's and that of C++ streams.
    static void useLocale(const QString& name, const QString& language)
    {
        QLocale::setDefault(QLocale(name));
        std::locale::global(std::locale(name.toStdString()));
        installLanguage(language);
    }

    static QString printedByC(double value)
    {
        std::array<char, 16> text{};
        return QString::fromUtf8(text.data(), std::snprintf(text.data(), text.size(), "%.1f", value));
    }

    static Document circuit()
    {
        return addGenerated(newProject(), {.kind = Recipe::Kind::Circuit, .length = 1200.5, .scenery = 0.25}).document;
    }

    void addFormats(Files& files) const
    {
        const Document document = circuit();
        const Files inputs = readerInputs();
        for (const Format& format : formats()) {
            QByteArray bytes = inputs.value(format.name);
            if (format.write) {
                bytes = need(format.write({document, firstStage(document), m_folder.path()}));
                files["written " + format.name] = bytes;
            }
            if (format.read) {
                QVERIFY2(!bytes.isEmpty(), qPrintable("readerInputs() has nothing for " + format.name));
                const QString path = m_folder.filePath("input." + format.extensions.front());
                files["read " + format.name] = bytesOf(need(format.read({bytes, path})).document);
            }
        }
        files["town"] = bytesOf(generateTown(60, 1));
        files["template"] = templateSvg(bundledRoadTypes().front(), 512);
    }

    void addPlaytest(Files& files) const
    {
        const Document document = circuit();
        Recording recording(document, firstStage(document), {}, 100.25);
        for (int step = 0; step < 120; ++step)
            recording.step({.throttle = 100, .steer = 15}, 16.75);
        Pin pin = Pin::at(recording.run().drive(), {{40, 30}});
        pin.name = "pin";
        pin.made = QDateTime::fromSecsSinceEpoch(1'900'000'000, Qt::UTC);
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::red);
        const PinFolder folder(m_folder.filePath("pins"));
        need(folder.add(pin, picture, recording.replay()));
        files["pin"] = need(readFile(folder.path() + "/pin.pin"));
        files["replay"] = need(readFile(folder.replayPath(pin)));

        need(saveReplay(need(loadReplay(folder.replayPath(pin))), m_folder.filePath("again.replay")));
        files["read replay"] = need(readFile(m_folder.filePath("again.replay")));
        QStringList problems;
        const QList<Pin> pins = folder.load(problems);
        QCOMPARE(pins.size(), 1);
        files["pin table"] = pinTable(pins);
        files["pin page"] = pinPage("circuit", pins, folder);
        files["telemetry"] = telemetryTable({{"run", &recording.trace()}});
    }

    static void addSettings(Files& files)
    {
        QSettings().clear();
        // The second reads what the first has stored, and stores it again.
        for (const auto& [row, key] : {std::pair(0, Qt::Key_PageUp), std::pair(1, Qt::Key_I)}) {
            ControlMap controls(nullptr);
            controls.listen(row, false);
            controls.pressKey(key);
        }
        QSettings settings;
        settings.sync();
        files["settings"] = need(readFile(settings.fileName()));
        VERIFY_CONTAINS(files["settings"], "PgUp");
    }

    Files everyFile() const
    {
        Files files;
        addFormats(files);
        addPlaytest(files);
        addSettings(files);
        return files;
    }

    /// From processes of their own, whose tables are built under that locale and language from the start.
    Files filesOfCommands(const QString& locale, const QString& language) const
    {
        const QList<QStringList> commands{{"generate", "highway", "--length", "900.5", "-o", "made.chicane"},
                                          {"convert", "road.gpx", "--scale", "1.5", "road.chicane"},
                                          {"convert", "made.chicane", "made.map"},
                                          {"convert", "made.map", "map.chicane"}};
        need(writeFile(m_folder.filePath("road.gpx"), readerInputs().value("gpx")));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale);
        environment.insert("CHICANE_LANGUAGE", language);
        Files files;
        for (const QStringList& arguments : commands) {
            QProcess process;
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(m_folder.path());
            process.start(QCoreApplication::applicationDirPath() + "/chicane", arguments);
            if (!process.waitForFinished(120'000) || process.exitCode() != 0)
                qFatal("%s", process.readAllStandardError().constData());
            files[arguments.back()] = need(readFile(m_folder.filePath(arguments.back())));
        }
        for (const QString& name : files.keys())
            QFile::remove(m_folder.filePath(name));
        return files;
    }

    static QStringList differences(const Files& files, const Files& expected)
    {
        QStringList names = expected.keys();
        names.removeIf([&](const QString& name) { return files.value(name) == expected.value(name); });
        return names;
    }

    QTemporaryDir m_folder;
    Files m_plainFiles;
    Files m_plainCommandFiles;

private slots:
    void initTestCase()
    {
#ifndef __GLIBC__
        QSKIP("Locales are generated with glibc's localedef");
#endif
        useLocale("C", english);
        m_plainFiles = everyFile();
        m_plainCommandFiles = filesOfCommands("C", english);
        qputenv("LOCPATH", QFile::encodeName(m_folder.path()));
    }

    static void filesAreTheSame_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("numberInC");
        QTest::addColumn<QString>("numberInQt");
        QTest::newRow("it_IT") << "it"
                               << "1,5"
                               << "1,5";
        QTest::newRow("fi_FI") << "fi"
                               << "1,5"
                               << "1,5";
        QTest::newRow("tr_TR") << "en"
                               << "1,5"
                               << "1,5";
        QTest::newRow("ps_AF") << "en"
                               << "1\u066b5"
                               << "\u06f1\u066b\u06f5";
    }

    void filesAreTheSame() const
    {
        QFETCH(const QString, language);
        QFETCH(const QString, numberInC);
        QFETCH(const QString, numberInQt);
        const QString locale = QTest::currentDataTag() + QStringLiteral(".UTF-8");
        QCOMPARE(
            QProcess::execute("localedef", {"-i", QTest::currentDataTag(), "-f", "UTF-8", m_folder.filePath(locale)}),
            0);
        useLocale(locale, language);
        QCOMPARE(printedByC(1.5), numberInC);
        QCOMPARE(QLocale().toString(1.5), numberInQt);
        QVERIFY(isInstalledLanguage(language));

        QCOMPARE(differences(everyFile(), m_plainFiles).join(", "), "");
        QCOMPARE(differences(filesOfCommands(locale, language), m_plainCommandFiles).join(", "), "");
    }
};

CHICANE_SUITE(LocaleTest)

} // namespace chicane

#include "locale_test.moc"
