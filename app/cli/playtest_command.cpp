#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/json.h"
#include "core/play/replay_file.h"
#include "core/play/trace.h"
#include "core/play/verdict.h"

#include <span>

namespace chicane {
namespace {

struct TestedStage {
    QString name;
    std::vector<Verdict> ways; ///< The route's, and then each branch's.
    std::optional<bool> changedSinceReplay = {};

    bool finished() const
    {
        return std::all_of(ways.begin(), ways.end(), [](const Verdict& way) { return way.finished; });
    }
};

Result<QList<TestedStage>> testByAutopilot(Arguments& arguments, const Network& network)
{
    const StageId only = arguments.has("stage") ? arguments.stage(network.document()) : StageId();
    if (!arguments.status())
        return failure(arguments.status().error());
    QList<TestedStage> stages;
    for (const Stage& stage : network.document().all<Stage>()) {
        if (!only || stage.id == only)
            stages.append({stage.name, autopilotVerdicts(network, stage.id)});
    }
    if (stages.isEmpty())
        arguments.note(arguments.operand(0), {Text::tr("there is no stage to drive")});
    return stages;
}

Result<QList<TestedStage>> testByReplay(Arguments& arguments, const Network& network, const Replay& recorded)
{
    const QString path = arguments.text("replay");
    if (arguments.has("stage") && arguments.stage(network.document()) != recorded.stage)
        return failure(aboutFile(path, {Text::tr("it was driven on the stage %1").arg(quoted(recorded.stageName()))}));
    const bool changed = stageHasChanged(recorded, network);
    const bool asRecorded = !changed || arguments.has("as-recorded");
    const Result<Replay> replay = asRecorded ? recorded : transplanted(recorded, network.document());
    if (!replay)
        return failure(aboutFile(path, replay.error()));
    if (changed)
        arguments.note(path,
                       {asRecorded ? Text::tr("the stage has changed since this was recorded; it is played on the "
                                              "stage as it was")
                                   : Text::tr("the stage has changed since this was recorded; its inputs are "
                                              "played on the stage as it is now")});
    Playback playback(*replay);
    playback.seek(playback.ticks());
    Verdict verdict = verdictOn(playback.run().drive());
    if (asRecorded && verdict.stateHash != recorded.stateHash) {
        verdict.finished = false;
        verdict.problem =
            Text::tr("the replay does not end in the state that was recorded, %1").arg(quoted(recorded.stateHash));
    }
    return QList<TestedStage>{{replay->stageName(), {verdict}, changed}};
}

void writeVerdict(JsonWriter& json, const Verdict& verdict, bool finished)
{
    json.key("finished").value(finished);
    json.key("time").value(roundTo(verdict.time, 0.001));
    json.key("stateHash").value(verdict.stateHash);
    json.key("crashes").value(qsizetype(verdict.crashes));
}

void writeStop(JsonWriter& json, const Verdict& verdict)
{
    if (verdict.finished)
        return;
    json.key("message").value(verdict.problem);
    if (verdict.position) {
        json.key("distance").value(roundTo(verdict.distance, 0.01));
        json.key("position").tuple(roundTo(verdict.position->x, 0.01), roundTo(verdict.position->y, 0.01));
    }
}

void writeTestedStage(JsonWriter& json, const TestedStage& stage)
{
    json.key("name").value(stage.name);
    writeVerdict(json, stage.ways.front(), stage.finished());
    writeStop(json, *std::find_if(stage.ways.begin(), stage.ways.end() - 1,
                                  [](const Verdict& way) { return !way.finished; }));
    if (stage.changedSinceReplay)
        json.key("stageChanged").value(*stage.changedSinceReplay);
    json.key("branches").array(std::span(stage.ways).subspan(1), [&](const Verdict& branch) {
        json.object([&] {
            writeVerdict(json, branch, branch.finished);
            writeStop(json, branch);
        });
    });
}

QByteArray testedAsJson(const QList<TestedStage>& stages)
{
    JsonWriter json;
    json.object([&] {
        json.key("stages").array(
            stages, [&](const TestedStage& stage) { json.object([&] { writeTestedStage(json, stage); }); });
    });
    QByteArray out;
    json.moveTo(out);
    return out + '\n';
}

Status reportPlaytest(Arguments& arguments, const QList<TestedStage>& stages)
{
    QList<JUnitCase> cases;
    QString lines;
    for (const TestedStage& stage : stages) {
        for (size_t way = 0; way < stage.ways.size(); ++way) {
            const Verdict& verdict = stage.ways[way];
            const auto named = [&](const QString& name) {
                return way == 0 ? name : Text::tr("%1, branch %2").arg(name, QString::number(way));
            };
            const QString outcome = verdict.finished ? Text::tr("finished in %1").arg(clockFace(verdict.time))
                                                     : Text::tr("not finished: %1").arg(verdict.problem);
            const QString details =
                Text::tr("%1; crashes: %2; state %3").arg(outcome, QString::number(verdict.crashes), verdict.stateHash);
            cases.append({named(stage.name), verdict.problem, details});
            lines += named(quoted(stage.name)) + ": " + details + u'\n';
        }
    }
    arguments.setFoundErrors(!std::all_of(stages.begin(), stages.end(), std::mem_fn(&TestedStage::finished)));
    return saveJUnit(arguments, "playtest", cases).and_then([&] {
        return print(arguments.has("json") ? testedAsJson(stages) : lines.toUtf8());
    });
}

Status playtest(Arguments& arguments, const Document& document)
{
    const Network network(document);
    const Result<QList<TestedStage>> stages =
        arguments.has("replay") ? loadReplay(arguments.text("replay")).and_then([&](const Replay& replay) {
            return testByReplay(arguments, network, replay);
        })
                                : testByAutopilot(arguments, network);
    return stages.and_then([&](const QList<TestedStage>& tested) { return reportPlaytest(arguments, tested); });
}

} // namespace

Command playtestCommand()
{
    return {
        "playtest",
        Text::tr("Drives every stage and branch with the autopilot, or plays a replay."),
        {"FILE"},
        withInputOptions({{"stage", Text::tr("Default: all."), "NAME"},
                          {"replay", Text::tr("Plays this in place of the autopilot."), "FILE"},
                          {"as-recorded", Text::tr("Plays the replay on the stage as it was, if that has changed.")},
                          {"json", Text::tr("Prints JSON.")},
                          junitOption()}),
        [](Arguments& arguments) {
            return loadInput(arguments).and_then(
                [&](const Document& document) { return playtest(arguments, document); });
        }};
}

} // namespace chicane
