#include "app/art/art_studio.h"

#include "app/art/atlas_painting.h"
#include "app/art/chosen_type.h"
#include "app/art/library_links.h"
#include "app/art/linked_files.h"
#include "app/art/seam_list.h"
#include "app/art/type_list.h"
#include "app/art/yards.h"
#include "app/workspace/workspace.h"
#include "core/art/hot_reload.h"

namespace chicane {

ArtStudio::ArtStudio(Workspace& workspace)
    : m_workspace(workspace), m_reload(new HotReload(workspace.textures())),
      m_chosen(new ChosenType(workspace.editor(), this)), m_types(new TypeList(workspace, *m_chosen, this)),
      m_libraries(new LibraryLinks(workspace, *m_chosen, this)),
      m_files(new LinkedFiles(workspace, *m_libraries, this)),
      m_painting(new AtlasPainting(workspace, *m_chosen, this)), m_seams(new SeamList(workspace, this)),
      m_yards(new Yards(workspace, this))
{
    m_reload->setParent(this);
    const Editor* editor = &workspace.editor();
    connect(editor, &Editor::documentReplaced, this, [this] {
        const std::shared_ptr<TextureStore> loaded = m_workspace.editor().takeTextures();
        m_workspace.textures() = {};
        m_reload->follow();
        if (loaded)
            m_workspace.textures() = std::move(*loaded);
        prepareTextures();
        showSubject();
    });
    connect(editor, &Editor::historyChanged, this, &ArtStudio::prepareTextures, Qt::QueuedConnection);
    connect(editor, &Editor::documentChanged, this, &ArtStudio::dropUnusedAtlases);
    connect(m_chosen, &ChosenType::changed, this, &ArtStudio::showSubject);
    connect(m_painting, &AtlasPainting::changed, this, &ArtStudio::showSubject);
    connect(m_reload, &HotReload::reloaded, this, &ArtStudio::takeReloaded);
    connect(m_reload, &HotReload::problemsChanged, this, &ArtStudio::nameNewProblems);
    connect(m_seams, &SeamList::planPlaceWanted, m_yards, &Yards::showInProject);
    connect(&workspace, &Workspace::fitRequested, m_yards, &Yards::fit);
    for (const auto signal : {&ArtStudio::activeChanged, &ArtStudio::subjectChanged})
        connect(this, signal, workspace.actions(), &ActionRegistry::refresh);
    // Taking up a tool or the wheel from a menu leads back to where they work.
    connect(workspace.driving(), &Driving::activeChanged, this,
            [this] { setActive(active() && !m_workspace.driving()->active()); });
    connect(&workspace.plan(), &PlanTools::toolChanged, this,
            [this] { setActive(active() && m_workspace.plan().toolId() == u"select"); });
    addArtActions(workspace, *this);
}

bool ArtStudio::active() const
{
    return m_chosen->active();
}

void ArtStudio::setActive(bool active)
{
    if (active == m_chosen->active())
        return;
    if (active) {
        m_workspace.driving()->stop();
        m_workspace.plan().use("select");
    }
    m_chosen->setActive(active);
    m_yards->refresh();
    leave(m_pointedIn);
    emit activeChanged();
}

void ArtStudio::pointIn(const QObject* view, const QString& hint, std::optional<AtlasPart> part)
{
    m_pointedIn = view;
    m_workspace.status()->setHint(hint, {});
    if (std::exchange(m_pointedAt, part) != part)
        emit pointedAtChanged();
}

void ArtStudio::leave(const QObject* view)
{
    if (view == m_pointedIn)
        pointIn(nullptr, active() ? tr("Save an image in your paint program and it shows here at once · Drop images on "
                                       "the list or the picture")
                                  : m_workspace.plan().tool().hint());
}

void ArtStudio::prepareTextures()
{
    m_workspace.textures().prepare(m_workspace.editor().committed());
    m_reload->follow();
}

void ArtStudio::showSubject()
{
    if (!active())
        return;
    m_yards->refresh();
    m_reload->follow();
    dropUnusedAtlases();
    if (m_chosen->kind() == ChosenType::Kind::Roads)
        m_seams->refreshSoon();
    emit subjectChanged();
}

/// Each step of a slider cuts an atlas anew.
void ArtStudio::dropUnusedAtlases()
{
    const Table<RoadType>& own = m_workspace.editor().document().all<RoadType>();
    m_workspace.textures().keepAtlasesOf(m_yards->roadTypes() + QList<RoadType>(own.begin(), own.end()));
}

void ArtStudio::takeReloaded(const QString& path, const QImage& before)
{
    m_yards->keepPicture(path, before);
    m_types->refresh();
    showSubject();
    if (m_workspace.textures().problemWith({path}).isEmpty())
        m_workspace.status()->inform(tr("Reloaded %1").arg(QFileInfo(path).fileName()));
    emit picturesChanged();
    emit m_workspace.viewOptionsChanged();
}

void ArtStudio::nameNewProblems()
{
    QStringList fresh = m_workspace.textures().problems();
    const QStringList named = std::exchange(m_named, fresh);
    fresh.removeIf([&](const QString& problem) { return named.contains(problem); });
    if (!fresh.isEmpty())
        m_workspace.status()->warn(tr("Cannot be shown: %1").arg(fresh.join("; ")));
    m_files->refresh();
    m_types->refresh();
    showSubject();
}

} // namespace chicane
