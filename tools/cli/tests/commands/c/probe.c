/* Checks, as it runs, that C means what it should. Volatile values keep clang from working it out. */
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include "assets.h"

#define CHECK(truth) do { if (!(truth)) ky_panic("not so: %s", #truth); } while (0)
#define PRINTS(wanted, ...) do { \
    char got[64]; \
    if (strcmp(ky_format(got, sizeof got, __VA_ARGS__), wanted)) ky_panic("printed [%s]", got); \
} while (0)

struct KyTask { KY_TASK_HEAD; union { char letter; int64_t wide; } as; };
KY_TASKS(4, "first, second");

static volatile int minus_seven = -7, two = 2, lowest = INT32_MIN, forty = 40;
static volatile int64_t large = 0x123456789abcdefLL;
static int updates, scribbled[1500];
static int *pointer = &updates;
static char ran[8];
static KyTaskId doomed;
int constructed(void);

static void numbers(void)
{
    volatile char byte = (char)200;
    volatile short half = -2;
    enum small { SMALL };
    int64_t product;
    int unset;

    CHECK(byte == -56 && half == -2 && (unsigned short)half == 65534);
    CHECK(sizeof(enum small) == 4 && sizeof(long) == 4 && sizeof(void *) == 4);
    CHECK(minus_seven / two == -3 && minus_seven % two == -1 && minus_seven >> 1 == -4);
    CHECK((unsigned)minus_seven / two == 0x7ffffffc && (unsigned)minus_seven > (unsigned)two);
    CHECK(lowest - two > 0 && lowest / (two - 3) == INT32_MIN && two << forty == 512);
    CHECK(large / minus_seven == -11712218459498127LL && large % 1000 == 895 && large >> forty == 0x12345);
    CHECK((uint64_t)large * (uint64_t)large == 0xdca5e20890f2a521ULL);
    CHECK(__builtin_mul_overflow(large, large, &product) && !__builtin_mul_overflow(large, 2, &product));
    CHECK(__builtin_clz(forty) == 26 && __builtin_ctz(forty) == 3 && __builtin_popcountll(large) == 32);
    memcpy(&product, &unset, sizeof unset);
    CHECK((int)product == 0);
    CHECK(ky_mul(KY_FIX(1.5), KY_FIX(minus_seven)) == KY_FIX(-10.5) && ky_div(KY_ONE, 0) == INT32_MAX);
    CHECK(ky_wrap(minus_seven, 5) == 3 && ky_angle(ky_px(0, -3)) == -KY_TURN / 4);
}

static int sum(int count, ...)
{
    va_list rest;
    int total = 0;

    va_start(rest, count);
    while (count--) total += va_arg(rest, int);
    va_end(rest);
    return total;
}

static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

static void flow(void)
{
    static int (*volatile const chosen[])(int) = { fibonacci, ky_round };
    static const char *const names[] = { "zero", "one", "two" };
    int i, total = 0;

    CHECK(chosen[0](forty / 4) == 55 && chosen[1](KY_FIX(2.5)) == 3 && sum(3, two, forty, 1) == 43);
    CHECK(!strcmp(names[two], "two") && strlen(names[two - 2]) == 4 && constructed() == 42);
    for (i = minus_seven; ; i++) {
        switch (i) {
        case 0: total += fibonacci(two); /* It falls through. */
        case 1: total *= forty; break;
        case 2: continue;
        case 3: total -= two; break;
        case 5: goto done;
        default: total++;
        }
    }
done:
    CHECK(total == 12799);
}

static void memory(void)
{
    static struct __attribute__((packed)) { char tag; volatile int odd; } packed;
    struct { int many[50]; } first = { { 0 } }, second;
    char text[8];
    int cards[] = { 1, 2, 4, 8, 16 };

    packed.odd = minus_seven;
    first.many[forty] = packed.odd;
    second = first;
    CHECK(!memcmp(&first, &second, sizeof first) && second.many[forty] == -7);
    memmove(strcpy(text, "abcdef") + 1, text, 4);
    CHECK(!strcmp(text, "aabcdf") && strcmp("a", text) < 0);
    ky_shuffle(cards, 5, sizeof *cards);
    CHECK((cards[0] | cards[1] | cards[2] | cards[3] | cards[4]) == 31);
}

static void formats(void)
{
    char text[6];

    PRINTS("-7|   -7|-7   |-0007|+2| 2|-007|", "%d|%5d|%-5d|%05d|%+d|% i|%.3d|%.0d", -7, -7, -7, -7, 2, 2, -7, 0);
    PRINTS("ff 00FF 17 4294967295 -1 255", "%x %04X %o %u %hd %hhu", 255, 255, 15, -1, (short)-1, (char)-1);
    PRINTS("1 -81985529216486895 2 3", "%d %lld %ld %zu", 1, -large, 2L, (size_t)3);
    PRINTS("  ab|ab  |a|x|100%", "%*s|%-4s|%.1s|%c|100%%", 4, "ab", "ab", "ab", 'x');
    CHECK(!strcmp(ky_format(text, sizeof text, "あいう"), "あ"));
    CHECK(!strcmp(ky_format_fix(text, sizeof text, KY_FIX(-1.256), 2), "-1.26"));
    CHECK(!strcmp(ky_format_time(text, sizeof text, 61 * 60), "1:01."));
}

static void note(KyTask *task)
{
    KyTask *other;

    ran[strlen(ran)] = task->as.letter;
    for (other = ky_next_task(0); other; other = ky_next_task(other)) CHECK(other != task);
    if (task->as.letter == 'c' && ky_find_task(doomed)) {
        ky_destroy(ky_find_task(doomed));
        *ky_spawn(0, task->at) = *task;
    }
}

static KyTask *spawn(char letter, int order)
{
    KyTask *task = ky_spawn(order, ky_px(letter, 50));

    task->as.letter = letter;
    task->order = order;
    task->size = ky_px(1, 10);
    return task;
}

static const char *pass(void)
{
    memset(ran, 0, sizeof ran);
    ky_run_tasks(note);
    return ran;
}

static void tasks(void)
{
    int event;

    ky_clear_tasks();
    spawn('a', 2);
    doomed = ky_task_id(spawn('b', 1));
    spawn('c', 0);
    CHECK(ky_after(2, 7) && ky_after(1, 8) && ky_free_tasks() == 1);
    ky_cancel(8);
    CHECK(!strcmp(pass(), "ca") && !ky_due(&event));
    CHECK(ky_task_id(spawn('d', 1)) && !ky_find_task(doomed) && !ky_find_task(0));
    CHECK(!ky_task_id(spawn('e', 0)) && !ky_free_tasks());
    CHECK(!strcmp(pass(), "ccda") && ky_due(&event) && event == 7);
    CHECK(ky_next_touching(0, ky_box('d', 50, 1, 1))->as.letter == 'd');
}

static void maps(void)
{
    const KyObject *door = &MAP_ROOM->objects[0], *path = &MAP_ROOM->objects[door->as.door->to];
    KyCell wall = { 1, 0 }, flipped = { 0, 1 };
    const KyTileInfo *tile = ky_tile_info(MAP_ROOM, ky_tile(LAYER_ROOM_FLOOR, flipped));

    CHECK(door->kind == OBJECT_DOOR && !strcmp(door->name, "say \"?\?!\"") && door->as.door->class_ == -3);
    CHECK(door->as.door->glow == KY_RGB(0x102030) && door->rotation == ky_degrees(270));
    CHECK(path->kind == OBJECT_PLAIN && !path->as.door && path->outline == OUTLINE_POLYLINE);
    CHECK(path->point_count == 2 && path->points[1].y == KY_FIX(10.5));
    CHECK(MAP_ROOM->properties.gravity == KY_FIX(0.25) && MAP_ROOM->layer_infos[0].properties.is_wet);
    CHECK(ky_class(MAP_ROOM, wall) == CLASS_HARD_WALL && ky_map_layer(MAP_ROOM, 1) == 0);
    CHECK(tile->properties.hurt == 4 && tile->shape_count == 1 && tile->shapes->area.corner.x == KY_FIX(12));
    CHECK(ky_tile_info(MAP_ROOM, 0)->properties.hurt == 0);
    CHECK(ky_sprite_size(ky_tileset(ky_map_layer(MAP_ROOM, 0))).x == KY_FIX(16));
}

void ky_boot(void)
{
    int version = 0, saved = 0;

    CHECK(ky_load(&version, &saved, sizeof saved) == -1);
    ky_save(3, (const void *)&forty, sizeof forty);
    CHECK(ky_load(&version, &saved, sizeof saved) == 4 && version == 3 && saved == 40);
}

void ky_update(void)
{
    CHECK(pointer == &updates && updates == ky_updates() && scribbled[updates % 1500] == 0);
    ++*pointer;
    numbers();
    flow();
    memory();
    formats();
    tasks();
    maps();
}

void ky_draw(void)
{
    memset(scribbled, 1, sizeof scribbled);
    updates += 1000;
    pointer = &scribbled[two];
    ky_clear(KY_PURPLE);
    ky_text(ky_px(8, 8), "%d %d %d", updates, *pointer, ky_random(0, 99));
}
