// A row each of artefacts, flowers and swords. Click one: it moves to the left, and its children
// fill the row. A right click crosses it with the one on the left. Space stops the turning.
//
// Usage: gallery [SEED]
// Breeding and growing run in background jobs, so no frame waits for them.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>
#include <ctime>

#include "drawing.hpp"
#include "evoforge.hpp"

constexpr int COLUMNS = 6, ROWS = 3;

class Row {
public:
    Row(const evo::Pool &pool, const char *species, uint64_t seed) : pool_(pool) {
        for (int column = 0; column < COLUMNS; column++)
            genomes_.push_back(*evo::Genome::random(species, seed + column));
        growing_ = *pool_.meshes(genomes_);
    }

    void breed(int column, bool is_cross, uint64_t seed) {
        if (!models[column].mesh) return;
        const evo::Genome partner = is_cross && column > 0 ? genomes_[0] : evo::Genome();
        // Replacing a job cancels it, so quick clicks leave no work behind.
        breeding_ = *pool_.litter(genomes_[column], COLUMNS - 1, seed, {}, partner);
        growing_ = {};
        genomes_ = {genomes_[column]};
        Model parent = std::move(models[column]);
        models = {std::move(parent)};
    }

    // Takes whatever the jobs have finished. It never waits.
    void update(float seconds) {
        if (breeding_ && breeding_.pending_count() == 0) {
            for (const evo::Genome &child : *breeding_.take_litter()) genomes_.push_back(child);
            breeding_ = {};
            growing_ = *pool_.meshes(genomes_);
        }
        for (int column = 0; column < COLUMNS; column++) {
            Model &model = models[column];
            model.age += seconds;
            if (!growing_ || model.mesh) continue;
            auto mesh = growing_.take_mesh(column);
            if (mesh.status() != EVO_STATUS_PENDING) model = Model(*std::move(mesh));
        }
    }

    std::array<Model, COLUMNS> models;

private:
    const evo::Pool &pool_;
    evo::Genomes genomes_;
    evo::Job breeding_, growing_;
};

static void play(SDL_Window *window, uint64_t seed) {
    const evo::Pool pool = *evo::Pool::create(std::clamp(SDL_GetCPUCount() - 1, 1, COLUMNS));
    Row rows[ROWS] = {{pool, "artefact", seed}, {pool, "flower", seed}, {pool, "sword", seed}};
    SDL_Point hovered = {-1, -1};
    bool is_turning = true;
    float angle = 0;
    for (Uint32 last_tick = SDL_GetTicks();;) {
        int width, height;
        SDL_GetWindowSize(window, &width, &height);
        const auto cell_at = [&](int x, int y) {
            return SDL_Point{std::clamp(x * COLUMNS / width, 0, COLUMNS - 1),
                             std::clamp(y * ROWS / height, 0, ROWS - 1)};
        };
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : 0;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return;
            if (key == SDLK_SPACE) is_turning = !is_turning;
            if (event.type == SDL_MOUSEMOTION) hovered = cell_at(event.motion.x, event.motion.y);
            if (event.type == SDL_MOUSEBUTTONDOWN) {
                const SDL_Point cell = cell_at(event.button.x, event.button.y);
                rows[cell.y].breed(cell.x, event.button.button == SDL_BUTTON_RIGHT, ++seed);
            }
        }

        const Uint32 tick = SDL_GetTicks();
        const float seconds = float(tick - std::exchange(last_tick, tick)) / 1000;
        if (is_turning) angle += 30 * seconds;
        SDL_GL_GetDrawableSize(window, &width, &height);
        begin_frame();
        for (int y = 0; y < ROWS; y++) {
            rows[y].update(seconds);
            for (int x = 0; x < COLUMNS; x++) {
                glViewport(x * width / COLUMNS, (ROWS - 1 - y) * height / ROWS, width / COLUMNS,
                           height / ROWS);
                draw_card(x == 0, x == hovered.x && y == hovered.y);
                draw_model(rows[y].models[x], angle, float(width * ROWS) / float(height * COLUMNS));
            }
        }
        SDL_GL_SwapWindow(window);
        // For screens that do not hold a program to their own rate.
        if (const Uint32 spent = SDL_GetTicks() - tick; spent < 8) SDL_Delay(8 - spent);
    }
}

static SDL_Window *open_window(int samples) {
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);
    return SDL_CreateWindow("Evoforge: click to breed, right-click to cross with the first",
                            SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1260, 780,
                            SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

int main(int argc, char **argv) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_Window *window = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
        window = open_window(4);
        if (!window) window = open_window(0);
    }
    SDL_GLContext context = window ? SDL_GL_CreateContext(window) : nullptr;
    if (!context) {
        std::fprintf(stderr, "cannot open an OpenGL window: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    SDL_GL_SetSwapInterval(1);
    play(window, argc > 1 ? std::strtoull(argv[1], nullptr, 10) : std::time(nullptr));
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
