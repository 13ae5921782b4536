// A highway at night that wraps: it weaves from side to side over rolling hills, through tunnels to a city.

#include "core/generate/recipe.h"

#include "core/edit/bend_list.h"
#include "core/model/camera_presets.h"
#include "core/model/catalogue.h"

namespace chicane {
namespace {

/// The recipe counts in steps of this many metres.
constexpr double highwayStep = 6;

/// A whole number of waves, so that the end meets the start at its height and its slope.
double highwayHills(double share, double length, double strength)
{
    const auto wave = [&](double wavelength, double height) {
        const double waves = std::max(1.0, std::round(length / wavelength));
        return height * std::min(1.0, length / waves / wavelength) * (1 - std::cos(2 * pi * waves * share)) / 2;
    };
    return roundTo(strength * (wave(1200, 14) + wave(520, 6)), 0.01);
}

} // namespace

Stage layHighway(Document& document, const Recipe& recipe, double usualLength)
{
    Dice dice(recipe.seed);
    const int sections = std::max(4, int(std::lround(usualLength / (30 * highwayStep))));
    const double half = recipe.length / sections / 2;

    // Each section eases to a new sideways target in two opposite bends. Half a straight one lies at each end.
    const NodeId first = document.add(Node());
    RoadType highway = bundledRoadType("Four-lane");
    highway.name = "Highway";
    highway.left = highway.right = bundledRoadTypes().front().right;
    const RoadTypeId type = adopt(document, highway);
    BendWriter writer(document, first, 0, type);
    double aside = 0;
    for (int section = 0; section < sections - 1; ++section) {
        const double target = section == sections - 2 ? 0 : dice.between(-0.22, 0.22) * recipe.bends;
        const double turn = radians(roundTo(degrees(target - std::exchange(aside, target)), 0.1));
        const double start = (2 * section + 1) * half;
        writer.add({start, start + half, turn});
        writer.add({start + half, start + 2 * half, -turn});
    }
    writer.add({recipe.length - half, recipe.length, 0});

    Stage stage;
    stage.name = "Highway";
    stage.wraps = true;
    stage.route = writer.finish();
    document = writer.document();
    const double northmost = document[document.endOf(stage.route.back())].position.y;
    for (const Leg leg : std::as_const(stage.route))
        document.change(document.endOf(leg), [&](Node& node) {
            node.height = highwayHills(node.position.y / northmost, recipe.length, recipe.hills);
        });
    stage.environment = adopt(document, bundledEnvironment("Night"));
    stage.camera.aim = 0.6;
    stage.camera.drawDistance = 100 * highwayStep;
    stage.camera.stripLength = highwayStep;
    return stage;
}

void dressHighway(Dresser& dresser)
{
    const double length = dresser.path().length();
    const double cityLength = std::min(0.2 * length, 900.0);
    const Range city{0.96 * length - cityLength, 0.96 * length};

    // A tunnel for 80 of every 400 steps, and rails between them.
    const double period = std::min(400 * highwayStep, length);
    std::vector<Range> tunnels;
    for (int i = 0; (i + 0.55) * period < city.min; ++i)
        tunnels.push_back({(i + 0.35) * period, (i + 0.55) * period});
    double open = 0;
    for (const Range& tunnel : tunnels) {
        dresser.add("Tunnel", tunnel);
        dresser.add("Guard rail", {std::exchange(open, tunnel.max), tunnel.min});
        dresser.place("Highway sign", tunnel.min - 0.06 * period, 4.2);
    }
    dresser.add("Guard rail", {open, city.min});
    dresser.add("Concrete wall", {city.min, length});

    dresser.add("Highway lamps", {4 * highwayStep, length}, [](Span& lamps) { lamps.interval = 8 * highwayStep; });
    dresser.add("Fir forest", {0, city.min - 40}, [](Span& firs) { firs.interval = 26; });
    dresser.add("City blocks", city);
    dresser.add("City blocks", {city.min + 0.1 * cityLength, city.max}, [&](Span& behind) {
        behind.gap = 42;
        behind.interval = 14;
        behind.types = {adopt(dresser.document(), bundledObjectType("Tower"))};
        behind.scales = {0.8, 1.5};
    });
    dresser.place("Billboard", city.min - 0.02 * length, -6);

    const Range works{0.16 * period, 0.22 * period};
    dresser.add("Closed lane", works);
    dresser.place("Road works sign", works.min - 0.04 * period, 2.6);
    dresser.place("Arrow board", works.min + 0.45 * works.size(), 0.1);
    dresser.addGates([&](double at) {
        return std::none_of(tunnels.begin(), tunnels.end(), [&](Range tunnel) {
            return Range{tunnel.min - 30, tunnel.max + 30}.contains(at);
        });
    });
    dresser.addTraffic(22, 27, {"Hatchback", "Hatchback", "Saloon", "Saloon", "Van", "Lorry", "Bus", "Police car"});

    Document& document = dresser.document();
    Stage flight = document[dresser.path().stage()];
    flight.name += " fly-by";
    flight.camera = withPreset(flight.camera, CameraPreset::Flying);
    document.add(flight);
}

} // namespace chicane
