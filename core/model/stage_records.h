#pragma once

#include "core/model/values.h"

namespace chicane {

/// A panorama that goes once round the compass.
struct Backdrop {
    Asset image;
    double parallax = 1;  ///< How fast it passes in a bend. 1 keeps to the compass; nearer things pass faster.
    double waterline = 1; ///< The share of its height, from the top, that is above the horizon. The rest is water.
    double rise = 0;      ///< Lifts it, in pixels of a picture 600 high.
    Colour tint = untinted;

    bool operator==(const Backdrop&) const = default;
};

inline QList<Backdrop> usualBackdrops()
{
    return {{Asset::bundled(u"backdrops/clouds.svg")}, {Asset::bundled(u"backdrops/hills.svg")}};
}

/// The defaults are those of a stage that names none.
struct Environment {
    EnvironmentId id;
    QString name = QStringLiteral("Day");
    Colour sky{0xff3a86d4};
    Colour haze{0xffcfe4ec};
    double fog = 0.55;       ///< How much of the haze covers the ground at the draw distance.
    Colour light = untinted; ///< Tints all that does not shine.
    Asset ground = Asset::bundled(u"ground/grass.webp");
    Colour groundTint = untinted;
    QList<Backdrop> backdrops = usualBackdrops(); ///< From far to near.
    Asset moon = {};
    double moonBearing = 20; ///< In degrees clockwise from north.
    double moonHeight = 22;  ///< In degrees above the horizon.
    double hueDrift = 0;     ///< How many degrees the sky's hue wanders to either side.
    // How strongly each of these shows, from 0 to 1.
    double stars = 0;
    double lamps = 0;
    double glow = 0;        ///< On the near centre line.
    double groundLines = 0; ///< Tilted lines across the ground.
    Asset library = {};     ///< The file that it is a copy from, if any.
    Properties properties = {};

    bool operator==(const Environment&) const = default;
};

struct StageCamera {
    /// Focal length and horizon are in pixels of a picture this high, and scale with the view's height.
    static constexpr double referenceRows = 600;

    double focalLength = 396;
    double horizon = 243;
    double height = 2.05;
    double follow = 0.87; ///< The share of the car's offset that the camera takes on.
    double drawDistance = 225;
    double stripLength = 3;
    double nearLimit = 1.35;
    double aim = 0; ///< How far it turns from the road's heading to where the road vanishes, from 0 to 1.
    bool showsCar = true;
    double mostPixelRatio = 1.5; ///< On a finer screen the picture is drawn at this, and scaled up.
    // A flying camera's motion while the stage is played.
    double sway = 0;
    double bob = 0;
    double roll = 0;         ///< In degrees.
    bool barrelRoll = false; ///< In the lap's last tenth.

    bool operator==(const StageCamera&) const = default;
};

struct Traffic {
    double density = 0;    ///< Vehicles in each kilometre.
    double speed = 22;     ///< In metres a second.
    double oncoming = 0.5; ///< The share of them that comes the other way.
    bool keepsLeft = false;
    int seed = 0;
    QList<ObjectTypeId> types = {}; ///< One that is listed twice is twice as common.

    bool operator==(const Traffic&) const = default;
};

struct Stage {
    StageId id;
    QString name;
    bool wraps = false; ///< Restarts at its end, although it does not close on the plan.
    StageCamera camera;
    EnvironmentId environment;
    Route route;
    std::optional<Place> start; ///< Where a loop's start line is, if not after the bend at its first node.
    QList<Route> branches;      ///< Other ways that the driver may take, each from a node that the stage comes to.
    QList<LayerId> layers;      ///< What is on no layer shows as well.
    Traffic traffic;
    ObjectTypeId vehicle; ///< The player's, if not the bundled one.
    Properties properties;

    bool shows(LayerId layer) const { return !layer || layers.contains(layer); }

    void show(LayerId layer, bool shown)
    {
        if (!shown)
            layers.removeAll(layer);
        else if (!layers.contains(layer))
            layers.append(layer);
    }

    void forEachRoute(const auto& visit)
    {
        visit(route);
        for (Route& branch : branches)
            visit(branch);
    }

    bool operator==(const Stage&) const = default;
};

} // namespace chicane
