;; Calls every import. Its arguments are data, so that a mutation of them leaves the module valid.
(module
  (import "kyotai" "input" (func $input (param i32)))
  (import "kyotai" "rom" (func $rom (param i32 i32 i32)))
  (import "kyotai" "user" (func $user (param i32 i32 i32)))
  (import "kyotai" "load" (func $load (param i32) (result i32)))
  (import "kyotai" "save" (func $save (param i32 i32 i32)))
  (import "kyotai" "play" (func $play (param i32 i32 i32 i32 i32)))
  (import "kyotai" "stop" (func $stop (param i32)))
  (import "kyotai" "music" (func $music (param i32)))
  (import "kyotai" "stop_music" (func $stop_music (param i32)))
  (import "kyotai" "bend" (func $bend (param i32 i32)))
  (import "kyotai" "set_volume" (func $set_volume (param i32 i32)))
  (import "kyotai" "set_pan" (func $set_pan (param i32 i32)))
  (import "kyotai" "silence" (func $silence (param i32)))
  (import "kyotai" "mute_tracks" (func $mute_tracks (param i32)))
  (import "kyotai" "music_ticks" (func $music_ticks (result i32)))
  (import "kyotai" "echo" (func $echo (param i32 i32 i32)))
  (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
  (import "kyotai" "start_play" (func $start_play))
  (import "kyotai" "end_play" (func $end_play (param i32 i32)))
  (import "kyotai" "report_score" (func $report_score (param i32)))
  (import "kyotai" "apart" (func $apart (result i32)))
  (import "kyotai" "today" (func $today (result i32)))
  (import "kyotai" "frames_left" (func $frames_left (result i32)))
  (import "kyotai" "log" (func $log (param i32 i32)))
  (import "kyotai" "meters" (func $meters (param i32 i32 i32 i32)))
  (import "kyotai" "show" (func $show (param i32 i32 i32 i32 i32)))
  (import "kyotai" "task" (func $task (param i32 i32 i32 i32)))
  (import "kyotai" "overflow" (func $overflow (param i32 i32 i32)))
  (import "kyotai" "panic" (func $panic (param i32 i32)))
  (memory (export "memory") 1)
  (global $at (mut i32) (i32.const 0))

  (func $next (result i32)
    (i32.load (global.get $at))
    (global.set $at (i32.add (global.get $at) (i32.const 4))))

  (func (export "boot") (param i64 i32))

  (data (i32.const 0)
    "\00\04\00\00"                                                    ;; input
    "\00\00\00\00" "\00\05\00\00" "\10\00\00\00"                      ;; rom
    "\00\00\00\00" "\00\06\00\00" "\10\00\00\00"                      ;; user
    "\00\10\00\00"                                                    ;; load
    "\01\00\00\00" "\00\05\00\00" "\10\00\00\00"                      ;; save
    "\01\00\00\00"                                                    ;; stop
    "\00\00\00\00" "\ff\00\00\00" "\00\00\00\00" "\00\00\00\00" "\01\00\00\00" ;; play
    "\02\00\00\00" "\1e\00\00\00"                                     ;; music, stop_music
    "\01\00\00\00" "\40\00\00\00" "\01\00\00\00" "\80\00\00\00"       ;; bend, set_volume
    "\01\00\00\00" "\20\00\00\00" "\02\00\00\00" "\04\00\00\00"       ;; set_pan, silence, mute_tracks
    "\03\00\00\00" "\80\00\00\00" "\40\00\00\00"                      ;; echo
    "\00\00\00\00" "\80\00\00\00" "\0a\00\00\00"                      ;; rumble
    "\00\00\00\00" "\64\00\00\00"                                     ;; end_play
    "\00\03\00\00" "\05\00\00\00"                                     ;; log
    "\00\03\00\00" "\05\00\00\00" "\07\00\00\00"                      ;; overflow
    "\01\00\00\00" "\08\00\00\00" "\00\00\00\00" "\00\00\00\00"       ;; meters
    "\00\00\00\00" "\00\03\00\00" "\05\00\00\00")                     ;; whether to panic, and how
  (func (export "update")
    (global.set $at (i32.const 0))
    (call $input (call $next))
    (call $rom (call $next) (call $next) (call $next))
    (call $user (call $next) (call $next) (call $next))
    (drop (call $load (call $next)))
    (call $save (call $next) (call $next) (call $next))
    (call $stop (call $next))
    (call $play (call $next) (call $next) (call $next) (call $next) (call $next))
    (call $music (call $next))
    (call $stop_music (call $next))
    (call $bend (call $next) (call $next))
    (call $set_volume (call $next) (call $next))
    (call $set_pan (call $next) (call $next))
    (call $silence (call $next))
    (call $mute_tracks (call $next))
    (drop (call $music_ticks))
    (call $echo (call $next) (call $next) (call $next))
    (call $rumble (call $next) (call $next) (call $next))
    (call $start_play)
    (call $end_play (call $next) (call $next))
    (call $report_score (call $frames_left))
    (drop (call $today))
    (drop (call $apart))
    (call $log (call $next) (call $next))
    (call $overflow (call $next) (call $next) (call $next))
    (call $meters (call $next) (call $next) (call $next) (call $next))
    (if (call $next) (then (call $panic (call $next) (call $next)))))

  (data (i32.const 256) "\00\08\00\00" "\00\00\00\00" "\00\00\00\00" "\00\00\00\00" "\00\00\00\00")
  (func (export "draw") (param i32 i32 i32)
    (global.set $at (i32.const 256))
    (call $show (call $next) (call $next) (call $next) (call $next) (call $next)))

  (data (i32.const 512) "\00\00\00\00" "\00\05\00\00" "\00\03\00\00" "\05\00\00\00")
  (func (export "tasks")
    (global.set $at (i32.const 512))
    (call $task (call $next) (call $next) (call $next) (call $next)))

  (data (i32.const 768) "hello"))
