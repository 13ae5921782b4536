#include "app/art/art_studio.h"

#include "app/workspace/workspace.h"

namespace chicane {

ArtStudio::ArtStudio(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.editor(), &Editor::documentReplaced, this, [this] {
        m_workspace.textures() = {};
        prepareTextures();
    });
    connect(&workspace.editor(), &Editor::historyChanged, this, &ArtStudio::prepareTextures, Qt::QueuedConnection);
}

void ArtStudio::prepareTextures()
{
    TextureStore& textures = m_workspace.textures();
    const qsizetype known = textures.problems().size();
    textures.prepare(m_workspace.editor().committed());
    if (textures.problems().size() > known)
        m_workspace.status()->warn(tr("Drawn as a placeholder: %1").arg(textures.problems().sliced(known).join("; ")));
}

} // namespace chicane
