;; A ball and a paddle, against the bare ABI of docs/cart-files.md.
(module
  (import "kyotai" "input" (func $input (param i32)))
  (import "kyotai" "play" (func $play (param i32 i32 i32 i32 i32)))
  (import "kyotai" "show" (func $show (param i32 i32 i32 i32 i32)))

  ;; The input is at 0, and the display list at 64.
  (memory (export "memory") 1)
  (global $paddle (mut i32) (i32.const 136))
  (global $x (mut i32) (i32.const 0))
  (global $y (mut i32) (i32.const 8))
  (global $across (mut i32) (i32.const 2))
  (global $down (mut i32) (i32.const 2))

  (func (export "boot") (param $seed i64) (param $kiosk i32)
    (global.set $x (i32.shl (i32.wrap_i64 (i64.rem_u (local.get $seed) (i64.const 150))) (i32.const 1))))

  (func $held (param $bit i32) (result i32)
    (i32.and (i32.shr_u (i32.load16_u (i32.const 0)) (local.get $bit)) (i32.const 1)))

  (func (export "update") (local $next i32)
    (call $input (i32.const 0))
    (local.set $next (i32.add (global.get $paddle)
      (i32.shl (i32.sub (call $held (i32.const 3)) (call $held (i32.const 2))) (i32.const 2))))
    (if (i32.le_u (local.get $next) (i32.const 272)) (then (global.set $paddle (local.get $next))))

    (if (i32.gt_u (i32.add (global.get $x) (global.get $across)) (i32.const 312))
      (then (global.set $across (i32.sub (i32.const 0) (global.get $across)))))
    (global.set $x (i32.add (global.get $x) (global.get $across)))
    (global.set $y (i32.add (global.get $y) (global.get $down)))
    (if (i32.eqz (global.get $y)) (then (global.set $down (i32.const 2))))
    (if (i32.eq (global.get $y) (i32.const 232)) (then (global.set $y (i32.const 0))))
    (if (i32.and (i32.eq (global.get $y) (i32.const 216))
          (i32.lt_u (i32.sub (i32.add (global.get $x) (i32.const 8)) (global.get $paddle)) (i32.const 56)))
      (then
        (global.set $down (i32.const -2))
        ;; Asset 0 is the only one: assets/bounce.mml.
        (call $play (i32.const 0) (i32.const 255) (i32.const 0) (i32.const 0) (i32.const 1)))))

  ;; A fill command: op 0, layer 0, opaque, no flags; its box; its length of 4 words; its colour.
  (func $fill (param $at i32) (param $x i32) (param $y i32) (param $width i32) (param $height i32) (param $color i32)
    (i32.store (local.get $at) (i32.const 0x00200000))
    (i32.store16 offset=4 (local.get $at) (local.get $x))
    (i32.store16 offset=6 (local.get $at) (i32.add (local.get $x) (local.get $width)))
    (i32.store8 offset=8 (local.get $at) (local.get $y))
    (i32.store8 offset=9 (local.get $at) (i32.add (local.get $y) (local.get $height)))
    (i32.store16 offset=10 (local.get $at) (i32.const 4))
    (i32.store offset=12 (local.get $at) (local.get $color)))

  (func (export "draw") (param $language i32) (param $prompts i32) (param $calm i32)
    (call $fill (i32.const 64) (i32.const 0) (i32.const 0) (i32.const 320) (i32.const 240) (i32.const 0x1929))
    (call $fill (i32.const 80) (global.get $paddle) (i32.const 224) (i32.const 48) (i32.const 6) (i32.const 0x56dc))
    (call $fill (i32.const 96) (global.get $x) (global.get $y) (i32.const 8) (i32.const 8) (i32.const 0xfee9))
    (call $show (i32.const 64) (i32.const 12) (i32.const 0) (i32.const 0) (i32.const 0))))
