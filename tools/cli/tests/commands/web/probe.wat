;; Shows the tests what a cart is given, by saving it in every update. Its last pad misbehaves.
(module
  (import "kyotai" "input" (func $input (param i32)))
  (import "kyotai" "load" (func $load (param i32) (result i32)))
  (import "kyotai" "save" (func $save (param i32 i32 i32)))
  (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
  (import "kyotai" "end_play" (func $end_play (param i32 i32)))
  (import "kyotai" "show" (func $show (param i32 i32 i32 i32 i32)))
  (import "kyotai" "panic" (func $panic (param i32 i32)))

  ;; The save, in 16-bit words: 0 to 15 the input, 16 boots, 17 updates, 18 all that pad 1 has held.
  (memory (export "memory") 1)
  ;; A fill of the whole screen, whose colour is at 76.
  (data (i32.const 64) "\00\00\20\00\00\00\40\01\00\f0\04\00")
  (data (i32.const 128) "<b>oh</b>")
  (global $draws (mut i32) (i32.const 0))

  (func $add (param $at i32) (param $more i32)
    (i32.store16 (local.get $at) (i32.add (i32.load16_u (local.get $at)) (local.get $more))))

  (func $held (param $pad i32) (param $bit i32) (result i32)
    (i32.and (i32.const 1)
      (i32.shr_u (i32.load16_u (i32.mul (local.get $pad) (i32.const 6))) (local.get $bit))))

  (func $deep (call $deep))

  (func (export "boot") (param i64 i32)
    (drop (call $load (i32.const 0)))
    (call $add (i32.const 32) (i32.const 1)))

  (func (export "update")
    (call $input (i32.const 0))
    (call $add (i32.const 34) (i32.const 1))
    (i32.store16 (i32.const 36) (i32.or (i32.load (i32.const 36)) (i32.load (i32.const 0))))
    (call $save (i32.const 7) (i32.const 0) (i32.const 38))
    (if (call $held (i32.const 0) (i32.const 8))
      (then (call $rumble (i32.const 0) (i32.const 255) (i32.const 6))))

    ;; The second player's L, X and Y, which a keyboard has.
    (if (call $held (i32.const 1) (i32.const 8))
      (then (call $end_play (i32.const 0) (i32.const 1234))))
    (if (call $held (i32.const 1) (i32.const 6)) (then (loop $ever (br $ever))))
    (if (call $held (i32.const 1) (i32.const 7)) (then (call $panic (i32.const 128) (i32.const 9))))

    ;; The fourth player's up, down, left, right and A.
    (if (call $held (i32.const 3) (i32.const 0)) (then (call $input (i32.const -1))))
    (if (call $held (i32.const 3) (i32.const 1)) (then (call $deep)))
    (if (call $held (i32.const 3) (i32.const 2)) (then (call $fill)))
    (if (call $held (i32.const 3) (i32.const 3)) (then (i32.store8 (i32.const 64) (i32.const 99))))
    (if (call $held (i32.const 3) (i32.const 4))
      (then (if (i32.eq (memory.grow (i32.const 1)) (i32.const -1)) (then unreachable)))))

  (func $fill (call $show (i32.const 64) (i32.const 4) (i32.const 0) (i32.const 0) (i32.const 0)))

  ;; Blue counts boots, and red is Japanese. Green grows only if a draw is not undone.
  (func (export "draw") (param $language i32) (param i32 i32)
    (call $add (i32.const 76) (i32.or (global.get $draws)
      (i32.or (i32.load16_u (i32.const 32)) (i32.mul (local.get $language) (i32.const 0xf800)))))
    (global.set $draws (i32.add (global.get $draws) (i32.const 32)))
    (call $fill)))
