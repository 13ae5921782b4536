#pragma once

#include "core/model/stage_records.h"
#include "core/model/value_schema.h"

namespace chicane {

void describe(auto& fields, Is<Backdrop> auto& backdrop)
{
    fields.required("image", backdrop.image);
    fields.optional("parallax", backdrop.parallax, 1.0, limits::parallax);
    fields.optional("waterline", backdrop.waterline, 1.0, limits::fraction);
    fields.optional("rise", backdrop.rise, 0.0, limits::horizonShift);
    fields.optional("tint", backdrop.tint, untinted);
}

void describe(auto& fields, Is<Environment> auto& environment)
{
    fields.required("id", environment.id);
    fields.required("name", environment.name);
    fields.required("sky", environment.sky);
    fields.required("haze", environment.haze);
    fields.required("fog", environment.fog, limits::fraction);
    fields.optional("light", environment.light, untinted);
    fields.required("ground", environment.ground);
    fields.optional("groundTint", environment.groundTint, untinted);
    fields.optional("backdrops", environment.backdrops, QList<Backdrop>());
    fields.optional("moon", environment.moon, Asset());
    fields.optional("moonBearing", environment.moonBearing, 20.0, limits::heading);
    fields.optional("moonHeight", environment.moonHeight, 22.0, limits::elevation);
    fields.optional("hueDrift", environment.hueDrift, 0.0, limits::hueDrift);
    fields.optional("stars", environment.stars, 0.0, limits::fraction);
    fields.optional("lamps", environment.lamps, 0.0, limits::fraction);
    fields.optional("glow", environment.glow, 0.0, limits::fraction);
    fields.optional("groundLines", environment.groundLines, 0.0, limits::fraction);
    fields.optional("library", environment.library, Asset());
    describeProperties(fields, environment);
}

void describe(auto& fields, Is<StageCamera> auto& camera)
{
    fields.required("focalLength", camera.focalLength, limits::focalLength);
    fields.required("horizon", camera.horizon, limits::horizon);
    fields.required("height", camera.height, limits::cameraHeight);
    fields.optional("follow", camera.follow, 0.87, limits::fraction);
    fields.optional("drawDistance", camera.drawDistance, 225.0, limits::drawDistance);
    fields.optional("stripLength", camera.stripLength, 3.0, limits::stripLength);
    fields.optional("nearLimit", camera.nearLimit, 1.35, limits::nearLimit);
    fields.optional("aim", camera.aim, 0.0, limits::fraction);
    fields.optional("showsCar", camera.showsCar, true);
    fields.optional("mostPixelRatio", camera.mostPixelRatio, 1.5, limits::pixelRatio);
    fields.optional("sway", camera.sway, 0.0, limits::sway);
    fields.optional("bob", camera.bob, 0.0, limits::sway);
    fields.optional("roll", camera.roll, 0.0, limits::roll);
    fields.optional("barrelRoll", camera.barrelRoll, false);
}

void describe(auto& fields, Is<Traffic> auto& traffic)
{
    fields.required("density", traffic.density, limits::trafficDensity);
    fields.required("speed", traffic.speed, limits::trafficSpeed);
    fields.required("oncoming", traffic.oncoming, limits::fraction);
    fields.optional("keepsLeft", traffic.keepsLeft, false);
    fields.optional("seed", traffic.seed, 0, limits::seed);
    fields.required("types", traffic.types);
}

void describe(auto& fields, Is<Stage> auto& stage)
{
    fields.required("id", stage.id);
    fields.required("name", stage.name);
    fields.optional("wraps", stage.wraps, false);
    fields.required("camera", stage.camera);
    fields.optional("environment", stage.environment, EnvironmentId());
    fields.optional("layers", stage.layers, QList<LayerId>());
    fields.optional("traffic", stage.traffic, Traffic());
    fields.optional("vehicle", stage.vehicle, ObjectTypeId());
    describeProperties(fields, stage);
    fields.required("route", stage.route);
    fields.optional("start", stage.start, std::optional<Place>());
    fields.optional("branches", stage.branches, QList<Route>());
}

} // namespace chicane
