// A playable bag and stash in an SDL2 game loop: spawn, drag, turn, transfer and sort items. The bag has a
// belt that takes only potions and scrolls. The calls to seedmason are in sdl_inventory/game.hpp.
//
// Usage: sdl_inventory [SEED]. It prints the game's state after each key press and click.

#include "sdl_inventory/game.hpp"
#include "sdl_inventory/painter.hpp"

#include <SDL.h>

#include <cstdio>

using namespace demo;

namespace {

void press_key(game& state, SDL_Scancode key) {
    if (key == SDL_SCANCODE_R) {
        state.sort();
    } else if (key == SDL_SCANCODE_SPACE) {
        state.hand ? state.put_down() : state.spawn();
    } else if (key == SDL_SCANCODE_C) {
        state.sort_from_next_corner();
    } else if (!state.hand) {
        if (key == SDL_SCANCODE_P) {
            state.spawn(potion);
        }
    } else if (key == SDL_SCANCODE_W || key == SDL_SCANCODE_S) {
        state.carry_to(state.hand->grip + sm::point{0, key == SDL_SCANCODE_W ? 1 : -1});
    } else if (key == SDL_SCANCODE_A || key == SDL_SCANCODE_D) {
        state.carry_to(state.hand->grip + sm::point{key == SDL_SCANCODE_D ? 1 : -1, 0});
    } else if (key == SDL_SCANCODE_Q || key == SDL_SCANCODE_E) {
        state.turn(key == SDL_SCANCODE_E ? 1 : -1);
    } else if (key == SDL_SCANCODE_F) {
        state.fit_in();
    } else if (key == SDL_SCANCODE_X) {
        state.throw_away();
    }
}

/// Returns false when the player quits.
bool handle(game& state, const SDL_Event& event) {
    const auto cell_at = [](int x, int y) { return view.to_cell({x + 0.5, y + 0.5}); };
    const bool is_click = (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
                          event.button.button == SDL_BUTTON_LEFT;
    if (event.type == SDL_KEYDOWN) {
        press_key(state, event.key.keysym.scancode);
    } else if (event.type == SDL_MOUSEMOTION && (event.motion.state & SDL_BUTTON_LMASK) != 0 && state.hand) {
        state.carry_to(cell_at(event.motion.x, event.motion.y));
    } else if (is_click && event.type == SDL_MOUSEBUTTONDOWN) {
        const sm::point cell = cell_at(event.button.x, event.button.y);
        state.hand ? state.carry_to(cell) : state.pick_up(cell);
    } else if (is_click && state.hand) {
        state.put_down();
    }
    if (event.type == SDL_KEYDOWN || is_click) {
        state.print();
    }
    return event.type != SDL_QUIT &&
           (event.type != SDL_KEYDOWN || event.key.keysym.scancode != SDL_SCANCODE_ESCAPE);
}

} // namespace

int main(int argc, char** argv) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(window_width, window_height, 0, &window, &renderer) != 0) {
        std::fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "seedmason inventory");

    game state{argc > 1 ? argv[1] : "backpack"};
    painter screen{renderer};
    state.print();
    Uint32 last_frame = SDL_GetTicks();
    for (bool running = true; running; SDL_Delay(15)) {
        for (SDL_Event event; running && SDL_PollEvent(&event) != 0;) {
            running = handle(state, event);
        }
        const Uint32 now = SDL_GetTicks();
        screen.draw(state, (now - last_frame) / 1000.0);
        last_frame = now;
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
