#include "core/formats/project_file.h"
#include "core/generate/town.h"
#include "tests/ui/window_driver.h"

namespace chicane {

/// Seeded random clicks, drags and actions, with actions in the middle of gestures.
class MonkeyTest : public QObject {
    Q_OBJECT

    static QPoint somewhere(WindowDriver& user, Dice& dice)
    {
        const Table<Node>& nodes = user.document().all<Node>();
        if (dice.below(2) == 0 && !nodes.empty()) {
            const QPoint onNode = user.onPlan(nth<Node>(user.document(), dice.below(nodes.size())));
            if (QRect(user.within("plan", 0, 0), user.within("plan", 1, 1)).contains(onNode))
                return onNode;
        }
        const std::array views{"plan", "plan", "plan", "plan", "profile", "preview", "lanes"};
        return user.within(views[size_t(dice.below(std::ssize(views)))], dice.between(0.02, 0.98),
                           dice.between(0.02, 0.98));
    }

private slots:
    static void undoingEverythingGivesTheFirstDocument_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("CHICANE_SEEDS", "2").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    static void undoingEverythingGivesTheFirstDocument()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const Document first =
            seed % 2 == 0 ? generateTown(50, 1) : fromBendRows("20,120,30\n120,200,-190\n260,400,360\n420,600,0");
        WindowDriver user(first);
        QStringList actions = user.workspace().actions()->idsUnder({});
        actions.removeIf([](const QString& id) {
            return id.contains(QRegularExpression("^(file|help|lock|show|workspace|playtest)\\.|add(Object|Ref|Terr)|"
                                                  "linkLibrary|collectAssets|largePreview"));
        });
        actions += QStringList(4, "scenery.wholeStage");
        actions += user.workspace().actions()->idsUnder("tool.");

        bool held = false;
        for (int step = 0; step < 500; ++step) {
            const QPoint point = somewhere(user, dice);
            const qsizetype choice = dice.below(10);
            if (choice < 3) {
                user.workspace().plan().context().spanPreset = bundledSpans()[dice.below(bundledSpans().size())];
                user.workspace().actions()->find(actions[dice.below(actions.size())])->trigger();
            } else if (choice < 5) {
                user.moveTo(point);
            } else if (std::exchange(held, !held)) {
                user.release(point);
            } else {
                user.press(point, Qt::LeftButton, dice.below(5) == 0 ? Qt::ControlModifier : Qt::NoModifier);
                if (choice < 8) {
                    user.release(point);
                    held = false;
                }
            }
        }
        if (held)
            user.release({});
        QVERIFY(user.editor().history().canUndo());
        for (; user.editor().history().canUndo(); user.editor().undo())
            VERIFY_OK(readProject(bytesOf(user.editor().committed()), QDir::root()));
        QCOMPARE(bytesOf(user.document()), bytesOf(first));
    }
};

CHICANE_SUITE(MonkeyTest)

} // namespace chicane

#include "monkey_test.moc"
