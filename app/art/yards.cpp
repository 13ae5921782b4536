#include "app/art/yards.h"

#include "app/art/atlas_painting.h"
#include "app/art/chosen_type.h"
#include "app/workspace/workspace.h"

namespace chicane {
namespace {

constexpr auto pictureBeforeSave = "kept:before";

std::array<Asset*, 3> texturesOf(RoadType& type)
{
    return {&type.texture, &type.left.texture, &type.right.texture};
}

} // namespace

void Yards::Yard::show(const YardContents& wanted)
{
    if (std::exchange(contents, wanted) == wanted)
        return;
    network.update({});
    network.update(testYard(wanted));
    path = StagePath(network, network.document().all<Stage>().begin()->id);
}

Yards::Yards(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(std::chrono::milliseconds(16));
    connect(&m_frames, &QTimer::timeout, this, &Yards::driveOn);
    connect(this, &Yards::playingChanged, this, &Yards::keepTime);
    connect(&workspace.editor(), &Editor::documentReplaced, this, [this] {
        m_keptVersion.reset();
        m_lastSaved.clear();
        m_rivalKey.clear();
        fit();
        refresh();
    });
}

const Network& Yards::network(int side) const
{
    return m_showsProject ? m_workspace.editor().network() : m_yards[size_t(side)].network;
}

const StagePath& Yards::path(int side) const
{
    return m_showsProject ? m_workspace.editor().path() : m_yards[size_t(side)].path;
}

RoadTypeId Yards::roadType(int side) const
{
    if (m_showsProject)
        return m_workspace.art()->painting()->shownRoad().id;
    const Table<RoadType>& types = network(side).document().all<RoadType>();
    return types.empty() ? RoadTypeId() : types.begin()->id;
}

QList<RoadType> Yards::roadTypes() const
{
    QList<RoadType> types;
    for (const Yard& yard : m_yards) {
        for (const RoadType& type : yard.network.document().all<RoadType>())
            types.append(type);
    }
    return types;
}

YardContents Yards::contents() const
{
    const ChosenType& chosen = *m_workspace.art()->chosen();
    YardContents shown{m_workspace.art()->painting()->shownRoad()};
    // Roads are judged by day. Objects are seen in the environment that was last chosen, for their lights.
    if (const auto* environment = chosen.last<Environment>(); environment && chosen.kind() != ChosenType::Kind::Roads)
        shown.environment = *environment;
    if (const auto* object = chosen.last<ObjectType>(); object && chosen.kind() == ChosenType::Kind::Objects) {
        shown.objects.append(*object);
        shown.spriteAspect = m_workspace.textures().sprite(object->sprite).aspect();
        for (const Part& part : object->parts)
            shown.objects.append(m_workspace.editor().document()[part.type]);
    }
    return shown;
}

QList<Yards::Rival> Yards::rivalsOf(const RoadType& shown) const
{
    QList<Rival> all{{{}, tr("Nothing")}};
    RoadType before = shown;
    for (Asset* texture : texturesOf(before))
        texture->path = !m_lastSaved.isEmpty() && texture->path == m_lastSaved ? pictureBeforeSave : texture->path;
    if (before != shown)
        all.append({"before", tr("Before the last save"), before});
    if (m_keptVersion)
        all.append({"kept", tr("%1, as kept").arg(m_keptVersion->name), *m_keptVersion});
    for (const RoadType& type : availableRoadTypes(m_workspace.editor().document())) {
        if (type != shown)
            all.append({"type " + (type.id ? type.id.toString() : type.name), type.name, type});
    }
    return all;
}

void Yards::refresh()
{
    if (m_workspace.art()->active()) {
        YardContents shown = contents();
        m_yards[0].show(shown);
        m_rivals = rivalsOf(shown.road);
        if (comparing()) {
            shown.road = m_rivals[rival()].type;
            m_yards[1].show(shown);
        }
        emit changed();
    }
    keepTime();
}

void Yards::setShowsProject(bool shows)
{
    if (std::exchange(m_showsProject, shows) == shows)
        return;
    const Editor& editor = m_workspace.editor();
    lap = shows && !editor.path().empty() ? editor.playhead() / editor.path().length() : 0;
    fit();
    refresh();
    emit lapChanged();
}

QStringList Yards::rivals() const
{
    QStringList titles;
    for (const Rival& each : m_rivals)
        titles.append(each.title);
    return titles;
}

int Yards::rival() const
{
    const auto found =
        std::find_if(m_rivals.begin(), m_rivals.end(), [&](const Rival& each) { return each.key == m_rivalKey; });
    return found == m_rivals.end() ? 0 : int(found - m_rivals.begin());
}

void Yards::setRival(int index)
{
    m_rivalKey = m_rivals.value(index).key;
    refresh();
}

bool Yards::comparing() const
{
    return rival() > 0 && !m_showsProject && m_workspace.art()->chosen()->kind() == ChosenType::Kind::Roads;
}

void Yards::keepVersion()
{
    TextureStore& textures = m_workspace.textures();
    RoadType kept = m_workspace.art()->painting()->shownRoad();
    for (int slot = 0; Asset * texture : texturesOf(kept)) {
        if (texture->path.isEmpty())
            continue;
        const QImage image = textures.image(*texture);
        texture->path = QStringLiteral("kept:%1").arg(slot++);
        textures.replace(texture->path, image);
    }
    m_keptVersion = kept;
    m_rivalKey = "kept";
    setShowsProject(false);
    refresh();
}

void Yards::keepPicture(const QString& path, const QImage& before)
{
    RoadType shown = m_workspace.art()->painting()->shownRoad();
    if (before.isNull() ||
        std::ranges::none_of(texturesOf(shown), [&](const Asset* texture) { return texture->path == path; }))
        return;
    m_lastSaved = path;
    m_workspace.textures().replace(pictureBeforeSave, before);
}

Bounds Yards::extent(int side) const
{
    const Bounds bounds = network(side).bounds();
    return bounds.empty() ? Bounds::around({}, 100) : bounds.grown(0.02 * norm(bounds.size()));
}

PlanCamera Yards::camera(int side, QSizeF size) const
{
    const Bounds whole = extent(side);
    const auto at = [&](Vec2 shares) { return whole.min + Vec2{shares.x * whole.size().x, shares.y * whole.size().y}; };
    const Bounds shown{at(m_window.min), at(m_window.max)};
    return {size, shown.centre(),
            PlanCamera::scales.clamp(std::min(size.width() / shown.size().x, size.height() / shown.size().y))};
}

void Yards::setCamera(int side, const PlanCamera& camera)
{
    const Bounds whole = extent(side);
    const Vec2 centre = camera.centre - whole.min;
    const double fitting = std::min(camera.size.width() / whole.size().x, camera.size.height() / whole.size().y);
    m_window = Bounds::around({centre.x / whole.size().x, centre.y / whole.size().y}, fitting / camera.scale / 2);
    emit cameraChanged();
}

void Yards::fit()
{
    m_window = {{0, 0}, {1, 1}};
    emit cameraChanged();
}

void Yards::showInProject(const Bounds& place)
{
    setShowsProject(true);
    setCamera(0, {{place.size().x, place.size().y}, place.centre(), 1});
}

void Yards::stopOrGo()
{
    m_playing = !m_playing;
    emit playingChanged();
}

void Yards::keepTime()
{
    if (!m_playing || !m_workspace.art()->active()) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start();
    }
}

void Yards::driveOn()
{
    const double hours = double(m_sinceFrame.restart()) / 3.6e6;
    if (path(0).empty())
        return;
    lap = std::fmod(lap + 1000 * m_speed * hours / path(0).length(), 1);
    emit lapChanged();
}

} // namespace chicane
