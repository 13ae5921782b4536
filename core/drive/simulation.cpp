#include "core/drive/simulation.h"

#include "core/drive/collisions.h"
#include "core/edit/profile.h"

namespace chicane {

Simulation::Simulation(const Course& course, double distance)
    : car(carAt(course, distance)), traffic(startingTraffic(course, car))
{
}

void Simulation::step(const Course& course, const Controls& controls)
{
    stepTraffic(course, traffic, car, steps++);
    if (!car.finished)
        car = collide(course, stepCar(course, car, controls), traffic);
}

void Simulation::changeCourse(const Course& from, const Course& to)
{
    const StagePath& old = from.path();
    const StagePath& path = to.path();
    // The laps already driven are counted in the new length.
    const double onLap = old.within(car.distance);
    car.distance = onLap + (path.repeats() ? std::round((car.distance - onLap) / old.length()) * path.length() : 0);

    for (TrafficCar& other : traffic) {
        const Stretch& stretch = old.stretchAt(old.within(other.distance));
        const std::optional<double> kept = old.within(other.distance) == other.distance
                                               ? path.distanceOf(stretch.shape->id, stretch.toRoad(other.distance))
                                               : std::nullopt;
        // Those on the way not taken come back on the one that is, when there is room.
        other.distance = kept.value_or(other.distance * path.length() / old.length());
        other.presence = kept ? other.presence : 0;
        other.wantsToBePresent = other.wantsToBePresent && kept;
        other.claim = -1;
    }
}

void Simulation::changeVersion(const Course& from, const Course& to)
{
    const StagePath& path = to.path();
    const double onLap = from.path().within(car.distance);
    const Place place = placeOnStage(from.path(), onLap);
    std::optional<double> kept;
    if (to.document().find(place.road))
        kept = path.distanceOf(place.road, to.network().shape(place.road)->line.distanceOf(place));
    changeCourse(from, to);
    // A lap's start stays its start, where a place would be the end of the lap before as well.
    if (onLap > 0)
        car.distance += kept.value_or(std::min(onLap, path.length())) - onLap;
    if (from.stage().traffic != to.stage().traffic)
        traffic = startingTraffic(to, car);
}

Moment Moment::still(const Network& network, const StagePath& path, double distance)
{
    if (path.empty() || network.document()[path.stage()].traffic.density == 0)
        return {};
    return {0, {}, Simulation(Course(network, path), distance).traffic};
}

Moment Moment::between(const Simulation& earlier, const Simulation& later, double share)
{
    Moment moment{mix(double(earlier.steps), double(later.steps), share) * stepSeconds, later.car, later.traffic};
    moment.car->distance = mix(earlier.car.distance, later.car.distance, share);
    moment.car->offset = mix(earlier.car.offset, later.car.offset, share);
    for (TrafficCar& other : moment.traffic)
        other.distance -= other.direction * other.speed * (moment.seconds > 0 ? (1 - share) * stepSeconds : 0);
    return moment;
}

} // namespace chicane
