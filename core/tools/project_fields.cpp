// The fields of the project's own settings.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/checks/finding_list.h"
#include "core/edit/terrain.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

/// An accessor into a part of the settings that is there.
auto within(auto part, auto... members)
{
    return [=](auto& settings) -> auto&
    {
        return member(members...)(*(settings.*part));
    };
}

void addThresholdField(FieldMaker<Settings>& project, const Threshold& threshold)
{
    // Only what differs from the usual is stored.
    const auto set = [threshold](Document& document, SettingsId id, double value) {
        document.change(id, [&](Settings& settings) {
            if (value == threshold.usual)
                settings.thresholds.remove(threshold.key);
            else
                settings.thresholds.insert(threshold.key, value);
        });
    };
    const QString unit = Text::tr(threshold.unit);
    project
        .number(
            threshold.key, Text::tr(threshold.label), unit, threshold.range,
            [threshold](const Settings& settings) { return threshold.in(settings); }, set)
        .explained(Text::tr("%1. Usually %2 %3").arg(Text::tr(threshold.tip), exactNumber(threshold.usual), unit));
    if (project.first().thresholds.contains(threshold.key))
        project.removable([threshold](Settings& settings) { settings.thresholds.remove(threshold.key); });
}

void addRuleFields(FieldMaker<Settings>& project)
{
    for (const CheckRule& rule : checkRules()) {
        project.heading(Text::tr("Rule: %1").arg(rule.title));
        project.add(
            Field::Kind::Toggle, rule.id, Text::tr("Checked"),
            [&rule](const Settings& settings) { return !settings.waivers.contains(rule.id); },
            [&rule](Document& document, SettingsId, bool on) { document = withWaivers(document, {rule.id}, !on); });
        for (const Threshold& threshold : rule.thresholds)
            addThresholdField(project, threshold);
    }
}

} // namespace

void addSettingsFields(FieldMaker<Settings> project, const Editor&)
{
    const QString metres = Text::tr("m");
    project.heading(Text::tr("Project"));
    project.add(Field::Kind::Toggle, "asSage", Text::tr("As SAGE"), member(&Settings::asSage))
        .explained(Text::tr("Shows only what SAGE would build: its own bends and crossings, and no patches or verges"));

    if (project.first().reference) {
        constexpr auto reference = &Settings::reference;
        project.heading(Text::tr("Reference image"));
        project.image("referenceImage", Text::tr("Image"), {}, within(reference, &ReferenceImage::image));
        project.number("referenceWidth", Text::tr("Width"), metres, limits::referenceWidth,
                       within(reference, &ReferenceImage::width));
        project.number("referenceX", Text::tr("East"), metres, limits::coordinate,
                       within(reference, &ReferenceImage::centre, &Vec2::x));
        project.number("referenceY", Text::tr("North"), metres, limits::coordinate,
                       within(reference, &ReferenceImage::centre, &Vec2::y));
        project
            .number("referenceHeading", Text::tr("Heading"), Text::tr("°"), limits::heading,
                    within(reference, &ReferenceImage::heading))
            .withSlider({-180, 180}, 0);
        project
            .number("referenceOpacity", Text::tr("Opacity"), {}, limits::fraction,
                    within(reference, &ReferenceImage::opacity))
            .withSlider(limits::fraction, 2);
    }
    if (project.first().terrain) {
        constexpr auto terrain = &Settings::terrain;
        project.heading(Text::tr("Height grid"));
        project.number("terrainX", Text::tr("West edge"), metres, limits::coordinate,
                       within(terrain, &Terrain::origin, &Vec2::x));
        project.number("terrainY", Text::tr("South edge"), metres, limits::coordinate,
                       within(terrain, &Terrain::origin, &Vec2::y));
        project
            .number(
                "relief", Text::tr("Relief"), metres, {1, 5000},
                [relief = reliefOf(*project.first().terrain)](const Settings&) { return relief; },
                [](Document& document, SettingsId id, double relief) {
                    document.change(
                        id, [&](Settings& settings) { settings.terrain = withRelief(*settings.terrain, relief); });
                })
            .explained(Text::tr("From its lowest point to its highest"));
    }
    addRuleFields(project);
}

} // namespace chicane
