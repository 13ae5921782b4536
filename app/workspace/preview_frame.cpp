#include "app/workspace/preview_frame.h"

#include <algorithm>

namespace chicane {
namespace {

/// A common phone, in device-independent pixels, with three real ones to each.
constexpr QSizeF phoneScreen{390, 844};
constexpr double phonePixelRatio = 3;
constexpr double retroLines = 224;

} // namespace

double PreviewFrame::aspect() const
{
    switch (device) {
    case Device::Wide:
        return 16.0 / 9;
    case Device::Standard:
        return 4.0 / 3;
    case Device::PhonePortrait:
        return phoneScreen.width() / phoneScreen.height();
    case Device::PhoneLandscape:
        return phoneScreen.height() / phoneScreen.width();
    default:
        return 0;
    }
}

QSize PreviewFrame::pixelsFor(QSizeF view, double viewPixelRatio, double mostPixelRatio) const
{
    const double shorterSide = std::min(view.width(), view.height());
    double scale = device == Device::Pane ? viewPixelRatio : std::min(viewPixelRatio, mostPixelRatio);
    if (device == Device::PhonePortrait || device == Device::PhoneLandscape)
        scale = phoneScreen.width() * std::min(phonePixelRatio, mostPixelRatio) / shorterSide;
    return (view * (retro ? std::min(scale, retroLines / shorterSide) : scale)).toSize().expandedTo({1, 1});
}

} // namespace chicane
