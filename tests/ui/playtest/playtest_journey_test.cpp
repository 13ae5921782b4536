#include "app/playtest/control_map.h"
#include "app/playtest/pin_list.h"
#include "app/playtest/run_list.h"
#include "app/playtest/session.h"
#include "core/formats/formats.h"
#include "core/generate/town.h"
#include "core/tools/inspection.h"
#include "tests/core/play/obstacles.h"
#include "tests/support/networks.h"
#include "tests/ui/window_driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace chicane {

class PlaytestJourneyTest : public QObject {
    Q_OBJECT

    static Playtest& playtestOf(WindowDriver& user) { return *user.workspace().playtest(); }
    static Session& sessionOf(WindowDriver& user) { return *playtestOf(user).session(); }

    /// Lets time pass at an uneven frame rate, without waiting for it.
    static void pass(WindowDriver& user, double seconds)
    {
        const ControlMap& controls = *playtestOf(user).controls();
        for (int frame = 0; seconds > 0; ++frame) {
            const double length = 0.004 + 0.013 * (frame % 5);
            sessionOf(user).advance(length, controls.input(), controls.valueOf(Control::Rewind) > 0);
            seconds -= length;
        }
    }

    static void holdKey(WindowDriver& user, Qt::Key key, double seconds)
    {
        QTest::keyPress(user.window(), key);
        pass(user, seconds);
        QTest::keyRelease(user.window(), key);
    }

    static void setOff(WindowDriver& user)
    {
        user.key("Ctrl+3");
        user.key("Space");
        holdKey(user, Qt::Key_Up, 7);
    }

    /// The first stage of its JSON, with the exit status and stderr added.
    static QJsonObject playtested(const QStringList& arguments)
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/chicane",
                      QStringList{"playtest", "--json"} + arguments);
        process.waitForFinished(120'000);
        QJsonObject stage = QJsonDocument::fromJson(process.readAllStandardOutput())["stages"][0].toObject();
        stage["status"] = process.exitCode();
        stage["errors"] = QString(process.readAllStandardError());
        return stage;
    }

private slots:
    static void theStatusLineNamesTheDriversKeys()
    {
        WindowDriver user(fromBendRows("20,120,30"));
        user.click("workspace.playtest");
        QCOMPARE(user.textOf("status"), playtestOf(user).controls()->summary());
    }

    static void aPinShowsTheSamePictureAfterSavingReopeningAndEditing()
    {
        WindowDriver user(sampleProject("night-highway"));
        setOff(user);
        holdKey(user, Qt::Key_Left, 0.2);
        user.key("B");
        const CarState car = sessionOf(user).car();
        QVERIFY(car.distance > 40 && !sessionOf(user).running());
        user.click("pin.severity.2");
        user.typeInto("pin.note", "a bad wall");
        QTRY_VERIFY(!user.find("pin.done"));
        const QImage driven = user.pictureOf("play");
        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("night.chicane"));
        QCOMPARE(QDir(user.pathOf("night.pins")).entryList(QDir::Files).size(), 3);

        WindowDriver designer(fromBendRows("0,100,0"));
        QVERIFY(designer.workspace().files()->load(user.pathOf("night.chicane")));
        designer.key("Ctrl+3");
        const PinList& pins = *playtestOf(designer).pins();
        const Pin pin = pins.entries().value(0).pin;
        QVERIFY(pin.note == "a bad wall" && pin.severity == Pin::Severity::Blocker && !pin.fixed);
        designer.editor().apply("Block", withBarriers(designer.document(), car.distance + 15, {0, 2, 4}));
        designer.click("pin0.open");
        QVERIFY(sessionOf(designer).car() == car);
        VERIFY_CONTAINS(designer.textOf("playtest.state"), "The stage has changed");
        const QImage shown = designer.pictureOf("play");
        QCOMPARE(differingPixels(shown, QImage(pins.folder().picturePath(pin))), 0);
        // The tester's window had the clock, the minimap and the pin over it, but none of them here.
        const QRect clear(shown.width() * 2 / 3, shown.height() / 3, shown.width() / 3, shown.height() * 2 / 3);
        QCOMPARE(differingPixels(shown.copy(clear), driven.copy(clear)), 0);

        designer.click("pin0.retest");
        QVERIFY(sessionOf(designer).recording() && sessionOf(designer).countdown() > 0);
        COMPARE_NEAR(sessionOf(designer).car().distance, designer.editor().path().within(pin.distance - 150), 0.01);
        designer.click("pin0.fixed");
        QVERIFY(pins.entries()[0].pin.fixed);
    }

    static void theCommandLineReachesTheWindowsState()
    {
        WindowDriver user(sampleProject("night-highway"));
        const QString project = user.pathOf("night.chicane");
        QVERIFY(saveDocument(user.document(), {}, projectFormat(), project));
        setOff(user);
        const double furthest = sessionOf(user).car().distance;
        holdKey(user, Qt::Key_R, 0.5);
        QVERIFY(sessionOf(user).car().distance < furthest - 10);
        user.key("Space");
        const std::int64_t steps = sessionOf(user).run()->steps();
        user.key(".");
        QCOMPARE(sessionOf(user).run()->steps(), steps + 1);
        const CarState car = sessionOf(user).car();
        user.editor().apply("Block", withBarriers(user.document(), car.distance + 20, {car.offset}));
        user.key("Space");
        holdKey(user, Qt::Key_Up, 3);
        QVERIFY(sessionOf(user).car().crashes > car.crashes);
        user.click("run0.save");
        const QString hash = stateHash(sessionOf(user).shown()->state());
        user.answerFileDialog(user.pathOf("run.replay"));

        const QJsonObject same = playtested({project, "--replay", user.pathOf("run.replay")});
        QCOMPARE(same["stateHash"].toString(), hash);
        QVERIFY(same["status"] == 1 && same["finished"] == false && same["stageChanged"] == false);

        QVERIFY(saveDocument(withBarriers(user.document(), 900, {0}), {}, projectFormat(), project));
        const QJsonObject changed = playtested({project, "--replay", user.pathOf("run.replay"), "--as-recorded"});
        QVERIFY(changed["stageChanged"] == true && changed["stateHash"] == hash);
        VERIFY_CONTAINS(changed["errors"].toString(), "the stage has changed");
    }

    static void theStatusLineAndTheCommandLineAgreeOnTheAutopilot()
    {
        WindowDriver user(fromBendRows("100,200,60\n200,600,0"));
        const QString project = user.pathOf("a.chicane");
        QVERIFY(saveDocument(user.document(), {}, projectFormat(), project));
        const QJsonObject open = playtested({project});
        QVERIFY(open["status"] == 0 && open["finished"] == true);
        const StatusLine& status = *user.workspace().status();
        QTRY_COMPARE_WITH_TIMEOUT(status.drivingTime(), clockFace(open["time"].toDouble()) + " to drive", 60'000);

        user.editor().apply("Block", withBarriers(user.document(), 400, {-3, -1, 1, 3}));
        QVERIFY(saveDocument(user.document(), {}, projectFormat(), project));
        const QJsonObject blocked = playtested({project, "--junit", user.pathOf("a.xml")});
        QVERIFY(blocked["status"] == 1 && blocked["position"].toArray().size() == 2);
        COMPARE_NEAR(blocked["distance"].toDouble(), 396, 3);
        VERIFY_CONTAINS(contentsOf(user.pathOf("a.xml")), "<failure message=\"the car stopped at 39");
        QTRY_VERIFY_WITH_TIMEOUT(status.drivingTime().contains("stops at 39"), 60'000);
    }

    static void aVeryLongStageGetsAnEstimateInstead()
    {
        // 30 km at the top speed of 187 km/h.
        WindowDriver user(roadThrough({{0, 0}, {0, 30'000}}));
        QTRY_COMPARE_WITH_TIMEOUT(user.workspace().status()->drivingTime(), "About 10 min without traffic", 60'000);
    }

    static void aRunIsScrubbedRacedAndExported()
    {
        WindowDriver user(fromBendRows("0,900,0"));
        setOff(user);
        user.click("run0.watch");
        user.click("scrubber");
        QVERIFY(sessionOf(user).watching() && !sessionOf(user).running());
        COMPARE_NEAR(sessionOf(user).played(), 0.5, 0.02);
        QVERIFY(user.editor().playhead() > 10 && user.editor().playhead() == sessionOf(user).car().distance);

        user.click("run0.race");
        pass(user, 5);
        const Moment moment = sessionOf(user).shown()->moment();
        QVERIFY(moment.car->distance == 0 && moment.traffic.size() == 1 && moment.traffic[0].distance > 15);
        user.click("playtest.exportTelemetry");
        user.answerFileDialog(user.pathOf("t.csv"));
        const QString table = contentsOf(user.pathOf("t.csv"));
        QVERIFY(table.count("\"Run 1\",") > 60 && table.count("\"Run 2\",") > 30);

        user.click(user.within("telemetry", 0.6));
        user.key("F5");
        QVERIFY(sessionOf(user).car().distance > 400);
    }

    static void theVehiclesHandlingIsEditedInTheInspector()
    {
        WindowDriver user(fromBendRows("0,3000,0"));
        setOff(user);
        const Fields fields = selectionFields(user.editor());
        const auto top = std::find_if(fields.begin(), fields.end(),
                                      [](const Field& field) { return field.key == "handling.topSpeed"; });
        QVERIFY(user.editor().apply("Slower", top->set(user.document(), 20)));
        QVERIFY(!sessionOf(user).running());
        user.key("Space");
        holdKey(user, Qt::Key_Up, 3);
        COMPARE_NEAR(sessionOf(user).car().speed, 20, 0.5);
        user.key("Ctrl+Z");
        QCOMPARE(sessionOf(user).shown()->course().handling().topSpeed, topSpeed);
    }

    static void whateverIsPressedEachRunPlaysBackToItsState()
    {
        const QStringList actions{"playtest.play",   "playtest.play",    "playtest.restart",  "playtest.stop",
                                  "playtest.rewind", "playtest.step",    "playtest.slow",     "playtest.autopilot",
                                  "edit.undo",       "edit.redo",        "stage.reverse",     "stage.duplicate",
                                  "stage.forward",   "workspace.design", "workspace.playtest"};
        WindowDriver user(generateTown(50, 1));
        setOff(user);
        Session& session = sessionOf(user);
        Dice dice(1);
        for (int turn = 0; turn < 150; ++turn) {
            if (turn % 5 == 0)
                user.editor().apply("Edit", randomEdit(user.editor().committed(), dice));
            user.workspace().actions()->find(actions[dice.below(actions.size())])->trigger();
            for (int frame = 0; frame < 8; ++frame)
                session.advance(0.25, Input::nearest({1, 0, dice.between(-1, 1)}), false);
            if (turn % 10 == 0)
                user.settle();
            if (session.recording()) {
                Playback playback(session.replaySoFar());
                playback.seek(playback.ticks());
                QVERIFY(playback.run().drive().state() == session.shown()->state());
            }
        }
        QVERIFY(playtestOf(user).runs()->rowCount() > 3);
    }

    static void aGamepadIsPluggedInReboundAndPulledOut()
    {
        WindowDriver user(fromBendRows("0,3000,0"));
        user.key("Ctrl+3");
        ControlMap& controls = *playtestOf(user).controls();
        controls.pollGamepads();
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                     SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        QVERIFY2(pad, SDL_GetError());
        QTRY_VERIFY(!controls.gamepad().isEmpty());
        const auto tap = [&](SDL_GameControllerButton button) {
            for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(pad, button, Uint8(state));
                controls.pollGamepads();
            }
        };
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -18841);
        tap(SDL_CONTROLLER_BUTTON_START);
        QVERIFY(controls.input() == Input({100, 0, -50}));
        pass(user, 4.5);
        QVERIFY(sessionOf(user).car().speed > 10 && sessionOf(user).car().offset < 1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 2000);

        user.click("playtest.controls");
        user.click("control0.pad");
        tap(SDL_CONTROLLER_BUTTON_A);
        user.click("control0.key");
        user.key("B");
        user.click("controls.done");
        QVERIFY(controls.input() == Input());
        const ControlMap nextTime(nullptr);
        QVERIFY(nextTime.controlOf(Qt::Key_B) == Control::Throttle && !nextTime.controlOf(Qt::Key_Up));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        QTRY_COMPARE(controls.input().throttle, 100);

        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
        QTRY_VERIFY(controls.gamepad().isEmpty() && controls.input() == Input());
        controls.restoreDefaults();
    }
};

CHICANE_SUITE(PlaytestJourneyTest)

} // namespace chicane

#include "playtest_journey_test.moc"
