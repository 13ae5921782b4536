#include "tests/ui/shell/shell_journeys.h"

namespace chicane {

class HistoryPaneTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { QSettings().clear(); }

    static void aClickGoesToThatStepAndANewEditDropsWhatFollows()
    {
        WindowDriver user(threeLegs());
        QList<QByteArray> versions{bytesOf(user.document())};
        user.chooseFromMenu("Edit", "window.history");
        for (int edits = 0; edits < 3; ++edits) {
            user.key("B");
            versions.append(bytesOf(user.document()));
        }
        QCOMPARE(user.textOf("history.3"), "Add bend");
        for (const int step : {1, 3, 0, 2}) {
            user.click(QString("history.%1").arg(step));
            QCOMPARE(bytesOf(user.document()), versions[step]);
        }
        user.key("Up");
        user.key("Return");
        QCOMPARE(bytesOf(user.document()), versions[1]);
        user.key("Ctrl+Z");
        QVERIFY(user.find("history.0")->property("lit").toBool());

        user.click("stage.reverse");
        QCOMPARE(user.textOf("history.1"), "Reverse stage");
        QVERIFY(!user.find("history.2"));
        user.click("history.close");
        QVERIFY(!user.find("history"));
    }
};

CHICANE_SUITE(HistoryPaneTest)

} // namespace chicane

#include "history_pane_test.moc"
