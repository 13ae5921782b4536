#include "core/play/verdict.h"

#include "core/base/text.h"
#include "core/play/autopilot.h"
#include "core/stage/forks.h"

namespace chicane {

Verdict verdictOn(const TestDrive& drive)
{
    const CarState& car = drive.car();
    const StagePath& path = drive.course().path();
    const double distance = path.within(car.distance + CarState::bodyAhead);
    const Vec2 position = path.sample(distance).pose.toPlan({car.offset, 0});
    Verdict verdict{drive.completed(),
                    drive.laps().value(0, car.time),
                    double(drive.state().steps) * stepSeconds,
                    car.crashes,
                    stateHash(drive.state()),
                    drive.taken(),
                    distance,
                    position};
    if (!verdict.finished) {
        const QString what = car.finished ? Text::tr("the route breaks off at %1 m (east %2, north %3)")
                                          : Text::tr("the car stopped at %1 m (east %2, north %3)");
        verdict.problem =
            what.arg(roundedNumber(distance, 0), roundedNumber(position.x, 1), roundedNumber(position.y, 1));
    }
    return verdict;
}

Verdict autopilotVerdict(const Network& network, StageId stage, const BranchChoice& way, const Progress& progress)
{
    if (StagePath(network, stage, way).empty())
        return {.stateHash = stateHash({}), .problem = Text::tr("the stage has no road")};
    TestDrive drive(network, stage, way, 0);
    Autopilot autopilot;
    // A lap may be so short that its line is never seen to be crossed.
    const double furthest = 3 * drive.course().path().length() + 100;
    while (!drive.completed() && !drive.car().finished && !autopilot.hasGivenUp() && !progress.cancelled() &&
           drive.car().distance < furthest)
        drive.step(autopilot.inputFor(drive).controls());
    Verdict verdict = verdictOn(drive);
    if (verdict.finished && drive.taken() != way) {
        verdict.finished = false;
        verdict.problem = Text::tr("the car could not keep to this way at a fork");
    }
    verdict.taken = way;
    return verdict;
}

std::vector<Verdict> autopilotVerdicts(const Network& network, StageId stage)
{
    const Stage& record = network.document()[stage];
    const std::vector<BranchChoice> ways = waysThrough(network.document(), record);
    std::vector<Verdict> verdicts{autopilotVerdict(network, stage, {})};
    for (qsizetype branch = 0; branch < record.branches.size(); ++branch) {
        const auto way =
            std::find_if(ways.begin(), ways.end(), [&](const BranchChoice& taken) { return taken.contains(branch); });
        verdicts.push_back(way != ways.end() ? autopilotVerdict(network, stage, *way)
                                             : Verdict{.stateHash = stateHash({}),
                                                       .taken = {branch},
                                                       .problem = Text::tr("the route does not lead to this branch")});
    }
    return verdicts;
}

bool stageHasChanged(const Replay& replay, const Network& today)
{
    const QString version = stageVersion(today, replay.stage);
    return std::none_of(replay.versions.rbegin(), replay.versions.rend(),
                        [&](const Document& then) { return stageVersion(Network(then), replay.stage) == version; });
}

Result<Replay> transplanted(Replay replay, const Document& today)
{
    if (!today.find(replay.stage))
        return failure(
            Text::tr("it was driven on the stage %1, which is not in this project").arg(quoted(replay.stageName())));
    std::erase_if(replay.taken, [&](qsizetype branch) { return branch >= today[replay.stage].branches.size(); });
    const StagePath path(today, replay.stage, replay.taken);
    if (path.empty())
        return failure(Text::tr("the stage %1 no longer has a road").arg(quoted(replay.stageName())));
    replay.versions = {today};
    replay.start = path.within(replay.start);
    std::erase_if(replay.events,
                  [](const Replay::Event& event) { return std::holds_alternative<Replay::Edit>(event); });
    return replay;
}

} // namespace chicane
