/* kyotai.h: all that a Kyotai cart sees, for C89 and later and for C++.
 *
 * Static variables are the game's state, up to 64 KiB. There is no clock, file, heap or float, so
 * the same input gives the same picture and sound everywhere. "assets.h" names what is in assets/.
 */
#ifndef KYOTAI_H
#define KYOTAI_H

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define KY_PRINTF(place) __attribute__((format(printf, place, place + 1)))
#else
#define KY_PRINTF(place)
#endif

/* ---- You write these ------------------------------------------------------------------------ */

void ky_boot(void);   /* Optional: once, just before the first update. */
void ky_update(void); /* Sixty times a second: input, tasks, sound and saves. */
void ky_draw(void);   /* When a picture is wanted, on black. Whatever it changes is undone. */

/* ---- Types ---------------------------------------------------------------------------------- */

typedef int KyFix;                             /* 16.16 fixed point: add, subtract and compare. */
typedef int KyAngle;                           /* KY_TURN to a turn, clockwise from the right. */
typedef unsigned short KyColor;                /* RGB565. */
typedef unsigned short KyTile;                 /* A tileset's frame plus 1, or 0 for none. */
typedef struct { KyFix x, y; } KyVec;          /* A place, a size or a movement. y is downwards. */
typedef struct { KyVec corner, size; } KyRect;
typedef struct { int x, y; } KyCell;           /* A column and a row, or a step. */

typedef const struct KySprite_ *KySprite;      /* SPRITE_*: a picture, or a sheet of frames. */
typedef const struct KyPalette_ *KyPalette;    /* PALETTE_* */
typedef const struct KyFont_ *KyFont;          /* FONT_* */
typedef const struct KySound_ *KySound;        /* SOUND_*: music or an effect. */
typedef const struct KyLayer_ *KyLayer;        /* LAYER_*: a map's tile layer. */
typedef struct KyMap KyMap;                    /* MAP_* point to these. assets.h has the fields. */

enum { KY_WIDTH = 320, KY_HEIGHT = 240, KY_ONE = 65536, KY_TURN = 65536, KY_SAVE_BYTES = 32768 };

/* ---- Numbers -------------------------------------------------------------------------------- */

/* KY_FIX takes a constant such as 1.5, or any int. KY_INT gives the int at or below a KyFix. */
#define KY_FIX(n) \
    ((0 ? (n) : 1) / 2 == 0 ? (KyFix)(n) * KY_ONE : (KyFix)((n) * 65536.0 + ((n) < 0 ? -.5 : .5)))
#define KY_INT(fix) ((fix) >> 16)

KyFix   ky_mul(KyFix a, KyFix b);
KyFix   ky_div(KyFix a, KyFix b);                     /* By zero, the largest of a's sign. */
KyFix   ky_ratio(int numerator, int denominator);
int     ky_round(KyFix x);
int     ky_ceil(KyFix x);
KyFix   ky_abs(KyFix x);                              /* These four serve ints too. */
KyFix   ky_clamp(KyFix x, KyFix low, KyFix high);
KyFix   ky_wrap(KyFix x, KyFix period);               /* As %, but never negative. */
KyFix   ky_approach(KyFix x, KyFix target, KyFix step);
KyFix   ky_lerp(KyFix from, KyFix to, KyFix share);
KyFix   ky_sqrt(KyFix x);
KyAngle ky_degrees(int degrees);
KyAngle ky_cycle(int age, int period);                /* Turns once in every period. */
KyFix   ky_sin(KyAngle angle);
KyFix   ky_cos(KyAngle angle);

KyVec   ky_px(int x, int y);                          /* From whole pixels. */
KyVec   ky_vec(KyFix x, KyFix y);
KyVec   ky_add(KyVec a, KyVec b);
KyVec   ky_sub(KyVec a, KyVec b);
KyVec   ky_times(KyVec v, KyFix factor);
KyVec   ky_polar(KyAngle angle, KyFix length);
KyVec   ky_resized(KyVec v, KyFix length);            /* The same way, at that length. */
KyVec   ky_rotated(KyVec v, KyAngle angle);
KyVec   ky_between(KyVec from, KyVec to, KyFix share);
KyAngle ky_angle(KyVec v);
KyFix   ky_length(KyVec v);
KyFix   ky_dot(KyVec a, KyVec b);                     /* Overflows at 182 pixels. These never do: */
int     ky_dot_sign(KyVec a, KyVec b);
KyFix   ky_distance(KyVec a, KyVec b);
int     ky_is_within(KyVec point, KyFix radius, KyVec center);
int     ky_side_of(KyVec point, KyVec from, KyVec to); /* 1 on the right, -1 on the left. */
KyVec   ky_nearest_on(KyVec point, KyVec from, KyVec to);
KyVec   ky_nearest_in(KyVec point, KyRect area);

KyRect  ky_box(int x, int y, int width, int height);  /* From whole pixels. */
KyRect  ky_around(KyVec center, KyVec size);
KyRect  ky_grown(KyRect area, KyFix margin);
KyVec   ky_center(KyRect area);
int     ky_contains(KyRect area, KyVec point);
int     ky_overlaps(KyRect a, KyRect b);

/* The console seeds ky_update's random numbers. ky_draw has its own, from seed 0 each time. */
void     ky_seed(unsigned seed);
int      ky_random(int low, int high);                /* Both included. It serves KyFix too. */
unsigned ky_random_bits(void);
KyAngle  ky_random_angle(void);
int      ky_chance(int times, int out_of);
void     ky_shuffle(void *items, int count, int item_size);

/* ---- Input, in ky_update -------------------------------------------------------------------- */

enum {
    KY_UP = 1, KY_DOWN = 2, KY_LEFT = 4, KY_RIGHT = 8, KY_DPAD = 15,
    KY_A = 16, KY_B = 32, KY_X = 64, KY_Y = 128, KY_L = 256, KY_R = 512,
    KY_START = 1024, KY_SELECT = 2048, KY_ANY_BUTTON = 4095,
    KY_CLICK = 4096, KY_SECOND_CLICK = 8192, /* The pointer's, for any player. */
    KY_ANYONE = -1                           /* In the next four, in place of player 0 to 3. */
};

int    ky_held(int player, int buttons);              /* Any of them: KY_A | KY_B. */
int    ky_pressed(int player, int buttons);
int    ky_released(int player, int buttons);
int    ky_repeated(int player, int buttons);          /* Pressed, and again while it is held. */
KyVec  ky_direction(int player);                      /* D-pad or left stick, at most 1 long. */
KyVec  ky_left_stick(int player);
KyVec  ky_right_stick(int player);
KyCell ky_dpad(int player);                           /* Each of x and y is -1, 0 or 1. */
KyCell ky_steps(int player);                          /* The same, when they repeat: for menus. */
int    ky_pointer(KyVec *at);                         /* 0 while it is off the screen. */
int    ky_pointer_moved(void);
void   ky_rumble(int player, KyFix strength, int frames);

/* ---- Tasks ----------------------------------------------------------------------------------
 *
 *     enum { BAT, SHOT };
 *     struct KyTask { KY_TASK_HEAD; union { int life; KyVec speed; } as; };
 *     KY_TASKS(128, "bat shot");    The pool, in one file, and the inspector's names for kinds.
 */

/* `at` is its center. Lower orders run first, and within one the older tasks. */
#define KY_TASK_HEAD int kind; KyVec at, size; int order
#define KY_TASKS(count, kinds) \
    static KyTask ky_tasks[(count) + 1]; \
    const KyPool ky_pool = { ky_tasks, sizeof(KyTask), count, kinds }

typedef struct KyTask KyTask;
typedef void KyTaskWork(KyTask *task);
typedef unsigned KyTaskId; /* Keep this, not a pointer: it finds nothing once the task is gone. */
typedef struct { KyTask *tasks; int task_size, count; const char *kinds; } KyPool;
extern const KyPool ky_pool;

KyTask  *ky_spawn(int kind, KyVec at);          /* Zeroed. If full, a spare that is never run. */
void     ky_run_tasks(KyTaskWork *work);        /* One pass. Tasks born in it wait for the next. */
void     ky_destroy(KyTask *task);
void     ky_clear_tasks(void);                  /* And the timers. */
KyTask  *ky_next_task(KyTask *after);           /* From 0 until 0. It skips the one being run. */
KyTask  *ky_next_touching(KyTask *after, KyRect area);
KyRect   ky_task_area(KyTask *task);
KyTaskId ky_task_id(KyTask *task);              /* 0 for the spare. */
KyTask  *ky_find_task(KyTaskId id);
int      ky_free_tasks(void);
int      ky_after(int passes, int event);       /* A timer. 0 if all 32 are in use. */
int      ky_due(int *event);                    /* while (ky_due(&event)) ... */
void     ky_cancel(int event);

/* ---- Sound, in ky_update -------------------------------------------------------------------- */

typedef unsigned KyEffect; /* One playing of an effect. 0 is none. */

KyEffect ky_play(KySound sound);                /* Each ky_with_ adjusts the next ky_play. */
void     ky_with_volume(KyFix volume);          /* 0 to KY_ONE. */
void     ky_with_pan(KyFix pan);                /* -KY_ONE, left, to KY_ONE. */
void     ky_with_pan_to(KyFix screen_x);
void     ky_with_pitch(int semitones);
void     ky_with_priority(int priority);        /* 1 otherwise. The higher takes a voice. */
void     ky_bend(KyEffect effect, KyFix semitones);
void     ky_set_volume(KyEffect effect, KyFix volume);
void     ky_set_pan(KyEffect effect, KyFix pan);
void     ky_silence(KyEffect effect);
void     ky_stop(KySound sound);
void     ky_music(KySound music);               /* If it is playing already, it plays on. */
void     ky_stop_music(int fade_frames);
void     ky_mute_tracks(const char *letters);   /* "CD"; "" for none. */
KyFix    ky_music_beat(void);                   /* In quarter notes; negative with no music. */
void     ky_echo(int frames, KyFix level, KyFix feedback); /* Needs echo_frames in cart.toml. */

/* ---- Saves and scores, in ky_update --------------------------------------------------------- */

enum { KY_FINISHED, KY_LOST };

void     ky_save(int version, const void *from, int size);
int      ky_load(int *version, void *to, int size); /* The save's whole size, or -1 with none. */
void     ky_start_play(void);                   /* As the title screen is left. */
void     ky_report_score(unsigned score);       /* So far: kept if a kiosk's time runs out. */
void     ky_end_play(int ending, unsigned score);
unsigned ky_time_score(int frames);             /* A score that is a time: lower is better. */
int      ky_is_kiosk(void);
int      ky_frames_left(void);                  /* Of a kiosk's go; 0 with no limit. */
int      ky_today(void);                        /* As in 20261229, for ky_seed; 0 on a board. */
int      ky_is_apart(void);                     /* Each player has a screen of their own. */
void     ky_log(const char *format, ...) KY_PRINTF(1);

/* ---- Drawing, in ky_draw. A level is from 0, none, to 32, full ------------------------------ */

#define KY_RGB(hex) ((KyColor)(((hex) >> 8 & 0xf800) | ((hex) >> 5 & 0x7e0) | ((hex) >> 3 & 0x1f)))
enum {
    KY_BLACK = KY_RGB(0x000000), KY_WHITE  = KY_RGB(0xffffff), KY_GRAY   = KY_RGB(0x8a8fa3),
    KY_RED   = KY_RGB(0xe8384f), KY_ORANGE = KY_RGB(0xf98c2b), KY_YELLOW = KY_RGB(0xffdc4a),
    KY_GREEN = KY_RGB(0x46c05a), KY_CYAN   = KY_RGB(0x55d8e6), KY_BLUE   = KY_RGB(0x3576e8),
    KY_NAVY  = KY_RGB(0x18244c), KY_PURPLE = KY_RGB(0x8a4bc4), KY_PINK   = KY_RGB(0xff8fb8),
    KY_BROWN = KY_RGB(0x8c5634)
};
#define KY_FONT_SMALL ((KyFont)1)
#define KY_PHRASE(english, japanese) (ky_is_japanese() ? (japanese) : (english))

void  ky_clear(KyColor color);
void  ky_fade(KyColor color, int level);
void  ky_flash(KyColor color, int level);       /* Fainter for a player who asked for less. */
void  ky_rect(KyRect area, KyColor color);
void  ky_line(KyVec from, KyVec to, KyColor color);
void  ky_circle(KyVec center, int radius, KyColor color);
void  ky_ellipse(KyVec center, KyVec radii, KyColor color);
void  ky_polygon(const KyVec *corners, int count, KyColor color); /* Up to 16 corners. */
void  ky_sprite(KySprite sprite, KyVec at);     /* By its top left corner. A sheet loops. */
void  ky_panel(KySprite frame, KyRect area);    /* In nine slices. */
void  ky_pixels(const KyColor *pixels, int width, int height, KyVec at); /* Up to 40 KiB. */
void  ky_indexed(const unsigned char *pixels, int width, int height, KyVec at);
void  ky_text(KyVec at, const char *format, ...) KY_PRINTF(2); /* UTF-8. */
KyVec ky_measure(const char *format, ...) KY_PRINTF(1);
void  ky_map(const KyMap *map);
void  ky_map_and_objects(const KyMap *map);
void  ky_object(const KyMap *map, int number);
void  ky_tiles(KyLayer layer);
void  ky_grid(KySprite tileset, const KyTile *tiles, int columns, int rows);
void  ky_backdrop(KySprite picture, KyVec at);  /* Repeated sideways. */

void  ky_set_camera(KyVec at);                  /* These hold for the rest of the frame. */
void  ky_shake(KyVec by);
void  ky_set_clip(KyRect window);
void  ky_set_depth(int depth);                  /* 0 to 255: the higher is in front. */
void  ky_protect(int depth);                    /* A full list drops what is behind this first. */
KyVec ky_camera(void);
int   ky_is_japanese(void);
int   ky_is_here(int player);                   /* At this screen, and not across a network. */

/* Each of these adjusts the next thing that is drawn, if it applies:
 *
 *     ky_with_center(); ky_with_tint(KY_WHITE, 16); ky_sprite(SPRITE_HERO, at);
 */

/* An eye above a map. Zeros for the last three mean 32 pixels, 160 and the screen's middle. */
typedef struct {
    KyVec eye; KyAngle heading; int horizon; KyFix height; int focal_length, center;
} KyView;

void ky_with_depth(int depth);                        /* Shapes, pictures, tiles and text. */
void ky_with_alpha(int level);
void ky_with_lighten(int level);
void ky_with_darken(int level);
void ky_with_thickness(int pixels);                   /* A line's; or only a shape's border. */
void ky_with_center(void);                            /* Pictures and text. */
void ky_with_scale(KyFix scale);                      /* Those and tiles. Text's is 1 to 8. */
void ky_with_origin(KyVec point);                     /* Pictures and tiles. */
void ky_with_rotation(KyAngle angle);
void ky_with_tint(KyColor color, int level);
void ky_with_palette(KyPalette palette);              /* Those and panels. */
void ky_with_colors(const KyColor *colors, int count);
void ky_with_flip(int x, int y);                      /* Pictures. */
void ky_with_stretch(KyVec scale);
void ky_with_part(KyRect part);                       /* Of a sprite or a panel's frame. */
void ky_with_clear(int value);                        /* Pixels of this value are left out. */
void ky_with_borders(int left, int top, int right, int bottom); /* Panels. */
void ky_with_repeat(int x, int y);                    /* Tiles; a panel, for stretching. */
void ky_with_offset(KyVec at);                        /* Tiles. */
void ky_with_parallax(KyVec share);
void ky_with_line_offsets(const KyVec *offsets);      /* One for each of KY_HEIGHT rows. */
void ky_with_view(const KyView *view);                /* As the ground, in perspective. */
void ky_with_color(KyColor color);                    /* Text. It is white otherwise. */
void ky_with_outline(KyColor color);
void ky_with_shadow(KyColor color);
void ky_with_font(KyFont font);
void ky_with_right(void);
void ky_with_width(int pixels);                       /* Wrapped. */
void ky_with_line_gap(int pixels);
void ky_with_reveal(int characters);
void ky_with_buttons(int player, int buttons);        /* Prompts: one, two, or a run like KY_DPAD. */

/* ---- In either ------------------------------------------------------------------------------ */

enum { KY_TILE_FRAME = 0x1fff, KY_TILE_FLIP_X = 0x8000, KY_TILE_FLIP_Y = 0x4000 };

int      ky_updates(void);                            /* So far: a clock for blinking. */
KySprite ky_frame(KySprite sheet, int number);        /* Past the last, it starts again. */
KySprite ky_looped(KySprite sheet, int age);
KySprite ky_once(KySprite sheet, int age);
int      ky_frame_count(KySprite sheet);
int      ky_duration(KySprite sheet);
KyVec    ky_sprite_size(KySprite sprite);
KyRect   ky_slice(int number);                        /* What SLICE_* call. */
int      ky_font_has(KyFont font, int code_point);    /* For a font of the cart's. */
KyColor  ky_mix(KyColor from, KyColor to, int level);
int      ky_project(const KyView *view, KyVec point, KyVec *at, KyFix *scale); /* 0 if unseen. */

int      ky_class(const KyMap *map, KyCell cell);     /* CLASS_*, or 0. */
KyCell   ky_cell_at(const KyMap *map, KyVec point);
KyRect   ky_cell_area(const KyMap *map, KyCell cell);
KyLayer  ky_map_layer(const KyMap *map, int number);  /* From the back; 0 past the last. */
KyTile   ky_tile(KyLayer layer, KyCell cell);
KySprite ky_tileset(KyLayer layer);
KyCell   ky_layer_cells(KyLayer layer);
KyVec    ky_layer_size(KyLayer layer);

/* Formats are printf's, without floats. These give `to`, and write up to 255 bytes and a zero. */
char    *ky_format(char *to, int size, const char *format, ...) KY_PRINTF(3);
char    *ky_format_fix(char *to, int size, KyFix x, int places);
char    *ky_format_time(char *to, int size, int frames);
void     ky_panic(const char *format, ...) KY_PRINTF(1); /* Stops the cart. */

int      ky_user_files(void);                         /* The player's own folder. */
char    *ky_user_path(char *to, int size, int file);
int      ky_user_size(int file);
int      ky_user_read(int file, int offset, void *to, int size);
KySprite ky_user_picture(const char *name);           /* 0 if there is none. */

#ifdef __cplusplus
}
#endif

#endif
