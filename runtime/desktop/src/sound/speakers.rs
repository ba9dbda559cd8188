//! The sound devices that a player would know, and finding one by what was typed.

use kyotai_host::{Speaker, fold, printable};
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, Device};

/// ALSA lists these beside its devices: converters, sinks for nothing, and other ways to a card
/// that `sysdefault`, `hdmi` or `plughw` reaches.
const ALSA_PLUMBING: [&str; 18] = [
    "a52",
    "default",
    "dmix",
    "dsnoop",
    "front",
    "hw",
    "iec958",
    "jack",
    "lavrate",
    "null",
    "oss",
    "samplerate",
    "speex",
    "speexrate",
    "surround",
    "upmix",
    "usbstream",
    "vdownmix",
];

pub(super) fn describe(device: &Device) -> Speaker {
    let id = device.id().map(|id| id.id().to_owned()).unwrap_or_default();
    let name = device.description().map_or_else(|_| id.clone(), |about| printable(about.name()));
    Speaker { id, name }
}

pub(super) fn all() -> Vec<(Speaker, Device)> {
    #[cfg(target_os = "linux")]
    if !alsa_defines_any().unwrap_or(false) {
        return Vec::new();
    }
    let devices = cpal::default_host().output_devices().into_iter().flatten();
    let mut all = Vec::from_iter(devices.map(|device| (describe(&device), device)));
    if cfg!(target_os = "linux") {
        thin_out(&mut all);
    }
    all
}

/// ALSA opens only what its configuration defines, whatever cards a search would find.
#[cfg(target_os = "linux")]
fn alsa_defines_any() -> alsa::Result<bool> {
    let mut text = alsa::Output::buffer_open()?;
    alsa::config::update_ref()?.save(&mut text)?;
    Ok(text.to_string().contains("pcm"))
}

/// Leaves one of ALSA's ways to each device.
fn thin_out<T>(all: &mut Vec<(Speaker, T)>) {
    // That one neither shares a card nor frames samples as some HDMI ports need.
    all.sort_by_key(|(speaker, _)| speaker.id.starts_with("plughw:"));
    let mut names = Vec::new();
    all.retain(|(Speaker { id, name }, _)| {
        let plugin = id.split(':').next().unwrap_or(id);
        let is_plumbing = [plugin, plugin.trim_end_matches(|c: char| c.is_ascii_digit())]
            .iter()
            .any(|plugin| ALSA_PLUMBING.contains(plugin));
        // Two cards of one make have the same name.
        let card = id.split_once("CARD=").and_then(|(_, rest)| rest.split(',').next());
        let is_by_number = card.is_some_and(|card| card.parse::<u32>().is_ok());
        let named = (name.clone(), card.map(String::from));
        let is_new = !is_plumbing && !is_by_number && !names.contains(&named);
        names.extend(is_new.then_some(named));
        is_new
    });
}

/// The one with this id or name, or else the first whose name has it.
pub(super) fn find<'a, T>(all: &'a [(Speaker, T)], wanted: &str) -> Option<&'a (Speaker, T)> {
    let wanted = fold(wanted);
    let is_it = |(it, _): &&(Speaker, T)| fold(&it.id) == wanted || fold(&it.name) == wanted;
    all.iter().find(is_it).or_else(|| all.iter().find(|(it, _)| fold(&it.name).contains(&wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thinned() -> Vec<(Speaker, ())> {
        let listed = [
            ("null", "Discard all samples"),
            ("speexrate", "Rate Converter Plugin"),
            ("pulse", "PulseAudio Sound Server"),
            ("default", "Default Audio Device"),
            ("hw:CARD=PCH,DEV=0", "HDA Intel PCH, Analog"),
            ("plughw:CARD=PCH,DEV=0", "HDA Intel PCH, Analog"),
            ("sysdefault:CARD=PCH", "HDA Intel PCH, Analog"),
            ("surround51:CARD=PCH,DEV=0", "HDA Intel PCH, Analog"),
            ("plughw:CARD=PCH,DEV=3", "HDA Intel PCH, HDMI 0"),
            ("hdmi:CARD=PCH,DEV=0", "HDA Intel PCH, HDMI 0"),
            ("sysdefault:CARD=Dac", "Dac, USB Audio"),
            ("sysdefault:CARD=Dac_1", "Dac, USB Audio"),
            ("plughw:CARD=0,DEV=0", "HDA Intel PCH, Analog"),
        ];
        let speaker = |(id, name): (&str, &str)| (Speaker { id: id.into(), name: name.into() }, ());
        let mut all = Vec::from(listed.map(speaker));
        thin_out(&mut all);
        all
    }

    #[test]
    fn each_of_alsas_devices_is_listed_once() {
        let ids = Vec::from_iter(thinned().into_iter().map(|(speaker, ())| speaker.id));
        let expected = [
            "pulse",
            "sysdefault:CARD=PCH",
            "hdmi:CARD=PCH,DEV=0",
            "sysdefault:CARD=Dac",
            "sysdefault:CARD=Dac_1",
        ];
        assert_eq!(ids, expected);
    }

    #[test]
    fn one_is_found_by_its_id_or_a_part_of_its_name_as_people_type_them() {
        let all = thinned();
        let found = |typed| find(&all, typed).map(|(speaker, ())| speaker.id.as_str());
        assert_eq!(found(" ｈｄｍｉ "), Some("hdmi:CARD=PCH,DEV=0"));
        assert_eq!(found("sysdefault:card=dac_1"), Some("sysdefault:CARD=Dac_1"));
        assert_eq!(found("headphones"), None);
    }
}
