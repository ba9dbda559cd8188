/* Every way to draw and to sound, a page for each ten frames. gallery.rs is the same in Rust. */
#include "assets.h"

static const KyColor colors[] = { KY_RED, KY_CYAN, KY_YELLOW, KY_PINK, KY_GREEN, KY_BLUE };
static const unsigned char numbers[] = { 0, 1, 2, 3, 4, 5 };
static const KyTile tiles[] = { 1, 0, 2 | KY_TILE_FLIP_X, 2 | KY_TILE_FLIP_Y };
static KyEffect hum;

void ky_update(void)
{
    switch (ky_updates()) {
    case 0: ky_music(SOUND_THEME); ky_echo(4, KY_FIX(0.5), KY_FIX(0.25)); break;
    case 5:
        ky_with_volume(KY_FIX(0.5)); ky_with_pan(-KY_ONE); ky_with_pitch(3); ky_with_priority(4);
        hum = ky_play(SOUND_SFX_END);
        break;
    case 8: ky_bend(hum, KY_FIX(2)); ky_set_volume(hum, KY_ONE); ky_set_pan(hum, KY_ONE); break;
    case 15: ky_silence(hum); ky_mute_tracks("A"); ky_play(SOUND_SFX_START); break;
    case 20: ky_stop(SOUND_SFX_START); break;
    case 30: ky_stop_music(5); break;
    }
}

static void shapes(KyAngle turn)
{
    KyVec corners[3];

    corners[0] = ky_px(10, 200); corners[1] = ky_px(60, 150); corners[2] = ky_px(90, 230);
    ky_set_camera(ky_px(-4, -2));
    ky_shake(ky_px(1, 1));
    ky_with_depth(1); ky_with_thickness(3); ky_rect(ky_grown(ky_box(10, 10, 80, 50), KY_FIX(2)), KY_RED);
    ky_with_thickness(4); ky_line(ky_camera(), ky_add(ky_px(160, 120), ky_rotated(ky_px(70, 0), turn)), KY_WHITE);
    ky_with_thickness(2); ky_circle(ky_px(200, 60), 30, ky_mix(KY_RED, KY_BLUE, 9));
    ky_with_darken(12); ky_ellipse(ky_px(220, 160), ky_px(60, 30), KY_GRAY);
    ky_with_lighten(20); ky_polygon(corners, 3, KY_GREEN);
    ky_set_depth(2);
    ky_set_clip(ky_box(100, 0, 60, 240));
    ky_fade(KY_ORANGE, 8);
    ky_flash(KY_WHITE, 6);
}

static void pictures(KyAngle turn)
{
    ky_with_origin(ky_px(4, 8)); ky_with_scale(KY_FIX(2)); ky_with_rotation(turn); ky_with_flip(1, 0);
    ky_sprite(SPRITE_KART, ky_px(60, 60));
    ky_with_stretch(ky_px(3, 1)); ky_with_flip(0, 1); ky_with_tint(KY_RED, 12);
    ky_sprite(ky_once(SPRITE_KART, 900), ky_px(170, 20));
    ky_with_palette(PALETTE_BLUE); ky_sprite(ky_looped(SPRITE_KART, 7), ky_px(270, 20));
    ky_with_part(ky_box(8, 4, 20, 20)); ky_with_colors(colors, 6); ky_with_center(); ky_with_alpha(20);
    ky_sprite(ky_frame(SPRITE_KART, 1), ky_px(200, 90));
    ky_panel(SPRITE_WINDOW, ky_box(10, 150, 90, 60));
    ky_with_borders(4, 5, 6, 7); ky_with_repeat(1, 1); ky_panel(SPRITE_WINDOW, ky_box(110, 150, 90, 60));
    ky_with_scale(KY_FIX(9)); ky_with_clear(KY_CYAN); ky_pixels(colors, 3, 2, ky_px(230, 170));
    ky_with_scale(KY_FIX(9)); ky_with_colors(colors, 6); ky_with_clear(4);
    ky_indexed(numbers, 2, 3, ky_px(280, 170));
}

static void layers(KyAngle turn)
{
    static KyVec ripple[KY_HEIGHT];
    int row;

    for (row = 0; row < KY_HEIGHT; row++) ripple[row].x = ky_sin(ky_cycle(row, 40)) * 4;
    ky_set_camera(ky_px(20, 0));
    ky_with_parallax(ky_vec(KY_FIX(0.5), KY_ONE)); ky_with_line_offsets(ripple);
    ky_backdrop(SPRITE_SKY, ky_px(0, 10));
    ky_with_offset(ky_px(160, 160)); ky_with_origin(ky_px(160, 120)); ky_with_scale(KY_FIX(0.5));
    ky_with_rotation(turn); ky_with_tint(KY_BLUE, 6); ky_tiles(LAYER_GARDEN_GROUND);
    ky_with_repeat(0, 1); ky_with_offset(ky_px(30, 0)); ky_grid(SPRITE_FROG, tiles, 2, 2);
}

static void ground(KyAngle turn)
{
    KyView view = { { KY_FIX(160), KY_FIX(200) }, 0, 60, KY_FIX(20), 140, 150 };
    KyVec at;
    KyFix scale;

    view.heading = turn;
    ky_with_view(&view); ky_with_repeat(1, 1); ky_tiles(ky_map_layer(MAP_GARDEN, 0));
    if (ky_project(&view, ky_add(view.eye, ky_polar(turn, KY_FIX(60))), &at, &scale)) {
        ky_with_scale(scale); ky_sprite(SPRITE_FROG, at);
    }
}

static void words(void)
{
    KyVec size;

    ky_with_width(120); ky_with_line_gap(6); ky_with_reveal(30); ky_with_shadow(KY_RED);
    ky_text(ky_px(10, 10), "The quick brown fox jumps over the lazy dog");
    ky_with_font(FONT_TITLE); ky_with_outline(KY_BLUE); ky_text(ky_px(10, 100), "THE END");
    ky_with_font(KY_FONT_SMALL); size = ky_measure("%04d", 42);
    ky_with_buttons(1, KY_A | KY_X); ky_text(ky_px(10, 160), "%d", KY_INT(size.x));
    ky_with_buttons(0, KY_DPAD); ky_with_right(); ky_text(ky_px(300, 200), KY_PHRASE("Move", "うごく"));
}

void ky_draw(void)
{
    KyAngle turn = ky_cycle(ky_updates(), 50);

    ky_clear(KY_NAVY);
    switch (ky_updates() / 10 % 6) {
    case 0: shapes(turn); break;
    case 1: pictures(turn); break;
    case 2: layers(turn); break;
    case 3: ground(turn); break;
    case 4: words(); break;
    case 5: ky_set_camera(ky_px(160, 200)); ky_map_and_objects(MAP_ISLAND); ky_object(MAP_ISLAND, 2); break;
    }
}
