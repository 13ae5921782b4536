#include "app/views/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace chicane {
namespace {

constexpr auto themeKey = "theme";

Theme::Scheme schemeInUse = Theme::Scheme::Dark;

QPalette widgetPalette()
{
    QPalette palette(Theme::text(), Theme::raised(), Theme::hover(), Theme::window(), Theme::line(), Theme::text(),
                     Theme::accent(), Theme::window(), Theme::panel());
    palette.setColor(QPalette::AlternateBase, Theme::panel());
    palette.setColor(QPalette::Highlight, Theme::primary());
    palette.setColor(QPalette::HighlightedText, Theme::primaryText());
    palette.setColor(QPalette::PlaceholderText, Theme::dimText());
    for (const auto role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        palette.setColor(QPalette::Disabled, role, Theme::disabledText());
    return palette;
}

void useScheme(Theme::Scheme scheme)
{
    schemeInUse = scheme;
    QApplication::setPalette(widgetPalette());
}

QColor inkOnPicture(Ink ink)
{
    switch (ink) {
    case Ink::Guide:
        return {255, 255, 255, 80};
    case Ink::Hovered:
        return {0xffe2ad};
    case Ink::Selected:
        return Theme::primary();
    case Ink::Camera:
        return {0x55c4ff};
    case Ink::Course:
        return {134, 221, 146, 150};
    case Ink::Stage:
        return {0x86dd92};
    case Ink::Warning:
        return {0xff7a6b};
    case Ink::Plain:
        break;
    }
    return {0xdde0e6};
}

} // namespace

Theme::Scheme Theme::scheme()
{
    return schemeInUse;
}

void Theme::restore()
{
    useScheme(QSettings().value(themeKey).toString() == u"light" ? Scheme::Light : Scheme::Dark);
}

void Theme::choose(Scheme scheme)
{
    QSettings().setValue(themeKey, scheme == Scheme::Light ? "light" : "dark");
    useScheme(scheme);
}

void Theme::refresh()
{
    if (std::exchange(m_told, scheme()) != scheme())
        emit changed();
}

QFont Theme::font()
{
    QFont font(QStringList{"Inter", "Segoe UI", "Helvetica Neue", "sans-serif"});
    font.setPixelSize(12);
    return font;
}

QColor Theme::colourOf(Ink ink, Backdrop backdrop)
{
    if (backdrop == Backdrop::Picture || scheme() == Scheme::Dark)
        return inkOnPicture(ink);
    const std::map<Ink, QColor> onLight{{Ink::Guide, dimText()},   {Ink::Hovered, accent()}, {Ink::Selected, accent()},
                                        {Ink::Camera, camera()},   {Ink::Course, stage()},   {Ink::Stage, stage()},
                                        {Ink::Warning, warning()}, {Ink::Plain, text()}};
    return onLight.at(ink);
}

QColor Theme::outlineOn(Backdrop backdrop)
{
    return backdrop == Backdrop::Picture ? primaryText() : window();
}

} // namespace chicane
