/* Draws a scene with SDL2's software blitters and with pixman, each in every way that suits it.
 *
 *     peers SCENE FOLDER
 *
 * For each way it prints "MICROSECONDS NAME", and writes the RGB565 frame to FOLDER/NAME. Whatever
 * a game would prepare once, such as run-length encoding, is outside the timing. */
#include <SDL.h>
#include <math.h>
#include <pixman.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 320, HEIGHT = 240, SIDE = 16, FRAMES = 16, KEY = 0xf81f, RUNS = 60 };

static struct scene {
    int32_t background, alpha, is_rotated, count;
    int32_t colors[FRAMES][SIDE * SIDE]; /* -1 is clear */
    struct blit { int32_t frame, x, y, degrees; } blits[4096];
} scene;

static _Alignas(64) uint16_t frame[WIDTH * HEIGHT];
static _Alignas(64) uint16_t keyed[FRAMES][SIDE * SIDE];
static _Alignas(64) uint32_t straight[FRAMES][SIDE * SIDE], premultiplied[FRAMES][SIDE * SIDE];
static int is_solid[FRAMES];

static SDL_Surface *screen, *surfaces[FRAMES];
static SDL_Renderer *renderer;
static SDL_Texture *textures[FRAMES];
static pixman_image_t *target, *images[FRAMES];

#define EACH_BLIT(blit) for (struct blit *blit = scene.blits; blit < scene.blits + scene.count; blit++)

static void convert(void) {
    for (int f = 0; f < FRAMES; f++) {
        is_solid[f] = scene.alpha == 255;
        for (int at = 0; at < SIDE * SIDE; at++) {
            int32_t color = scene.colors[f][at];
            uint32_t alpha = color < 0 ? 0 : scene.alpha;
            uint32_t red = color >> 11 & 31, green = color >> 5 & 63, blue = color & 31;
            uint32_t rgb[3] = {red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2};
            keyed[f][at] = color < 0 ? KEY : color;
            is_solid[f] &= color >= 0;
            straight[f][at] = premultiplied[f][at] = alpha << 24;
            for (int channel = 0; channel < 3; channel++) {
                straight[f][at] |= rgb[channel] << (16 - 8 * channel);
                premultiplied[f][at] |= (rgb[channel] * alpha + 127) / 255 << (16 - 8 * channel);
            }
        }
    }
}

static void sdl_blit(void) {
    SDL_FillRect(screen, NULL, scene.background);
    EACH_BLIT(blit) {
        SDL_Rect to = {blit->x, blit->y, SIDE, SIDE};
        SDL_BlitSurface(surfaces[blit->frame], NULL, screen, &to);
    }
}

static void sdl_rotate(void) {
    SDL_FillRect(screen, NULL, scene.background);
    EACH_BLIT(blit) {
        SDL_Rect to = {blit->x - SIDE / 2, blit->y - SIDE / 2, 2 * SIDE, 2 * SIDE};
        SDL_RenderCopyEx(renderer, textures[blit->frame], NULL, &to, blit->degrees, NULL, SDL_FLIP_NONE);
    }
    SDL_RenderFlush(renderer);
}

static void pixman_draw(void) {
    pixman_fill((uint32_t *)frame, WIDTH / 2, 16, 0, 0, WIDTH, HEIGHT, scene.background);
    EACH_BLIT(blit) {
        int reach = SIDE / 2;
        if (scene.is_rotated) {
            double sine = sin(blit->degrees * M_PI / 180), cosine = cos(blit->degrees * M_PI / 180);
            reach = ceil(SIDE * (fabs(sine) + fabs(cosine)));
            struct pixman_f_transform exact = {{
                {cosine / 2, sine / 2, SIDE / 2 - reach * (cosine + sine) / 2},
                {-sine / 2, cosine / 2, SIDE / 2 - reach * (cosine - sine) / 2},
                {0, 0, 1},
            }};
            pixman_transform_t transform;
            pixman_transform_from_pixman_f_transform(&transform, &exact);
            pixman_image_set_transform(images[blit->frame], &transform);
        }
        pixman_image_composite32(PIXMAN_OP_OVER, images[blit->frame], NULL, target, 0, 0, 0, 0,
                                 blit->x + SIDE / 2 - reach, blit->y + SIDE / 2 - reach, 2 * reach, 2 * reach);
    }
}

static int measure(const char *folder, const char *name, void (*draw)(void)) {
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        struct timespec start, end;
        clock_gettime(CLOCK_MONOTONIC, &start);
        draw();
        clock_gettime(CLOCK_MONOTONIC, &end);
        best = fmin(best, (end.tv_sec - start.tv_sec) * 1e6 + (end.tv_nsec - start.tv_nsec) / 1e3);
    }
    printf("%f %s\n", best, name);
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    return file && fwrite(frame, sizeof frame, 1, file) == 1 && fclose(file) == 0;
}

static void make_surfaces(int has_alpha_channel) {
    for (int f = 0; f < FRAMES; f++) {
        if (has_alpha_channel && !is_solid[f]) {
            surfaces[f] = SDL_CreateRGBSurfaceWithFormatFrom(straight[f], SIDE, SIDE, 32, 4 * SIDE, SDL_PIXELFORMAT_ARGB8888);
        } else {
            surfaces[f] = SDL_CreateRGBSurfaceWithFormatFrom(keyed[f], SIDE, SIDE, 16, 2 * SIDE, SDL_PIXELFORMAT_RGB565);
            SDL_SetColorKey(surfaces[f], !is_solid[f], KEY);
            SDL_SetSurfaceAlphaMod(surfaces[f], scene.alpha);
            SDL_SetSurfaceBlendMode(surfaces[f], scene.alpha < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        }
        textures[f] = SDL_CreateTextureFromSurface(renderer, surfaces[f]);
        SDL_SetSurfaceRLE(surfaces[f], !is_solid[f]);
    }
}

int main(int count, char **arguments) {
    FILE *file = count == 3 ? fopen(arguments[1], "rb") : NULL;
    if (!file || fread(&scene, 1, sizeof scene, file) < offsetof(struct scene, blits)) return 2;
    convert();
    screen = SDL_CreateRGBSurfaceWithFormatFrom(frame, WIDTH, HEIGHT, 16, 2 * WIDTH, SDL_PIXELFORMAT_RGB565);
    renderer = SDL_CreateSoftwareRenderer(screen);
    target = pixman_image_create_bits(PIXMAN_r5g6b5, WIDTH, HEIGHT, (uint32_t *)frame, 2 * WIDTH);
    for (int f = 0; f < FRAMES; f++) {
        images[f] = is_solid[f] ? pixman_image_create_bits(PIXMAN_r5g6b5, SIDE, SIDE, (uint32_t *)keyed[f], 2 * SIDE)
                                : pixman_image_create_bits(PIXMAN_a8r8g8b8, SIDE, SIDE, premultiplied[f], 4 * SIDE);
    }

    const char *folder = arguments[2];
    int is_well = measure(folder, "pixman", pixman_draw);
    make_surfaces(1);
    if (scene.is_rotated) return !(is_well && measure(folder, "SDL2, renderer", sdl_rotate));
    is_well &= measure(folder, "SDL2, alpha channel", sdl_blit);
    make_surfaces(0);
    return !(is_well && measure(folder, "SDL2, colour key", sdl_blit));
}
