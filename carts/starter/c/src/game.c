/* A frog has half a minute to catch fireflies. */
#include "assets.h"
#include "kyotai.h"

#define ROUND_FRAMES (30 * 60)
#define SPEED KY_FIX(1.5)

/* What a task can be, and the data of each kind. */
enum { FIREFLY, SPARK };

struct KyTask {
    KY_TASK_HEAD;
    union {
        struct { KyAngle heading; } firefly;
        struct { KyVec speed; int age; } spark;
    } as;
};

/* These are all of the game's state. */
KY_TASKS(64, "firefly spark");
static KyVec frog = { KY_FIX(160), KY_FIX(128) };
static int is_hopping;
static int score;
static int time_left; /* In updates; 0 on the title screen. */

static int is_solid(KyVec point)
{
    return ky_class(MAP_GARDEN, ky_cell_at(MAP_GARDEN, point)) == CLASS_SOLID;
}

static void spawn_firefly(const KyObject *nest)
{
    KyTask *task = ky_spawn(FIREFLY, nest->area.corner);

    task->size = ky_px(8, 8);
    task->as.firefly.heading = ky_random_angle();
}

static void start(void)
{
    int i;

    frog = ky_px(160, 128);
    score = 0;
    time_left = ROUND_FRAMES;
    ky_clear_tasks();
    for (i = 0; i < MAP_GARDEN->object_count; i++) {
        if (MAP_GARDEN->objects[i].kind == OBJECT_NEST)
            spawn_firefly(&MAP_GARDEN->objects[i]);
    }
    ky_start_play();
    ky_music(SOUND_THEME);
    ky_play(SOUND_SFX_START);
}

static void hop(KyVec step)
{
    if (!is_solid(ky_add(frog, ky_resized(step, KY_FIX(7)))))
        frog = ky_add(frog, step);
}

static void move_frog(void)
{
    KyVec step = ky_times(ky_direction(0), SPEED);

    is_hopping = step.x != 0 || step.y != 0;
    /* One way at a time, so that it slides along a hedge. */
    hop(ky_vec(step.x, 0));
    hop(ky_vec(0, step.y));
}

static int touches_frog(KyTask *task)
{
    return ky_overlaps(ky_task_area(task), ky_around(frog, ky_px(16, 16)));
}

static void catch_firefly(KyTask *task)
{
    int i;

    ky_destroy(task);
    score++;
    ky_with_pan_to(task->at.x);
    ky_play(SOUND_SFX_CATCH);
    ky_log("caught one, making %d", score);
    for (i = 0; i < 8; i++) {
        KyTask *spark = ky_spawn(SPARK, task->at);

        spark->as.spark.speed = ky_polar(ky_random_angle(), KY_FIX(2));
    }
    spawn_firefly(&MAP_GARDEN->objects[ky_random(0, MAP_GARDEN->object_count - 1)]);
}

static void move_firefly(KyTask *task)
{
    KyAngle *heading = &task->as.firefly.heading;

    *heading += ky_degrees(ky_random(-12, 12));
    if (is_solid(ky_add(task->at, ky_polar(*heading, KY_FIX(4)))))
        *heading += KY_TURN / 4;
    else
        task->at = ky_add(task->at, ky_polar(*heading, KY_ONE));
    if (touches_frog(task))
        catch_firefly(task);
}

static void move_task(KyTask *task)
{
    switch (task->kind) {
    case FIREFLY:
        move_firefly(task);
        break;
    case SPARK:
        task->at = ky_add(task->at, task->as.spark.speed);
        if (++task->as.spark.age == 16)
            ky_destroy(task);
        break;
    }
}

static void count_down(void)
{
    time_left--;
    ky_report_score(score);
    if (time_left == 0) {
        is_hopping = 0;
        ky_stop_music(20);
        ky_play(SOUND_SFX_END);
        ky_end_play(KY_FINISHED, score);
    }
}

void ky_update(void)
{
    if (time_left > 0) {
        move_frog();
        ky_run_tasks(move_task);
        count_down();
    } else if (ky_pressed(0, KY_A)) {
        start();
    }
}

static void draw_task(const KyTask *task)
{
    switch (task->kind) {
    case FIREFLY:
        ky_with_lighten(6);
        ky_circle(task->at, 9, KY_YELLOW);
        ky_with_center();
        ky_sprite(SPRITE_FIREFLY, task->at);
        break;
    case SPARK:
        ky_with_alpha(32 - task->as.spark.age * 2);
        ky_circle(task->at, 2, KY_YELLOW);
        break;
    }
}

static void with_large_figures(void)
{
    ky_with_scale(KY_FIX(2));
    ky_with_outline(KY_BLACK);
}

static void draw_title(void)
{
    ky_with_alpha(20);
    ky_rect(ky_box(0, 60, KY_WIDTH, 56), KY_BLACK);

    ky_with_center();
    ky_with_scale(KY_FIX(2));
    ky_with_color(KY_YELLOW);
    ky_text(ky_px(160, 66), KY_PHRASE("Fireflies", "ほたるがり"));

    ky_with_center();
    ky_with_buttons(0, KY_A);
    ky_text(ky_px(160, 96), KY_PHRASE("Play", "あそぶ"));
}

void ky_draw(void)
{
    KyTask *task;

    ky_map(MAP_GARDEN);
    ky_with_center();
    ky_sprite(ky_frame(SPRITE_FROG, is_hopping ? ky_updates() / 6 % 2 : 0), frog);
    for (task = ky_next_task(0); task; task = ky_next_task(task))
        draw_task(task);

    with_large_figures();
    ky_text(ky_px(8, 4), "★%d", score);
    with_large_figures();
    ky_with_right();
    ky_text(ky_px(312, 4), "%d", (time_left + 59) / 60);
    if (time_left == 0)
        draw_title();
}
