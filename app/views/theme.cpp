#include "app/views/theme.h"

namespace chicane {

QFont Theme::font()
{
    QFont font(QStringList{"Inter", "Segoe UI", "Helvetica Neue", "sans-serif"});
    font.setPixelSize(12);
    return font;
}

QColor Theme::colourOf(Ink ink)
{
    switch (ink) {
    case Ink::Guide:
        return {255, 255, 255, 80};
    case Ink::Hovered:
        return {0xffe2ad};
    case Ink::Selected:
        return accent();
    case Ink::Camera:
        return camera();
    case Ink::Course:
        return {134, 221, 146, 150};
    case Ink::Stage:
        return stage();
    case Ink::Warning:
        return warning();
    case Ink::Plain:
        break;
    }
    return text();
}

QPalette Theme::widgetPalette()
{
    QPalette palette(text(), raised(), hover(), window(), line(), text(), accent(), window(), panel());
    palette.setColor(QPalette::AlternateBase, panel());
    palette.setColor(QPalette::Highlight, accent());
    palette.setColor(QPalette::HighlightedText, window());
    palette.setColor(QPalette::PlaceholderText, dimText());
    for (const auto role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        palette.setColor(QPalette::Disabled, role, disabledText());
    return palette;
}

} // namespace chicane
