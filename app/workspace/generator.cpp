#include "app/workspace/generator.h"

#include "app/models/typed_number.h"
#include "core/base/text.h"
#include "core/drive/pace.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

const QMap<QString, double Recipe::*>& strengths()
{
    static const QMap<QString, double Recipe::*> fields{{"bends", &Recipe::bends},
                                                        {"hills", &Recipe::hills},
                                                        {"scenery", &Recipe::scenery},
                                                        {"traffic", &Recipe::traffic}};
    return fields;
}

} // namespace

Generator::Generator(Editor& editor, PlanTools& plan, TextureStore& textures)
    : m_editor(editor), m_plan(plan), m_textures(textures)
{
    m_showing.setSingleShot(true);
    connect(&m_showing, &QTimer::timeout, this, &Generator::show);
    // Any other edit ends the trial.
    connect(&editor, &Editor::interrupted, this, &Generator::changed);
    connect(&editor, &Editor::documentChanged, this, &Generator::changed);
}

void Generator::begin(Recipe::Kind kind)
{
    m_plan.use("select");
    m_editor.select({});
    m_recipe.kind = kind;
    m_draft.emplace(m_editor, title());
    m_editor.setPlayhead(0);
    show();
}

void Generator::show()
{
    m_showing.stop();
    if (!active())
        return;
    m_job.cancel();
    m_acceptWhenMade = false;
    // Shorter ones take no more than a frame or two, once their images have been loaded.
    constexpr double leastMetresForBackground = 20'000;
    constexpr double leastSecondsForBackground = 400;
    if (m_recipe.seconds ? *m_recipe.seconds < leastSecondsForBackground : m_recipe.length < leastMetresForBackground) {
        if (const Made<Stage> made = addGenerated(m_draft->base(), m_recipe); m_textures.isReadyFor(made.document)) {
            showMade(made, {});
            return;
        }
    }
    m_outcome = tr("Generating…");
    emit changed();
    m_job.run(
        {},
        [base = m_draft->base(), recipe = m_recipe, load = m_textures.loader()](const Progress&) {
            const Made<Stage> made = addGenerated(base, recipe);
            return std::tuple(made, Derived::from(made.document), load(made.document));
        },
        [this](std::tuple<Made<Stage>, Derived, TextureStore>& result) {
            auto& [made, derived, textures] = result;
            if (!active())
                return;
            m_textures.absorb(std::move(textures));
            showMade(made, derived);
            m_textures.prepare(made.document);
            if (m_acceptWhenMade)
                accept();
        });
}

void Generator::showMade(const Made<Stage>& made, const Derived& ready)
{
    m_draft->show(made.document, made.id, ready);
    m_plan.fitAll();
    m_seconds = m_editor.path().empty() ? 0 : drivingSeconds(m_editor.document(), m_editor.path());
    m_outcome = tr("%1 km, about %2 s without traffic")
                    .arg(roundedNumber(m_editor.path().length() / 1000, 2), roundedNumber(m_seconds, 0));
    emit changed();
}

void Generator::accept()
{
    if (m_showing.isActive())
        show();
    m_acceptWhenMade = m_job.running();
    if (m_acceptWhenMade)
        return;
    if (m_draft)
        m_draft->commit();
    cancel();
}

void Generator::cancel()
{
    m_job.cancel();
    m_draft.reset();
    m_plan.fitAll();
    emit changed();
}

QString Generator::title() const
{
    return m_recipe.kind == Recipe::Kind::Highway ? tr("Generate a highway") : tr("Generate a circuit");
}

void Generator::setTimed(bool timed)
{
    m_recipe.seconds = timed ? std::optional(Recipe::durations.clamp(std::round(m_seconds))) : std::nullopt;
    show();
}

QVariantMap Generator::settings() const
{
    QVariantMap values{
        {"seed", double(m_recipe.seed)}, {"length", m_recipe.length}, {"seconds", m_recipe.seconds.value_or(0)}};
    for (const auto& [name, field] : strengths().asKeyValueRange())
        values[name] = m_recipe.*field;
    return values;
}

void Generator::set(const QString& name, double value)
{
    if (name == u"seed")
        m_recipe.seed = std::uint64_t(limits::seed.clamp(value));
    else if (name == u"length")
        m_recipe.length = Recipe::lengths.clamp(std::round(value));
    else if (name == u"seconds")
        m_recipe.seconds = Recipe::durations.clamp(std::round(value));
    else
        m_recipe.*strengths().value(name) = Recipe::strengths.clamp(roundTo(value, 0.05));
    m_showing.start();
    emit changed();
}

void Generator::type(const QString& name, const QString& text, const QString& unit)
{
    if (const Result<double> number = typedNumber(text, unit))
        set(name, *number);
    else
        emit m_editor.refused(number.error().message);
}

} // namespace chicane
