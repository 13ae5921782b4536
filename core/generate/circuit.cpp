// A closed lap that does not cross itself, in the country by day.

#include "core/generate/recipe.h"

#include "core/model/catalogue.h"
#include "core/model/span_kinds.h"
#include "core/stage/bends.h"

namespace chicane {
namespace {

constexpr double usualLeg = 250;

using Outline = std::vector<Vec2>;

Vec2 cornerAt(const Outline& outline, size_t index)
{
    return outline[index % outline.size()];
}

double turnAt(const Outline& outline, size_t i)
{
    return turnBetween(outline[i] - cornerAt(outline, i + outline.size() - 1), cornerAt(outline, i + 1) - outline[i]);
}

/// Corners at rising bearings from one point can never cross, and a shear, which this ends with, keeps that so.
Outline starOutline(size_t corners, double strength, Dice& dice)
{
    const double radius = double(corners) * usualLeg / (2 * pi);
    const Vec2 phases{dice.between(0, 2 * pi), dice.between(0, 2 * pi)};
    const double stretch = dice.between(1.1, 1.6);
    const double shear = dice.between(-0.5, 0.5);
    Outline outline;
    for (size_t i = 0; i < corners; ++i) {
        const double bearing = 2 * pi * (double(i) + dice.between(-0.25, 0.25)) / double(corners);
        const double lobes = 0.16 * std::sin(2 * bearing + phases.x) + 0.2 * std::sin(3 * bearing + phases.y);
        const double wiggle = (i % 2 == 0 ? 1 : -1) * dice.between(-0.1, 0.42) * usualLeg * strength;
        const Vec2 at =
            directionOf(bearing) * std::max(0.2 * radius, radius * (1 + lobes * std::min(1.0, strength)) + wiggle);
        outline.push_back({at.x * stretch + at.y * shear, at.y});
    }
    return outline;
}

bool isCramped(const Outline& outline, size_t i)
{
    constexpr double sharpest = radians(116);
    constexpr double elbowRoom = 0.36 * usualLeg;
    if (std::abs(turnAt(outline, i)) > sharpest)
        return true;
    for (size_t leg = i + 1; leg + 1 < i + outline.size(); ++leg) {
        const Vec2 from = cornerAt(outline, leg);
        const Vec2 to = cornerAt(outline, leg + 1);
        if (norm(mix(from, to, nearestFraction(from, to, outline[i])) - outline[i]) < elbowRoom)
            return true;
    }
    return false;
}

/// Draws cramped corners towards their neighbours, which in the end makes any outline round.
void relax(Outline& outline)
{
    constexpr int mostRounds = 60;
    bool cramped = true;
    for (int round = 0; round < mostRounds && std::exchange(cramped, false); ++round) {
        for (size_t i = 0; i < outline.size(); ++i) {
            if (!isCramped(outline, i))
                continue;
            outline[i] =
                mix(outline[i], mix(cornerAt(outline, i + outline.size() - 1), cornerAt(outline, i + 1), 0.5), 0.25);
            cramped = true;
        }
    }
}

/// Each corner's eased length, and the length of the lap with them.
std::pair<std::vector<double>, double> roundedCorners(const Outline& outline, Dice& dice)
{
    std::vector<double> sizes;
    double length = 0;
    for (size_t i = 0; i < outline.size(); ++i) {
        const double out = norm(cornerAt(outline, i + 1) - outline[i]);
        const double room = std::min(out, norm(cornerAt(outline, i + outline.size() - 1) - outline[i]));
        const double turn = std::max(std::abs(turnAt(outline, i)), 1e-3);
        const double tangent = tangentsOf({{}, 1, turn, CurveKind::Eased}).in;
        // The start line needs a straight.
        sizes.push_back(room * (i < 2 ? 0.32 : dice.between(0.36, 0.48)) / tangent);
        length += out + sizes.back() * (1 - 2 * tangent);
    }
    return {sizes, length};
}

void dressBends(Dresser& dresser, const std::vector<Bend>& bends)
{
    constexpr double tightRadius = 75;
    for (const Bend& bend : bends) {
        if (std::abs(bend.peakCurvature) * tightRadius < 1)
            continue;
        const Side inside = bend.turn > 0 ? Side::Right : Side::Left;
        const auto part = [&](double from, double to) {
            return Range{mix(bend.start, bend.end, from), mix(bend.start, bend.end, to)};
        };
        dresser.add("Kerbs", part(0.2, 0.8), [&](Span& kerb) { kerb.side = inside; });
        dresser.add("Guard rail", part(0.1, 1), [&](Span& rail) {
            rail.side = opposite(inside);
            rail.gap = 1.8;
        });
        dresser.place(bend.turn > 0 ? "Right bend sign" : "Left bend sign", bend.start - 8, 2.4);
    }
}

} // namespace

Stage layCircuit(Document& document, const Recipe& recipe, double usualLength)
{
    Dice dice(recipe.seed);
    Outline outline = starOutline(size_t(std::max(6L, std::lround(usualLength / usualLeg))), recipe.bends, dice);
    relax(outline);
    if (dice.below(2) == 0)
        std::reverse(outline.begin(), outline.end());
    const auto legLength = [&](const Vec2& from) {
        return norm(cornerAt(outline, size_t(&from - outline.data()) + 1) - from);
    };
    std::rotate(outline.begin(),
                std::max_element(outline.begin(), outline.end(),
                                 [&](const Vec2& a, const Vec2& b) { return legLength(a) < legLength(b); }),
                outline.end());
    const auto [sizes, length] = roundedCorners(outline, dice);
    const double scale = recipe.length / length;

    // Heights come from one smooth landscape, so that parts of the lap that are near each other agree.
    const Vec2 phases{dice.between(0, 2 * pi), dice.between(0, 2 * pi)};
    QList<NodeId> nodes;
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec2 at = outline[i];
        const double height = 7 * recipe.hills * std::min(1.0, scale) *
                              (2 + std::sin(at.x / 260 + phases.x) + std::sin(at.y / 210 + phases.y));
        nodes.append(document.add(Node{{},
                                       roundTo(at * scale, 0.01),
                                       roundTo(height, 0.1),
                                       {},
                                       {CurveKind::Eased, roundTo(sizes[i] * scale, 0.01)}}));
    }
    Stage stage;
    stage.name = "Circuit";
    const RoadTypeId type = adopt(document, bundledRoadType("Two-lane"));
    for (qsizetype i = 0; i < nodes.size(); ++i)
        stage.route.append({document.add(Road{{}, nodes[i], nodes[(i + 1) % nodes.size()], type})});
    stage.environment = adopt(document, bundledEnvironment("Day"));
    return stage;
}

void dressCircuit(Dresser& dresser)
{
    const double length = dresser.path().length();
    const std::vector<Bend> bends = bendsOf(dresser.document(), dresser.path());
    dressBends(dresser, bends);
    dresser.add("Chevrons", {0, length}, [](Span& chevrons) {
        chevrons.radius = 110;
        chevrons.gap = 2.9;
    });
    dresser.add("Marker posts", {0.08 * length, length});
    dresser.add("Scrub", {0, length});
    dresser.add("Palm row", {0, 0.07 * length});
    dresser.place("Billboard", 0.03 * length, -8);
    dresser.place("Villa", 0.05 * length, 19);

    // The country changes every few hundred metres.
    const int parts = std::max(3, int(std::lround(length / 550)));
    const QStringList lands{"Woods", "Rocks", "Woods", "Fir forest"};
    const qsizetype firstLand = dresser.dice().below(lands.size());
    for (int part = 0; part < parts; ++part) {
        const Range own{length * part / parts, length * (part + 1) / parts};
        dresser.add(lands[(firstLand + part) % lands.size()], own);
        if (part % 4 == 2)
            dresser.add("Tree row", {own.min, mix(own.min, own.max, 0.4)});
        if (part % 3 == 1)
            dresser.place(dresser.dice().below(2) == 0 ? "House" : "Watchtower", mix(own.min, own.max, 0.7), 15);
    }

    // A lake lies where the road is lowest, on the outside of the lap.
    double lowest = 0;
    for (int sample = 1; sample < 64; ++sample) {
        const double at = length * sample / 64;
        lowest = dresser.path().sample(at).height < dresser.path().sample(lowest).height ? at : lowest;
    }
    const double reach = std::min(170.0, length / 10);
    const bool clockwise = dresser.path().headingOverLaps(length) > dresser.path().headingOverLaps(0);
    dresser.add("Lake", {lowest - reach, lowest + reach}, [&](Span& lake) {
        lake.side = clockwise ? Side::Left : Side::Right;
        lake.width = roundTo(0.4 * reach, 1);
    });
    dresser.addGates([](double) { return true; });
    dresser.addTraffic(4, 20, {"Hatchback", "Hatchback", "Saloon", "Van", "Bus"});
}

} // namespace chicane
