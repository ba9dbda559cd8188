//! WAV files into ADPCM samples.

use std::fmt::Display;
use std::path::Path;

use hound::{SampleFormat, WavReader};
use kyotai_format::limits::SAMPLE_RATE;
use kyotai_format::rom::Kind;
use kyotai_format::score::{Adpcm, SampleHeader};
use kyotai_pictures::file::{self, FILE_BYTES};
use kyotai_pictures::rom::{check_size, entry};

use crate::catalog::{Catalog, Value};
use crate::{Error, Result};

/// Decoding is most of a sampled voice's work, and a board has time for eight at this rate.
const TOP_RATE: u32 = SAMPLE_RATE / 2;
/// The values that the first step is chosen to suit.
const OPENING: usize = 32;

/// A recording in ROM.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) index: u16,
    pub(crate) header: SampleHeader,
}

pub(crate) fn add(catalog: &mut Catalog, path: &Path) -> Result<()> {
    let (values, rate) = decode(&file::read(path, FILE_BYTES)?)?;
    let values = if rate > TOP_RATE { resample(&values, rate) } else { values };
    let values: Vec<_> = values.iter().map(|value| (value * 32_768.0).round() as i16).collect();

    let opening = &values[..values.len().min(OPENING)];
    let first_step = (0..=Adpcm::TOP_STEP).min_by_key(|&step| encode(opening, step).1).unwrap_or(0);
    let rate = rate.min(TOP_RATE) as u16;
    let header = SampleHeader { len: values.len() as u32, rate, first_step };
    let mut data = bytemuck::bytes_of(&header).to_vec();
    let codes = encode(&values, first_step).0;
    data.extend(codes.chunks(2).map(|two| two[0] | two.get(1).unwrap_or(&0) << 4));

    let index = catalog.rom.add(entry(Kind::SAMPLE), &data)?;
    let name = catalog.define(None, Value::sound(index))?;
    catalog.samples.insert(name, Sample { index, header });
    Ok(())
}

/// The mean of the channels, from -1 to 1, and the rate.
fn decode(bytes: &[u8]) -> Result<(Vec<f32>, u32)> {
    let reader = WavReader::new(bytes).map_err(damaged)?;
    let (spec, len) = (reader.spec(), u64::from(reader.duration()));
    if len == 0 || spec.sample_rate == 0 {
        return Err(Error::new("the recording is empty; export it again, or remove it"));
    }
    check_size(len * u64::from(TOP_RATE) / u64::from(spec.sample_rate.max(TOP_RATE)) / 2)?;
    let values: hound::Result<Vec<f32>> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => {
            let full = (1_u64 << spec.bits_per_sample.min(32)) as f32 / 2.0;
            reader.into_samples::<i32>().map(|value| Ok(value? as f32 / full)).collect()
        }
    };
    let mean = |channels: &[f32]| channels.iter().sum::<f32>() / channels.len() as f32;
    let values = values.map_err(damaged)?.chunks(spec.channels.into()).map(mean).collect();
    Ok((values, spec.sample_rate))
}

/// Lowers the rate to [`TOP_RATE`] through a Catmull-Rom kernel as wide as the new samples. It
/// needs no trigonometry, whose last bit differs between systems, so the ROM is reproducible.
fn resample(values: &[f32], rate: u32) -> Vec<f32> {
    let ratio = f64::from(rate) / f64::from(TOP_RATE);
    let kernel = |x: f64| match x.abs() {
        x @ ..1.0 => (1.5 * x - 2.5) * x * x + 1.0,
        x @ ..2.0 => ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0,
        _ => 0.0,
    };
    let value = |number: usize| {
        let center = number as f64 * ratio;
        let end = values.len().min((center + 2.0 * ratio) as usize + 1);
        let near = (center - 2.0 * ratio) as usize..end;
        let sum = near.map(|at| f64::from(values[at]) * kernel((at as f64 - center) / ratio));
        (sum.sum::<f64>() / ratio) as f32
    };
    (0..(values.len() as f64 / ratio).ceil() as usize).map(value).collect()
}

/// The codes for `values`, and their squared error.
fn encode(values: &[i16], first_step: u16) -> (Vec<u8>, u64) {
    let (mut decoder, mut error) = (Adpcm::new(first_step), 0);
    let code = |&value: &i16| {
        let miss = |code: &u8| {
            let mut trial = decoder;
            trial.decode(*code);
            trial.value.abs_diff(value)
        };
        let sign = if value < decoder.value { 8 } else { 0 };
        let code = (sign..sign + 8).min_by_key(miss).unwrap_or(sign);
        decoder.decode(code);
        error += u64::from(decoder.value.abs_diff(value)).pow(2);
        code
    };
    (values.iter().map(code).collect(), error)
}

fn damaged(error: impl Display) -> Error {
    Error::new(format!("cannot read the recording ({error}); export it as 16-bit PCM WAV"))
}
