#include "core/base/files.h"
#include "core/play/replay_file.h"
#include "core/play/trace.h"
#include "core/play/verdict.h"
#include "tests/core/play/obstacles.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace chicane {

class ReplayTest : public QObject {
    Q_OBJECT

    static Recording recordingOn(const Document& document) { return {document, firstStage(document), {}, 0}; }

    static void hold(Recording& recording, Input input, int steps)
    {
        for (int step = 0; step < steps; ++step)
            recording.step(input);
    }

    /// Wild driving in traffic, with rewinds and edits. `hashes` gets the state after each tick.
    static Recording wildRun(std::uint64_t seed, QStringList& hashes)
    {
        Dice dice(seed);
        Recording recording = recordingOn(sampleProject("night-highway"));
        const auto note = [&] { hashes.append(stateHash(recording.run().drive().state())); };
        note();
        for (int turn = 1; turn <= 24; ++turn) {
            const Input input = Input::nearest({dice.between(0.5, 1), 0, dice.between(-0.6, 0.6)});
            for (int step = 0; step < 70; ++step) {
                recording.step(input);
                note();
            }
            if (turn % 7 == 0) {
                recording.edit(withBarriers(recording.document(), recording.run().drive().car().distance + 20, {0, 4}));
                note();
            }
            if (turn % 4 == 0) {
                recording.rewind(std::int64_t(dice.between(1, 300)));
                note();
            }
        }
        return recording;
    }

    QTemporaryDir m_folder;

private slots:
    void aSavedReplayHasEveryStateOfItsRunInAnyOrder()
    {
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            QStringList hashes;
            const Recording recording = wildRun(seed, hashes);
            QVERIFY(!recording.run().drive().state().traffic.empty());
            QVERIFY(saveReplay(recording.replay(), m_folder.filePath("a.replay")));
            const Result<Replay> replay = loadReplay(m_folder.filePath("a.replay"));
            VERIFY_OK(replay);
            Playback playback(*replay);
            QCOMPARE(Trace::of(playback).samples().size(), recording.trace().samples().size());
            QVERIFY(playback.run().drive().state() == recording.run().drive().state());
            Dice dice(seed);
            for (int jump = 0; jump < 6; ++jump) {
                playback.seek(std::int64_t(dice.between(0, double(playback.ticks()))));
                QCOMPARE(stateHash(playback.run().drive().state()), hashes[playback.tick()]);
            }
            Playback part(playback.played());
            part.seek(part.ticks());
            QCOMPARE(stateHash(part.run().drive().state()), hashes[playback.tick()]);
        }
    }

    static void aRewindGoesBackExactlyAndKeepsAnEdit()
    {
        const Document document = fromBendRows("0,900,0");
        Recording recording = recordingOn(document);
        hold(recording, {.throttle = 100}, 300);
        const Simulation earlier = recording.run().drive().state();
        hold(recording, {.throttle = 100}, 700);
        recording.edit(withBarriers(document, 150, {2}));
        recording.rewind(700);
        COMPARE_NEAR(recording.run().drive().car().distance, earlier.car.distance, 1e-3);
        QCOMPARE(recording.run().drive().car().speed, earlier.car.speed);
        hold(recording, {.throttle = 100}, 700);
        QCOMPARE(recording.run().drive().car().crashes, 1);
    }

    static void theCarStaysOnItsRoadWhenAnEarlierOneGrows()
    {
        Document document = roadThrough({{0, 0}, {0, 100}, {0, 400}});
        Recording recording(document, firstStage(document), {}, 300);
        document.change(nth<Node>(document, 0), [](Node& node) { node.position.y = -50; });
        recording.edit(document);
        COMPARE_NEAR(recording.run().drive().car().distance, 350, 1e-3);
    }

    static void onlyWhatIsDrivenMakesAnotherVersion()
    {
        Document document = fromBendRows("20,120,30\n120,300,0");
        const Replay replay = recordingOn(document).replay();
        document.change(firstStage(document), [](Stage& stage) { stage.name = "Renamed"; });
        QVERIFY(!stageHasChanged(replay, Network(document)));
        QVERIFY(stageHasChanged(replay, Network(withBarriers(document, 100, {3}))));
        document.change(nth<Node>(document, 1), [](Node& node) { node.position.x += 0.01; });
        QVERIFY(stageHasChanged(replay, Network(document)));
    }

    void aDamagedFileIsRefusedWithItsCause()
    {
        Recording recording = recordingOn(fromBendRows("0,900,0"));
        hold(recording, {.throttle = 100}, 10);
        const QString path = m_folder.filePath("b.replay");
        QVERIFY(saveReplay(recording.replay(), path));
        const QByteArray good = contentsOf(path);
        const auto errorWith = [&](const char* old, const char* damage) {
            const Result<Replay> replay =
                writeFile(path, QByteArray(good).replace(old, damage)).and_then([&] { return loadReplay(path); });
            return replay ? QString() : replay.error().message;
        };
        QCOMPARE(errorWith("\n", "\r\n"), "");
        VERIFY_CONTAINS(errorWith("[10,100,0,0]", "[10,101,0,0]"), "b.replay: line 8");
        VERIFY_CONTAINS(errorWith("[10,100,0,0]", "[1728000,0,0,0],[1,0,0,0]"), "four hours");
        VERIFY_CONTAINS(errorWith("[10,100,0,0]", "[\"edit\"]"), "an edit for each project");
        VERIFY_CONTAINS(errorWith("\"start\":0", "\"start\":901"), "from 0 to 900");
        VERIFY_CONTAINS(errorWith("\"branches\":[]", "\"branches\":[0]"), "branches");
        VERIFY_CONTAINS(errorWith("\"stage\":\"", "\"stage\":\"1"), "the stage has no road");
        VERIFY_CONTAINS(errorWith("chicane-replay", "chicane"), "wrong kind of file");
    }
};

CHICANE_SUITE(ReplayTest)

} // namespace chicane

#include "replay_test.moc"
