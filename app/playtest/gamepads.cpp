#include "app/playtest/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace chicane {
namespace {

void readPad(SDL_GameController* pad, Gamepads::Reading& reading)
{
    for (int index = 0; index < SDL_CONTROLLER_BUTTON_MAX; ++index) {
        const auto button = SDL_GameControllerButton(index);
        if (SDL_GameControllerGetButton(pad, button) != 0)
            reading[SDL_GameControllerGetStringForButton(button)] = 1;
    }
    for (int index = 0; index < SDL_CONTROLLER_AXIS_MAX; ++index) {
        // A stick never rests quite in the middle.
        constexpr double deadZone = 0.15;
        const auto axis = SDL_GameControllerAxis(index);
        const double value = SDL_GameControllerGetAxis(pad, axis) / double(SDL_JOYSTICK_AXIS_MAX);
        if (std::abs(value) <= deadZone)
            continue;
        double& pressed = reading[QString(SDL_GameControllerGetStringForAxis(axis)) + (value > 0 ? u'+' : u'-')];
        pressed = std::clamp((std::abs(value) - deadZone) / (1 - deadZone), pressed, 1.0);
    }
}

} // namespace

Gamepads::~Gamepads()
{
    if (m_started.value_or(false))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::Reading Gamepads::read()
{
    if (!m_started) {
        // The window and the signals are Qt's.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    Reading reading;
    m_name.clear();
    if (!*m_started)
        return reading;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    }
    for (int device = SDL_NumJoysticks(); device-- > 0;) {
        if (SDL_IsGameController(device) == SDL_FALSE)
            continue;
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        pad = pad ? pad : SDL_GameControllerOpen(device);
        if (!pad)
            continue;
        m_name = QString::fromUtf8(SDL_GameControllerName(pad));
        readPad(pad, reading);
    }
    return reading;
}

} // namespace chicane
