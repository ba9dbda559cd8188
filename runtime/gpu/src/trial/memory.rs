//! Trials are kept, so that each driver has only one.

use std::collections::BTreeMap;

use kyotai_host::DataDir;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::Trial;
use crate::{Gpu, shader};

const FILE: &str = "graphics.toml";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Memory {
    /// A hash of the shader that was tried.
    shader: String,
    drivers: BTreeMap<String, Trial>,
}

impl Memory {
    /// A file that cannot be read or written costs only another trial.
    fn read(data: &DataDir) -> Self {
        let shader = format!("{:016x}", xxh64(shader::sources().concat().as_bytes(), 0));
        let kept = data.load::<Self>(FILE, &mut Vec::new()).ok();
        kept.filter(|kept| kept.shader == shader).unwrap_or(Self { shader, ..Self::default() })
    }

    fn note(&mut self, data: &DataDir, driver: String, trial: Trial) {
        self.drivers.insert(driver, trial);
        let _ = data.store(FILE, self);
    }
}

fn driver_of(gpu: &Gpu) -> String {
    let info = gpu.adapter.get_info();
    format!(
        "{} {:04x}:{:04x} {}, {} {}",
        info.backend, info.vendor, info.device, info.name, info.driver, info.driver_info
    )
}

impl Trial {
    /// The one that is kept for this driver and this shader, or else a new one.
    pub(crate) fn recall(gpu: &Gpu, data: Option<&DataDir>) -> Self {
        match data {
            Some(data) => Memory::read(data)
                .drivers
                .remove(&driver_of(gpu))
                .unwrap_or_else(|| Self::run_and_keep(gpu, data)),
            None => Self::run(Some(gpu)),
        }
    }

    /// A new one, which `auto` goes by from now on.
    pub fn run_and_keep(gpu: &Gpu, data: &DataDir) -> Self {
        let mut memory = Memory::read(data);
        // If the driver crashes or hangs on the shader, this is what the next start finds.
        let failure = Some("the program ended during the trial".into());
        memory.note(data, driver_of(gpu), Self { failure, ..Self::default() });
        let trial = Self::run(Some(gpu));
        memory.note(data, driver_of(gpu), trial.clone());
        trial
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn the_sample_opens_and_counts_for_nothing_with_another_shader() {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/graphics-1");
        let data = DataDir::new(Some(sample)).unwrap();
        let kept: Memory = data.load(FILE, &mut Vec::new()).unwrap();
        assert_eq!(Vec::from_iter(kept.drivers.values().map(Trial::has_passed)), [false, true]);
        assert!(Memory::read(&data).drivers.is_empty());
    }
}
