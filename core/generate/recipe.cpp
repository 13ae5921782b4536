#include "core/generate/recipe.h"

#include "core/drive/pace.h"
#include "core/edit/profile.h"
#include "core/model/catalogue.h"

namespace chicane {
namespace {

Bounds boundsOfNodes(const Document& document, const std::vector<NodeId>& nodes)
{
    Bounds bounds;
    for (const NodeId node : nodes)
        bounds.include(document[node].position);
    return bounds;
}

Made<Stage> withRoad(Document document, const Recipe& recipe, double usualLength)
{
    const Stage stage = (recipe.kind == Recipe::Kind::Highway ? layHighway : layCircuit)(document, recipe, usualLength);
    const StageId id = document.add(stage);
    return {document, id};
}

/// The road that takes the recipe's time to drive, or is of its length.
Made<Stage> withRoadToMeasure(const Document& document, Recipe recipe)
{
    constexpr double usualSpeed = 44;
    recipe.length = recipe.seconds ? Recipe::lengths.clamp(*recipe.seconds * usualSpeed) : recipe.length;
    const double usualLength = recipe.length;
    constexpr int refinements = 4;
    for (int i = 0; i < refinements && recipe.seconds; ++i) {
        const Made<Stage> trial = withRoad(document, recipe, usualLength);
        recipe.length = Recipe::lengths.clamp(recipe.length * *recipe.seconds /
                                              drivingSeconds(trial.document, StagePath(trial.document, trial.id)));
    }
    return withRoad(document, recipe, usualLength);
}

} // namespace

Made<Stage> addGenerated(const Document& document, const Recipe& recipe)
{
    Document start = document;
    // Ids decide where scattered things stand, so they too must follow from the recipe. Not so beside other
    // roads: two branches of that project must not make the same ids.
    if (document.all<Road>().empty())
        start.seedIds(recipe.seed * 2 + std::uint64_t(recipe.kind));
    for (const Stage& stage : document.all<Stage>()) {
        if (stage.route.isEmpty())
            start.remove(stage.id);
    }
    Made<Stage> made = withRoadToMeasure(start, recipe);

    constexpr double clearOfOthers = 500;
    const std::vector<NodeId> nodes = made.document.all<Node>().changesSince(start.all<Node>());
    if (const Bounds taken = boundsOfNodes(start, start.all<Node>().changesSince({})); !taken.empty()) {
        const Bounds own = boundsOfNodes(made.document, nodes);
        const Vec2 step = roundTo(Vec2{taken.max.x + clearOfOthers, taken.min.y} - own.min, 10);
        for (const NodeId id : nodes)
            made.document.change(id, [&](Node& node) { node.position = roundTo(node.position + step, 1e-9); });
    }
    made.document.change(made.id, [&](Stage& stage) {
        const Table<Stage>& others = start.all<Stage>();
        if (std::any_of(others.begin(), others.end(), [&](const Stage& other) { return other.name == stage.name; }))
            stage.name = freeName<Stage>(start, stage.name);
    });

    Dresser dresser(made.document, made.id, recipe);
    (recipe.kind == Recipe::Kind::Highway ? dressHighway : dressCircuit)(dresser);
    return made;
}

Dresser::Dresser(Document& document, StageId stage, const Recipe& recipe)
    : m_document(document), m_recipe(recipe), m_path(document, stage), m_dice(~recipe.seed)
{
}

void Dresser::add(const QString& preset, Range distances, const std::function<void(Span&)>& adjust)
{
    const bool scatters = bundledSpan(preset).span.kind == SpanKind::Scatter;
    if (scatters && m_recipe.scenery == 0)
        return;
    m_document.change(addSpan(m_document, bundledSpan(preset), m_path, distances), [&](Span& span) {
        if (adjust)
            adjust(span);
        if (scatters)
            span.interval = std::min(1000.0, roundTo(span.interval / m_recipe.scenery, 0.1));
    });
}

void Dresser::place(const QString& type, double distance, double fromEdge)
{
    distance = m_path.within(distance);
    m_document.add(Object{{},
                          adopt(m_document, bundledObjectType(type)),
                          placeOnStage(m_path, distance),
                          roundTo(fromEdge + std::copysign(m_path.sample(distance).width / 2, fromEdge), 0.1),
                          {}});
}

void Dresser::addGates(const std::function<bool(double)>& isFree)
{
    constexpr double startLine = 26;
    add("Start", {startLine, startLine});
    const int parts = int(std::lround(m_path.length() / 1100));
    for (int part = 1; part < parts; ++part) {
        if (const double at = m_path.length() * part / parts; isFree(at))
            add("Checkpoint", {at, at});
    }
}

void Dresser::addTraffic(double usualDensity, double speed, const QStringList& types)
{
    Traffic traffic{roundTo(usualDensity * m_recipe.traffic, 0.1), speed, 0.5, false, int(m_recipe.seed % 1000)};
    for (const QString& name : m_recipe.traffic > 0 ? types : QStringList())
        traffic.types.append(adopt(m_document, bundledObjectType(name)));
    m_document.change(m_path.stage(), [&](Stage& stage) { stage.traffic = traffic; });
}

} // namespace chicane
