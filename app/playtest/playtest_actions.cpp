#include "app/playtest/control_map.h"
#include "app/playtest/pin_list.h"
#include "app/playtest/run_list.h"
#include "app/playtest/session.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace chicane {
namespace {

void addTransportActions(Workspace& workspace, Playtest& playtest)
{
    Session& session = *playtest.session();
    const ControlMap& controls = *playtest.controls();
    const auto hasRoad = [&] { return !workspace.editor().path().empty(); };
    const auto hasRun = [&] { return session.run() != nullptr; };
    // Their keys are the user's to choose, so they are in the text and not in the list of shortcuts.
    const auto add = [&](Control control, ActionSpec spec) {
        spec.run = [&playtest, run = spec.run] {
            playtest.setActive(true);
            run();
        };
        spec.currentText = [&controls, control, text = spec.text] {
            return Text::tr("%1  (%2)").arg(text, controls.keyText(control));
        };
        workspace.actions()->add(std::move(spec));
    };
    const auto addSwitch = [&](Control control, ActionSpec spec, bool& on) {
        spec.run = [&on] { on = !on; };
        spec.checked = [&on] { return on; };
        add(control, std::move(spec));
    };

    add(Control::Play, {"playtest.play",
                        Text::tr("Play or pause"),
                        "play_arrow",
                        {},
                        [&] { session.playOrPause(); },
                        [=] { return hasRoad() || hasRun(); },
                        [&] { return session.running(); }});
    add(Control::Restart,
        {"playtest.restart", Text::tr("Restart from the playhead"), "replay", {}, [&] { session.restart(); }, hasRoad});
    workspace.actions()->add({"playtest.stop", Text::tr("Stop"), "stop", {}, [&] { session.stop(); }, hasRun});
    add(Control::Rewind,
        {"playtest.rewind", Text::tr("Rewind"), "fast_rewind", {}, [&] { session.rewindBy(1); }, hasRun});
    add(Control::Step, {"playtest.step",
                        Text::tr("Single step"),
                        "skip_next",
                        {},
                        [&] { session.stepOnce(controls.input()); },
                        hasRun});
    addSwitch(Control::SlowMotion, {"playtest.slow", Text::tr("Slow motion"), "slow_motion_video", {}, {}},
              session.slowMotion);
    addSwitch(Control::Autopilot, {"playtest.autopilot", Text::tr("Autopilot"), "smart_toy", {}, {}},
              session.byAutopilot);
    add(Control::Pin, {"playtest.pin",
                       Text::tr("Pin a bug"),
                       "bug_report",
                       {},
                       [&] { playtest.pins()->pin(playtest.view); },
                       hasRun});
}

} // namespace

void addPlaytestActions(Workspace& workspace, Playtest& playtest)
{
    ActionRegistry& actions = *workspace.actions();
    RunList& runs = *playtest.runs();
    PinList& pins = *playtest.pins();
    const auto hasPins = [&] { return !pins.entries().isEmpty(); };
    const auto inWorkspace = [&](const std::function<void()>& run) {
        return [&playtest, run] {
            playtest.setActive(true);
            run();
        };
    };
    actions.add({"workspace.playtest",
                 Text::tr("Playtest"),
                 "sports_score",
                 {"Ctrl+3"},
                 [&] { playtest.setActive(true); },
                 {},
                 [&] { return playtest.active(); }});
    addTransportActions(workspace, playtest);
    actions.add({"playtest.fullScreen",
                 Text::tr("Play in full screen"),
                 "fullscreen",
                 {"F11"},
                 [&] { playtest.setFullScreen(!playtest.fullScreen()); },
                 {},
                 [&] { return playtest.fullScreen(); }});
    actions.add({"playtest.controls", Text::tr("Keys and gamepad…"), "sports_esports", {}, inWorkspace([&] {
                     playtest.session()->pause();
                     emit playtest.controlsRequested();
                 })});
    actions.add({"playtest.openReplay", Text::tr("Open a replay…"), "folder_open", {}, inWorkspace([&] {
                     runs.chooseAndOpen();
                 })});
    actions.add({"playtest.exportTelemetry",
                 Text::tr("Export the telemetry as CSV…"),
                 "table_view",
                 {},
                 [&] { runs.exportTelemetry(); },
                 [&] { return !runs.shown().isEmpty(); }});
    actions.add({"playtest.exportReport",
                 Text::tr("Export the pins as a web page…"),
                 "summarize",
                 {},
                 [&] { pins.exportPage(); },
                 hasPins});
    actions.add({"playtest.exportPins",
                 Text::tr("Export the pins as CSV…"),
                 "table_view",
                 {},
                 [&] { pins.exportTable(); },
                 hasPins});
}

} // namespace chicane
