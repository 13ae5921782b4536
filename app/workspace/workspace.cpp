#include "app/workspace/workspace.h"

#include "app/actions/actions.h"
#include "app/shell/shell.h"
#include "core/tools/inspection.h"

namespace chicane {

Workspace::Workspace()
    : m_editor(newProject()), m_plan(m_editor), m_files(m_editor), m_driving(m_editor), m_status(m_editor),
      m_inspector(m_editor, selectionFields), m_cameraControls(m_editor, cameraFields), m_bends(m_editor),
      m_outline(m_plan.context()), m_library(m_editor, m_plan), m_generator(m_editor, m_plan, m_textures), m_art(*this),
      m_playtest(*this)
{
    m_shell = new Shell(*this);
    addFileActions(*this);
    addEditActions(*this);
    addClipboardActions(*this);
    addNetworkActions(*this);
    addProjectActions(*this);
    addToolActions(*this);
    addStageActions(*this);
    addSceneryActions(*this);
    addViewActions(*this);
    addWindowActions(*this);
    addSpotActions(*this);
    addLanguageActions(*this);
    // Only now, as an action may ask any part of the workspace for its state.
    m_actions.refresh();

    for (const auto signal : {&Editor::historyChanged, &Editor::selectionChanged, &Editor::documentChanged})
        connect(&m_editor, signal, &m_actions, &ActionRegistry::refresh);
    connect(&m_actions, &ActionRegistry::interrupting, &m_editor, &Editor::awaitEdit);
    connect(&m_actions, &ActionRegistry::interrupting, &m_editor, &Editor::interrupt);
    connect(&m_plan, &PlanTools::toolChanged, &m_actions, &ActionRegistry::refresh);
    connect(&m_driving, &Driving::activeChanged, &m_actions, &ActionRegistry::refresh);
    connect(&m_driving, &Driving::activeChanged, this, [this] { m_status.setDriving(m_driving.active()); });
    connect(&m_art, &ArtStudio::picturesChanged, &m_library, &LibraryModel::refresh);
    connect(&m_files, &ProjectFiles::written, &m_status, &StatusLine::inform);
    connect(m_files.job(), &BackgroundJob::abandoned, &m_status, &StatusLine::inform);
}

} // namespace chicane
