#include "app/workspace/workspace.h"

#include "app/actions/actions.h"
#include "core/tools/inspection.h"

namespace chicane {

Workspace::Workspace()
    : m_editor(newProject()), m_plan(m_editor), m_files(m_editor), m_driving(m_editor), m_status(m_editor),
      m_inspector(m_editor, selectionFields), m_cameraControls(m_editor, cameraFields), m_bends(m_editor),
      m_outline(m_editor), m_library(m_editor, m_plan)
{
    addFileActions(*this);
    addEditActions(*this);
    addClipboardActions(*this);
    addNetworkActions(*this);
    addProjectActions(*this);
    addToolActions(*this);
    addStageActions(*this);
    addViewActions(*this);

    for (const auto signal : {&Editor::historyChanged, &Editor::selectionChanged, &Editor::documentChanged})
        connect(&m_editor, signal, &m_actions, &ActionRegistry::refresh);
    connect(&m_actions, &ActionRegistry::interrupting, &m_editor, &Editor::interrupt);
    connect(&m_plan, &PlanTools::toolChanged, &m_actions, &ActionRegistry::refresh);
    connect(&m_driving, &Driving::activeChanged, &m_actions, &ActionRegistry::refresh);
    connect(&m_driving, &Driving::activeChanged, this, [this] { m_status.setDriving(m_driving.active()); });
    connect(&m_files, &ProjectFiles::written, &m_status, &StatusLine::inform);

    connect(&m_editor, &Editor::documentReplaced, this, [this] {
        m_textures = {};
        prepareTextures();
    });
    connect(&m_editor, &Editor::historyChanged, this, &Workspace::prepareTextures, Qt::QueuedConnection);
}

void Workspace::prepareTextures()
{
    const qsizetype known = m_textures.problems().size();
    m_textures.prepare(m_editor.committed());
    if (m_textures.problems().size() > known)
        m_status.warn(tr("Drawn as a placeholder: %1").arg(m_textures.problems().sliced(known).join("; ")));
}

} // namespace chicane
