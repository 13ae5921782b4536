#include "app/playtest/playtest.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/drive/pace.h"
#include "core/play/trace.h"
#include "core/play/verdict.h"

namespace chicane {

void showDrivingTime(Workspace& workspace, QObject* parent)
{
    Editor& editor = workspace.editor();
    StatusLine* status = workspace.status();
    auto* job = new BackgroundJob(std::chrono::milliseconds(0));
    job->setParent(parent);
    // It waits for a pause in the editing.
    auto* quiet = new QTimer(parent);
    quiet->setSingleShot(true);
    quiet->setInterval(400);

    QObject::connect(&editor, &Editor::documentChanged, quiet, [=] {
        job->cancel();
        quiet->start();
    });
    QObject::connect(&editor, &Editor::documentReplaced, status, [=] { status->setDrivingTime({}); });
    QObject::connect(quiet, &QTimer::timeout, job, [=, &editor] {
        if (editor.path().empty())
            return;
        // The autopilot would keep a core busy for seconds after every edit.
        if (constexpr double mostMetres = 20'000; editor.path().length() > mostMetres) {
            job->run(
                {},
                [document = editor.document(), stage = editor.stage(), way = editor.taken()](const Progress&) {
                    return drivingSeconds(document, StagePath(document, stage, way));
                },
                [status](double seconds) {
                    status->setDrivingTime(Text::tr("About %1 min without traffic").arg(std::lround(seconds / 60)));
                });
            return;
        }
        job->run(
            {},
            [document = editor.document(), stage = editor.stage(), way = editor.taken()](const Progress& progress) {
                return autopilotVerdict(Network(document), stage, way, progress);
            },
            [status](const Verdict& verdict) {
                status->setDrivingTime(
                    verdict.finished ? Text::tr("%1 to drive").arg(clockFace(verdict.time))
                                     : Text::tr("The autopilot stops at %1 m").arg(std::lround(verdict.distance)));
            });
    });
}

} // namespace chicane
