/* Each button makes one mistake. The comment on its line has the button, and words of the message. */
#include <string.h>

#include "kyotai.h"

static int *volatile nowhere;
static const char *volatile word = "constant";
static volatile int zero, drawn;
static void (*volatile callback)(void);
static char canvas[20000];

static __attribute__((noinline)) void deep(void) { /* x: over 8 KiB */
    char large[9000];

    ky_log("%s", ky_format(large, 9, "x"));
}

static __attribute__((noinline)) void spin(void) { while (!zero) drawn++; }

void ky_update(void)
{
    if (ky_held(0, KY_UP)) drawn = nowhere[3]; /* up: reads through a null pointer */
    if (ky_held(0, KY_DOWN)) *(char *)word = 'k'; /* down: writes to a constant */
    if (ky_held(0, KY_LEFT)) drawn = 7 / zero; /* left: divides by zero */
    if (ky_held(0, KY_RIGHT)) canvas[zero + 90000] = 1; /* right: writes outside the cart's memory */
    if (ky_held(0, KY_A)) ky_clear(KY_RED); /* a: belongs in ky_draw */
    if (ky_held(0, KY_B)) callback(); /* b: a pointer that is null */
    if (ky_held(0, KY_X)) deep();
    if (ky_held(0, KY_Y)) ky_log("%f", 1.5); /* y: ky_format_fix */
    if (ky_held(0, KY_L)) drawn = 1;
    if (ky_held(0, KY_R)) drawn = 2;
    if (ky_held(1, KY_A)) ky_play(0); /* 2:a: no sound */
    if (ky_held(1, KY_B)) ky_panic("%d left", 3); /* 2:b: 3 left */
    if (ky_held(1, KY_X)) ky_spawn(0, ky_px(0, 0)); /* 2:x: KY_TASKS */
    if (ky_held(1, KY_Y)) spin();
}

void ky_draw(void)
{
    if (drawn == 1) ky_clear_tasks(); /* l: belongs in ky_update */
    if (drawn == 2) memset(canvas, 1, sizeof canvas); /* r: over 8 KiB of static variables */
    ky_text(ky_px(0, 0), "%s", canvas);
}
