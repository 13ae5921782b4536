#include "app/workspace/language.h"
#include "core/base/text.h"
#include "core/model/span_presets.h"
#include "tests/ui/window_driver.h"

#include <QDialogButtonBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace chicane {

class LanguageTest : public QObject {
    Q_OBJECT

    static Document straight() { return fromBendRows("0,300,0"); }

    static void openLanguageMenu(WindowDriver& user)
    {
        user.openMenu("View");
        for (const QQuickItem* entry : user.find("menu.view.grid")->parentItem()->childItems()) {
            if (entry->property("text") == "Language")
                user.click(entry->mapToScene(entry->boundingRect().center()).toPoint());
        }
    }

    static QString outputOf(const QStringList& arguments, const QString& languageAskedFor = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("CHICANE_LANGUAGE");
        if (!languageAskedFor.isEmpty())
            environment.insert("CHICANE_LANGUAGE", languageAskedFor);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + "/chicane", arguments);
        process.waitForFinished(120'000);
        return process.readAll();
    }

private slots:
    static void cleanup()
    {
        QSettings().clear();
        installLanguage(english);
    }

    static void theChoiceIsExplainedInItsOwnLanguageAndRemembered()
    {
        WindowDriver user(straight());
        const ActionRegistry& actions = *user.workspace().actions();
        QVERIFY(actions.find("language.en")->checked());
        QCOMPARE(actions.find("language.it")->text(), "Italiano (non ancora revisionato)");
        openLanguageMenu(user);
        user.click("menu.language.fi");
        const QString notice = user.workspace().files()->prompt()->message();
        VERIFY_CONTAINS(notice, "seuraavasta käynnistyksestä");
        VERIFY_CONTAINS(notice, "kielimalli");
        user.click("prompt.dismiss");
        QVERIFY(actions.find("language.fi")->checked() && !actions.find("language.en")->checked());
        QCOMPARE(chosenLanguage(), "fi");
    }

    static void theEditorStartsInTheChosenLanguageAndCommandsInEnglish()
    {
        chooseLanguage("fi");
        QSettings().sync();
        VERIFY_CONTAINS(outputOf({"missing.chicane"}), "tiedostoa ei ole");
        VERIFY_CONTAINS(outputOf({"info", "missing.chicane"}), "no such file");
        VERIFY_CONTAINS(outputOf({"info", "missing.chicane"}, "it"), "il file non esiste");
        const QStringList summary{"info", "--json", sourcePath("resources/samples/town.chicane")};
        VERIFY_CONTAINS(outputOf(summary), "\"stages\"");
        QCOMPARE(outputOf(summary, "it"), outputOf(summary));
    }

    static void anUnknownLanguageIsEnglish()
    {
        chooseLanguage("tlh");
        QCOMPARE(chosenLanguage(), "en");
        installLanguage("tlh");
        QCOMPARE(Text::tr("%n road(s)", nullptr, 2), "2 roads");
    }

    static void pluralsPresetsAndQtsOwnTextFollow()
    {
        installLanguage("fi");
        QCOMPARE(Text::tr("%n road(s)", nullptr, 1), "Tie");
        QCOMPARE(Text::tr("%n road(s)", nullptr, 2), "2 tietä");
        QCOMPARE(bundledSpan("Tree row").title(), "Puurivi");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Close).button(QDialogButtonBox::Close)->text().remove(u'&'),
                 "Sulje");
    }

    static void theSameWorkGivesTheSameNamesInEveryLanguage()
    {
        QSet<QString> undoTexts;
        for (const QString& code : availableLanguages()) {
            installLanguage(code);
            WindowDriver user(straight());
            const ActionRegistry& actions = *user.workspace().actions();
            for (const char* id : {"stage.duplicate", "project.addRoadType"})
                actions.find(id)->trigger();
            // Italian has another name for this key.
            user.editor().select({nth<Node>(user.document(), 0)});
            const qsizetype roads = user.document().all<Road>().size();
            user.key("Del");
            QVERIFY(user.document().all<Road>().size() < roads);
            undoTexts += actions.find("edit.undo")->text();
            QStringList names;
            for (const Stage& stage : user.document().all<Stage>())
                names += stage.name;
            for (const RoadType& type : user.document().all<RoadType>())
                names += type.name;
            names.sort();
            QCOMPARE(names.join(", "), "Stage 1, Stage 1 copy, Two-lane, Two-lane copy");
        }
        QVERIFY(undoTexts.contains({"Undo delete", "Annulla: elimina", "Kumoa: poista"}));
    }
};

CHICANE_SUITE(LanguageTest)

} // namespace chicane

#include "language_test.moc"
