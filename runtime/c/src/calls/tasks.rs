use kyotai::{Rect, Vec2};

use crate::Call;
use crate::tasks::Head;
use crate::values::{IntRoom, TaskAt, TaskId, TaskWork, bits};

fn task_in(call: &Call, slot: Option<usize>) -> TaskAt {
    slot.map_or(TaskAt(0), |slot| call.memory.program.pool.task(slot))
}

fn next(call: &Call, after: TaskAt, is_wanted: impl Fn(TaskAt) -> bool) -> TaskAt {
    let mut slots = call.ledger.living(call.ledger.slot_of(&call.memory, after));
    let is_it =
        |&slot: &usize| Some(slot) != call.ledger.running && is_wanted(task_in(call, Some(slot)));
    task_in(call, slots.find(is_it))
}

calls! { call;
    fn ky_spawn(kind: i32, at: Vec2) -> TaskAt {
        let pool = &call.memory.program.pool;
        if pool.address == 0 {
            call.memory.stop("there is no pool of tasks: declare one with KY_TASKS");
        }
        let task = pool.task(call.ledger_mut().take());
        call.memory.bytes_mut(task.0, pool.stride as usize).fill(0);
        call.memory.write(task.0, Head { kind, at: bits(at), size: [0; 2], order: 0 });
        task
    }
    fn ky_run_tasks(work: TaskWork) {
        call.ledger_mut();
        let Some(places) = call.ledger.begin_pass(&call.memory) else { return };
        for place in 0..places {
            call.ledger.running = call.ledger.living_at(place);
            if call.ledger.running.is_some() {
                let task = task_in(call, call.ledger.running);
                (call.memory.program.run_task)(call, work.0, task.0);
            }
        }
        call.ledger.end_pass();
    }
    fn ky_destroy(task: TaskAt) {
        if let Some(slot) = call.ledger.slot_of(&call.memory, task) {
            call.ledger_mut().destroy(slot);
        }
    }
    fn ky_clear_tasks() { call.ledger_mut().clear() }
    fn ky_next_task(after: TaskAt) -> TaskAt { next(call, after, |_| true) }
    fn ky_next_touching(after: TaskAt, area: Rect) -> TaskAt {
        next(call, after, |task| call.memory.read::<Head>(task.0).area().overlaps(area))
    }
    fn ky_task_area(task: TaskAt) -> Rect { call.memory.read::<Head>(task.0).area() }
    fn ky_task_id(task: TaskAt) -> TaskId {
        call.ledger.slot_of(&call.memory, task).map_or(TaskId(0), |slot| call.ledger.id(slot))
    }
    fn ky_find_task(id: TaskId) -> TaskAt { task_in(call, call.ledger.find(id)) }
    fn ky_free_tasks() -> usize { call.ledger.free() }
    fn ky_after(passes: usize, event: i32) -> bool { call.ledger_mut().timers.after(passes as u32, event) }
    fn ky_due(event: IntRoom) -> bool {
        call.ledger_mut().timers.due().map(|due| call.memory.write(event.0, due)).is_some()
    }
    fn ky_cancel(event: i32) { call.ledger_mut().timers.cancel(|&other| other == event) }
}
