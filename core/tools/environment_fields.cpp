#include "core/tools/inspection.h"

#include "core/model/limits.h"
#include "core/tools/shared_fields.h"

namespace chicane {
namespace {

void addBackdropFields(FieldMaker<Environment>& around, qsizetype index)
{
    const auto ofLayer = [index](auto field) {
        return [=](auto& environment) -> auto&
        {
            return environment.backdrops[index].*field;
        };
    };
    const QString key = QStringLiteral("backdrop%1.").arg(index + 1);
    around.heading(Text::tr("Backdrop %1").arg(index + 1));
    around.removable([index](Environment& own) { own.backdrops.removeAt(index); });
    around.image(key + "image", Text::tr("Image"), bundledImages("backdrops", {}, false), ofLayer(&Backdrop::image));
    around.number(key + "parallax", Text::tr("Parallax"), {}, limits::parallax, ofLayer(&Backdrop::parallax))
        .withSlider({0, 2}, 2)
        .explained(Text::tr("How fast it passes in a bend. 1 keeps to the compass; nearer things pass faster"));
    around.number(key + "waterline", Text::tr("Waterline"), {}, limits::fraction, ofLayer(&Backdrop::waterline))
        .withSlider(limits::fraction, 3)
        .explained(Text::tr("The share of the picture that is above the horizon. Highlights move on the rest"));
    around.number(key + "rise", Text::tr("Rise"), Text::tr("px"), limits::horizonShift, ofLayer(&Backdrop::rise))
        .withSlider({-40, 120}, 0);
    around.colour(key + "tint", Text::tr("Tint"), ofLayer(&Backdrop::tint));
}

void addNightFields(FieldMaker<Environment>& around)
{
    const auto addStrength = [&](const QString& key, const QString& label, double Environment::*value) -> Field& {
        return around.number(key, label, {}, limits::fraction, member(value)).withSlider(limits::fraction, 2);
    };
    around.heading(Text::tr("Night"));
    addStrength("lamps", Text::tr("Lamps"), &Environment::lamps)
        .explained(Text::tr("Street lamps, windows and vehicles' lights"));
    addStrength("stars", Text::tr("Stars"), &Environment::stars);
    addStrength("glow", Text::tr("Line glow"), &Environment::glow);
    addStrength("groundLines", Text::tr("Ground lines"), &Environment::groundLines)
        .explained(Text::tr("Tilted lines that suggest hills"));
    around.number("hueDrift", Text::tr("Hue drift"), Text::tr("°"), limits::hueDrift, member(&Environment::hueDrift))
        .withSlider({0, 90}, 0);
    around.image("moon", Text::tr("Moon"), {QString(), Asset::bundled(u"sprites/moon.svg").path},
                 member(&Environment::moon));
    if (around.first().moon.path.isEmpty())
        return;
    around
        .number("moonBearing", Text::tr("Its bearing"), Text::tr("°"), limits::heading,
                member(&Environment::moonBearing))
        .withSlider({-180, 180}, 0);
    around
        .number("moonHeight", Text::tr("Its height"), Text::tr("°"), limits::elevation,
                member(&Environment::moonHeight))
        .withSlider({0, 45}, 0);
}

} // namespace

void addEnvironmentFields(FieldMaker<Environment> around, const Editor&)
{
    const auto isTile = [](const QString& name) { return !name.startsWith(u"verge"); };
    around.heading(Text::tr("Environment"));
    addName(around, "environmentName");
    around.colour("sky", Text::tr("Sky"), member(&Environment::sky));
    around.colour("haze", Text::tr("Haze"), member(&Environment::haze));
    around.number("fog", Text::tr("Fog"), {}, limits::fraction, member(&Environment::fog))
        .withSlider(limits::fraction, 2);
    around.colour("light", Text::tr("Light"), member(&Environment::light))
        .explained(Text::tr("Tints all that does not shine"));
    around.image("ground", Text::tr("Ground"), bundledImages("ground", isTile, false), member(&Environment::ground));
    around.colour("groundTint", Text::tr("Ground tint"), member(&Environment::groundTint));
    addNightFields(around);
    for (qsizetype i = 0; around.single() && i < around.first().backdrops.size(); ++i)
        addBackdropFields(around, i);
    around.button("addBackdrop", Text::tr("Add a backdrop"),
                  [](Environment& own) { own.backdrops.append(usualBackdrops().back()); });
}

} // namespace chicane
