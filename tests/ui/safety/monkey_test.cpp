#include "core/base/files.h"
#include "core/formats/project_file.h"
#include "core/generate/town.h"
#include "tests/ui/window_driver.h"

#include <QApplication>
#include <QFileDialog>

namespace chicane {

/// Sends the window seeded random mouse and key events, and commands in the middle of gestures.
class Monkey : public QObject {
public:
    Monkey(WindowDriver& user, int seed) : m_user(user), m_dice(seed), m_file(user.pathOf("monkey.chicane"))
    {
        QVERIFY(writeFile(m_file, writeProject(user.document(), std::nullopt)) && files().load(m_file));
        m_first = bytesOf(user.document());
        connect(&user.editor(), &Editor::documentReplaced, this, [this] { m_first = bytesOf(m_user.document()); });
        connect(&user.editor(), &Editor::historyChanged, this, [this] { countEdit(); });
        user.window()->resize(user.window()->minimumSize());
        user.window()->installEventFilter(this);

        m_actions = user.workspace().actions()->idsUnder({});
        m_actions.removeIf([](const QString& id) {
            return id.contains(QRegularExpression("^(file|help|window|lock|show|language|workspace|playtest|art)\\."));
        });
        m_actions += QStringList(4, "scenery.wholeStage");
    }

    int events() const { return m_events; }
    /// How often each kind of edit has been made, by its label in the history.
    const QMap<QString, int>& edits() const { return m_edits; }
    /// The project as it was last opened.
    const QByteArray& first() const { return m_first; }
    /// How often each command has come in the middle of a gesture.
    const QMap<QString, int>& interruptions() const { return m_interruptions; }

    void act()
    {
        const qsizetype choice = m_dice.below(100);
        if (m_user.workspace().dragging && choice < 30)
            interrupt();
        else if (choice < 15)
            command(m_actions[m_dice.below(m_actions.size())]);
        else if (choice < 22)
            pressAnyKey();
        else if (choice < 24)
            turnWheel();
        else if (choice < 26)
            wander();
        else if (choice < 60 && m_held == Qt::NoButton)
            aimAtAnEdit();
        else if (choice < 66)
            mouse(QTest::MouseMove, Qt::NoButton);
        else
            pressOrRelease();
        answerDialogs();
        // Drawing takes far longer than an event, and a real mouse sends several to a frame too.
        if (m_dice.below(12) == 0)
            m_user.settle();
    }

    void letGo()
    {
        if (m_held != Qt::NoButton)
            pressOrRelease();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Close)
            event->ignore();
        return event->type() == QEvent::Close || event->type() == QEvent::UpdateRequest;
    }

private:
    ProjectFiles& files() { return *m_user.workspace().files(); }

    void countEdit()
    {
        const History& history = m_user.editor().history();
        const Document& latest = history.steps().back().document;
        if (history.canUndo() && !std::exchange(m_latest, latest).sameRecordsAs(latest))
            ++m_edits[history.steps().back().label];
    }

    template <class T>
    T oneOf(std::initializer_list<T> choices)
    {
        return std::data(choices)[m_dice.below(std::ssize(choices))];
    }

    QPoint somewhere()
    {
        const QRect window(QPoint(1, 1), m_user.window()->size() - QSize(2, 2));
        const auto view =
            oneOf<QString>({"plan", "plan", "plan", "plan", "plan", "profile", "preview", "lanes", "anywhere"});
        const Vec2 share{m_dice.between(0.02, 0.98), m_dice.between(0.02, 0.98)};
        const QPoint anywhere(int(window.width() * share.x), int(window.height() * share.y));
        if (!m_user.find(view))
            return anywhere;
        const QPoint point = m_user.within(view, share.x, share.y);
        return window.contains(point) ? point : anywhere;
    }

    /// A node or the middle of a road, if that is in view.
    std::optional<QPoint> onTheRoads()
    {
        const Document& document = m_user.document();
        if (document.all<Road>().empty())
            return {};
        const Road& road = document[nth<Road>(document, m_dice.below(document.all<Road>().size()))];
        const QPoint from = m_user.onPlan(road.from);
        const QPoint point = m_dice.below(2) == 0 ? from : (from + m_user.onPlan(road.to)) / 2;
        const QRect plan(m_user.within("plan", 0, 0), m_user.within("plan", 1, 1));
        return (plan & QRect(QPoint(), m_user.window()->size() - QSize(30, 10))).contains(point) ? std::optional(point)
                                                                                                 : std::nullopt;
    }

    /// Blind clicks seldom edit anything. This begins a drag on the roads, for whatever comes next to end or disturb.
    void aimAtAnEdit()
    {
        if (m_user.find("plan") == nullptr) {
            press(oneOf<QString>({"Ctrl+1", "Esc", "Space"}));
            return;
        }
        if (m_dice.below(4) == 0)
            command(m_dice.below(2) == 0 ? "tool.select" : m_tools[m_dice.below(m_tools.size())]);
        for (const QTest::MouseAction action : {QTest::MousePress, QTest::MouseMove}) {
            const std::optional<QPoint> point = onTheRoads();
            if (!point) {
                command("view.fit");
                return;
            }
            m_pointer = *point + (action == QTest::MouseMove ? QPoint(int(m_dice.below(30)), 9) : QPoint());
            m_held = Qt::LeftButton;
            QTest::mouseEvent(action, m_user.window(), action == QTest::MousePress ? m_held : Qt::NoButton, {},
                              m_pointer);
            ++m_events;
        }
        if (m_dice.below(3) != 0)
            letGo();
    }

    void mouse(QTest::MouseAction action, Qt::MouseButton button)
    {
        const auto modifier =
            m_dice.below(5) == 0 ? oneOf({Qt::ControlModifier, Qt::ShiftModifier, Qt::AltModifier}) : Qt::NoModifier;
        if (action == QTest::MouseMove || !QRect(QPoint(), m_user.window()->size()).contains(m_pointer))
            m_pointer = somewhere();
        QTest::mouseEvent(action, m_user.window(), button, modifier, m_pointer);
        ++m_events;
    }

    void pressOrRelease()
    {
        if (m_held != Qt::NoButton) {
            mouse(QTest::MouseRelease, std::exchange(m_held, Qt::NoButton));
            return;
        }
        mouse(QTest::MouseMove, Qt::NoButton);
        if (m_dice.below(20) == 0) {
            mouse(QTest::MouseDClick, Qt::LeftButton);
            return;
        }
        m_held = m_dice.below(10) == 0 ? oneOf({Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
        mouse(QTest::MousePress, m_held);
        if (m_dice.below(3) == 0)
            pressOrRelease();
    }

    void turnWheel()
    {
        QWheelEvent event(m_pointer, m_user.window()->mapToGlobal(m_pointer), {}, {0, oneOf({-240, 120, 240})}, m_held,
                          {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(m_user.window(), &event);
        ++m_events;
    }

    void press(const QString& keys)
    {
        QTest::keySequence(m_user.window(), QKeySequence(keys));
        ++m_events;
    }

    void pressAnyKey()
    {
        press(oneOf<QString>({"Esc", "Esc", "Esc", "Esc", "Return", "Tab", "Space", "Backspace", "Del", "Up", "Left",
                              "3", "-", "B", "Ctrl+Z", "Ctrl+Shift+Z"}));
    }

    void command(const QString& id)
    {
        // As the window's shortcuts do, it leaves the other workspaces to the mouse.
        if (m_user.find("plan") == nullptr || m_user.workspace().playtest()->active() || files().job()->running())
            return;
        m_user.workspace().plan().context().spanPreset = bundledSpans()[m_dice.below(bundledSpans().size())];
        m_user.workspace().actions()->find(id)->trigger();
    }

    /// Mostly back to the Design workspace. Now and then to another, or to change the file as git would.
    void wander()
    {
        const qsizetype choice = m_dice.below(12);
        // Random edits need a stage.
        if (choice < 2 && m_user.editor().stage())
            QVERIFY(writeFile(m_file, writeProject(randomEdit(m_user.editor().committed(), m_dice), std::nullopt)));
        else
            press(choice < 4 ? oneOf<QString>({"Ctrl+2", "Ctrl+3"}) : "Ctrl+1");
    }

    void interrupt()
    {
        const auto keys =
            oneOf<QString>({"Ctrl+Z", "Ctrl+Z", "Del", "Del", "Esc", "Esc", "Ctrl+S", "Ctrl+S", "Ctrl+O"});
        ++m_interruptions[keys];
        if (keys != u"Ctrl+O") {
            press(keys);
            return;
        }
        // The history is about to go.
        QCOMPARE(bytesOf(m_user.editor().history().steps().front().document), m_first);
        if (m_dice.below(4) == 0)
            press(keys);
        else
            files().open(m_file);
    }

    void answerDialogs()
    {
        // Random letters must never be run as the game's command, nor a file be written outside the test's folder.
        if (!m_user.document().settings().gameCommand.isEmpty())
            files().prompt()->dismiss();
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog != nullptr && dialog->windowTitle() == ProjectFiles::tr("Open"))
            m_user.answerFileDialog(m_file);
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
            m_user.window()->requestActivate();
            QVERIFY(QTest::qWaitForWindowActive(m_user.window()));
        }
        const auto button = oneOf<QString>(
            {"unsaved.save", "unsaved.discard", "unsaved.cancel", "prompt.accept", "prompt.other", "prompt.dismiss"});
        if (m_user.find(button) && m_user.document().settings().gameCommand.isEmpty()) {
            letGo();
            m_user.settle();
            if (m_user.find(button))
                m_user.click(button);
        }
    }

    WindowDriver& m_user;
    Dice m_dice;
    QString m_file;
    QStringList m_actions;
    QStringList m_tools = m_user.workspace().actions()->idsUnder("tool.");
    Document m_latest;
    QByteArray m_first;
    QPoint m_pointer{1, 1};
    Qt::MouseButton m_held = Qt::NoButton;
    int m_events = 0;
    QMap<QString, int> m_edits;
    QMap<QString, int> m_interruptions;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    static void undoingEverythingGivesTheFirstDocument_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("CHICANE_SEEDS", "2").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    /// CHICANE_EVENTS is how many each seed sends.
    static void undoingEverythingGivesTheFirstDocument()
    {
        constexpr int eventsInRound = 500;
        QFETCH(int, seed);
        WindowDriver user(seed % 2 == 0 ? generateTown(50, 1)
                                        : fromBendRows("20,120,30\n120,200,-190\n260,400,360\n420,600,0"));
        Monkey monkey(user, seed);
        int undone = 0;
        while (monkey.events() < qEnvironmentVariable("CHICANE_EVENTS", "1500").toInt()) {
            for (const int end = monkey.events() + eventsInRound; monkey.events() < end && !QTest::currentTestFailed();)
                monkey.act();
            monkey.letGo();
            user.waitForFiles();
            for (user.editor().interrupt(); user.editor().history().canUndo(); user.editor().undo(), ++undone)
                VERIFY_OK(readProject(bytesOf(user.editor().committed()), QDir::root()));
            QCOMPARE(bytesOf(user.document()), monkey.first());
            QVERIFY(!QTest::currentTestFailed());
        }
        const int edits = std::reduce(monkey.edits().begin(), monkey.edits().end());
        qInfo() << monkey.events() << "events," << edits << "edits," << undone << "left to undo;" << monkey.edits()
                << "in gestures:" << monkey.interruptions();
        QVERIFY(edits > monkey.events() / 100);
        QVERIFY(undone > 0 && !monkey.interruptions().isEmpty());
    }
};

CHICANE_SUITE(MonkeyTest)

} // namespace chicane

#include "monkey_test.moc"
