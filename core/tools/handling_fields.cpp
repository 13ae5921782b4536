#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace chicane {

void addHandlingFields(FieldMaker<ObjectType> vehicles, const Editor& /*editor*/)
{
    const auto add = [&](const QString& key, const QString& label, const QString& unit, Range range,
                         double Handling::*figure) -> Field& {
        return vehicles.number(
            "handling." + key, label, unit, range,
            [=](const ObjectType& type) { return type.vehicle.value_or(Vehicle()).handling.*figure; },
            [=](Document& document, ObjectTypeId id, double value) {
                document.change(id, [&](ObjectType& type) {
                    type.vehicle = type.vehicle.value_or(Vehicle());
                    type.vehicle->handling.*figure = value;
                });
            });
    };
    const QString speed = Text::tr("m/s");
    const QString rate = Text::tr("m/s²");
    vehicles.heading(Text::tr("Handling of %1").arg(vehicles.first().name));
    add("topSpeed", Text::tr("Top speed"), speed, limits::handling, &Handling::topSpeed).withSlider({10, 100}, 1);
    add("offRoadSpeed", Text::tr("Off the road"), speed, limits::handling, &Handling::offRoadSpeed)
        .withSlider({2, 60}, 1);
    add("acceleration", Text::tr("Acceleration"), rate, limits::handling, &Handling::acceleration)
        .withSlider({2, 30}, 1);
    add("braking", Text::tr("Braking"), rate, limits::handling, &Handling::braking).withSlider({4, 50}, 1);
    add("steering", Text::tr("Steering"), speed, limits::handling, &Handling::steering)
        .withSlider({3, 25}, 1)
        .explained(Text::tr("Its fastest sideways speed"));
    add("grip", Text::tr("Tyre grip"), {}, limits::grip, &Handling::grip)
        .withSlider({0.3, 2}, 2)
        .explained(Text::tr("Multiplies the road's grip"));
}

} // namespace chicane
