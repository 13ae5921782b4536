#include "tests/ui/shell/shell_journeys.h"

namespace chicane {

class PaletteTest : public QObject {
    Q_OBJECT

    static QString chosen(const WindowDriver& user)
    {
        for (const QQuickItem* item : visibleItems(user.window()->contentItem())) {
            if (item->objectName().startsWith("palette.") && item->property("lit").toBool())
                return item->objectName().sliced(8);
        }
        return {};
    }

private slots:
    static void cleanup() { QSettings().clear(); }

    static void findsByScrapsInitialsGroupsAndKeys()
    {
        WindowDriver user(threeLegs());
        const QMap<QString, QString> expected{{"iso", "view.isometric"},       {"wirefrm", "view.wireframe"},
                                              {"theme LIGHT", "theme.light"},  {"gac", "generate.circuit"},
                                              {"frame 16", "frame.wide"},      {"save", "file.save"},
                                              {"ctrl+shift+s", "file.saveAs"}, {"zzqq", ""}};
        for (const auto& [query, id] : expected.asKeyValueRange()) {
            user.key("Ctrl+K");
            typeText(user, query);
            QCOMPARE(chosen(user), id);
            QCOMPARE(user.find("palette.none") != nullptr, id.isEmpty());
            user.key("Esc");
        }
        QCOMPARE(bytesOf(user.document()), bytesOf(threeLegs()));
    }

    static void choosesFromTheLibraryInAnyWorkspace()
    {
        WindowDriver user(threeLegs());
        const auto choose = [&](const QString& name) {
            user.key("Ctrl+2");
            user.key("Ctrl+K");
            typeText(user, name);
            user.key("Return");
            QVERIFY(user.find("tool.span"));
        };
        PlanTools& plan = user.workspace().plan();
        choose("tunnel");
        QCOMPARE(plan.toolId(), "span");
        QCOMPARE(plan.context().spanPreset.name, "Tunnel");
        choose("cork oak");
        QCOMPARE(plan.toolId(), "place");
        QCOMPARE(plan.context().objectType.name, "Cork oak");
        choose("cobbles");
        QCOMPARE(plan.toolId(), "draw");
        QCOMPARE(plan.context().roadType.name, "Cobbles");
    }

    static void showsKeysRunsTheChoiceAndOffersItFirstNextTime()
    {
        WindowDriver user(threeLegs());
        user.key("Ctrl+Shift+P");
        typeText(user, "mirror");
        user.key("Return");
        QVERIFY(user.find("palette.query")); // Nothing is selected to mirror.
        user.key("Esc");

        user.click("window.commands");
        typeText(user, "add bend");
        QCOMPARE(user.find("palette.stage.addBend")->property("keys").toStringList(), QStringList{"B"});
        user.key("Return");
        QCOMPARE(user.editor().history().undoLabel(), "Add bend");
        user.key("Ctrl+K");
        QCOMPARE(chosen(user), "stage.addBend");
        user.key("Down");
        QVERIFY(chosen(user) != "stage.addBend");
    }
};

CHICANE_SUITE(PaletteTest)

} // namespace chicane

#include "palette_test.moc"
